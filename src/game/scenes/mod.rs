//! What the game adds to the plugin's chain of systems: after the rooms, corridors and colliders
//! come the doors, the hero and the monsters.

pub(crate) mod carving;
pub(crate) mod furnish;
mod populate;
pub(crate) mod request;
pub(crate) mod restore;

use bevy::prelude::*;
use bevy_rapier2d::plugin::systems::init_colliders;

use crate::game::{
    plugin::{BUILD_LEVEL, BuildSystems},
    sim::{ground, props, sight, spawns, walls},
};
use restore::SavedFloor;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<furnish::ReplayedDig>().init_resource::<request::Dragging>();
    let is_saved = resource_exists::<SavedFloor>;
    let furnishing = (
        ground::lay_ground,
        restore::restore_ground.run_if(is_saved),
        walls::follow_ground,
        (furnish::hang_doors, furnish::lay_out_board).chain().run_if(not(is_saved)),
        restore::restore_doors.run_if(is_saved),
        // Rapier numbers the walls and doors before any body, whatever was played before.
        init_colliders,
    );
    let afresh = (
        populate::equip_hero,
        populate::drop_player,
        populate::stock_level,
        populate::bar_exit,
        sight::forget_all,
    );
    let populating = (
        afresh.chain().run_if(not(is_saved)),
        restore::restore_play.run_if(is_saved),
        // So that a level which begins frozen is drawn whole.
        (props::block_paths, spawns::spawn_nearby, sight::look_around).chain(),
    );
    app.add_systems(
        BUILD_LEVEL,
        (
            request::fall_back_on_a_maze
                .after(BuildSystems::Generate)
                .before(BuildSystems::Enclose),
            furnishing.chain().in_set(BuildSystems::Furnish),
            populating.chain().in_set(BuildSystems::Populate),
        ),
    );
    app.add_plugins(carving::plugin);
}
