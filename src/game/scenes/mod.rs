//! What the game adds to the plugin's chain of systems: after the rooms, corridors and colliders
//! come the doors, the hero and the monsters.

pub(crate) mod background_build;
pub(crate) mod carving;
mod fights;
pub(crate) mod furnish;
mod populate;
pub(crate) mod request;
pub(crate) mod restore;

use bevy::prelude::*;
use bevy_rapier2d::plugin::systems::init_colliders;

use crate::game::{
    core::space::TILE,
    plugin::{BUILD_LEVEL, BuildSystems, HeavySystems, LevelPlugin},
    sim::{
        hero::sight,
        spawns,
        terrain::{ground, ledges, props, walls},
    },
};
use restore::SavedFloor;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<furnish::ReplayedDig>().init_resource::<request::Dragging>();
    let is_saved = resource_exists::<SavedFloor>;
    // Rapier numbers the walls, then the doors, then the ledges, and then the bodies, whatever was played before.
    let furnishing = (
        init_colliders,
        (furnish::hang_doors, furnish::lay_out_board).chain().run_if(not(is_saved)),
        restore::restore_doors.run_if(is_saved),
        init_colliders,
        (ledges::add_colliders, init_colliders).chain(),
    );
    let afresh = (
        populate::reset_stats,
        populate::drop_player,
        populate::stock_level,
        fights::begin_hunt,
        populate::bar_exit,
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
            furnishing.chain().in_set(BuildSystems::Furnish).after(walls::follow_ground),
            populating.chain().in_set(BuildSystems::Populate).after(populate::choose_spawns),
        ),
    );
    app.add_plugins((heavy_systems, carving::plugin, background_build::plugin));
}

pub(super) fn level_plugin() -> LevelPlugin {
    let mut plugin = LevelPlugin::default().with_tile_size(TILE).with_fliers();
    plugin.enclosed_part = walls::part_round_the_start;
    plugin
}

/// Adds the game's own heavy systems. They read only the level, the request and the saved floor, so
/// they can run in any world.
fn heavy_systems(app: &mut App) {
    let is_saved = resource_exists::<SavedFloor>;
    let laying =
        (ground::lay_ground, restore::restore_ground.run_if(is_saved), walls::follow_ground);
    let stocking = populate::choose_spawns.run_if(not(is_saved));
    app.add_systems(
        BUILD_LEVEL,
        (laying.chain().in_set(BuildSystems::Furnish), stocking.in_set(BuildSystems::Populate))
            .in_set(HeavySystems),
    );
}
