//! The chain of systems that builds a level: place rooms, link them, carve the corridors, spawn
//! the colliders and drop the player.

pub(crate) mod carving;
pub(crate) mod furnish;
pub(crate) mod generate;
mod populate;
pub(crate) mod request;
pub(crate) mod restore;

use bevy::prelude::*;
use bevy_rapier2d::plugin::systems::init_colliders;
use strum::IntoEnumIterator;

use crate::{
    game::{
        core::{schedule::BuildSystems, states::BUILD_LEVEL},
        sim::{ground, props, sight, spawns, walls},
    },
    levels::dungeon::Pass,
};
use restore::SavedFloor;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<furnish::ReplayedDig>().init_resource::<request::Dragging>();
    let is_saved = resource_exists::<SavedFloor>;
    // One system for each of `place_rooms`, `link_rooms`, `carve_corridors` and the rest.
    let passes = Pass::iter()
        .map(|pass| generate::run_pass(pass).into_configs())
        .reduce(|earlier, next| (earlier, next).chain())
        .expect("there are passes");
    let generating = (
        generate::begin_level.run_if(not(is_saved)),
        (passes, generate::spawn_links, generate::finish_dungeon)
            .chain()
            .run_if(resource_exists::<generate::Draft>),
        restore::restore_level.run_if(is_saved),
        generate::spawn_rooms_and_corridors,
    );
    let furnishing = (
        ground::lay_ground,
        restore::restore_ground.run_if(is_saved),
        walls::spawn_colliders,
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
            generating.chain().in_set(BuildSystems::Generate),
            furnishing.chain().in_set(BuildSystems::Furnish),
            populating.chain().in_set(BuildSystems::Populate),
        ),
    );
    app.add_plugins(carving::plugin);
}
