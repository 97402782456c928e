//! The chain of systems that builds a level: place rooms, link them, carve the corridors, spawn
//! the colliders and drop the player.

pub(crate) mod carving;
pub(crate) mod furnish;
pub(crate) mod generate;
mod populate;
pub(crate) mod request;

use bevy::prelude::*;
use bevy_rapier2d::plugin::systems::init_colliders;
use strum::IntoEnumIterator;

use crate::{
    game::{
        core::{schedule::BuildSystems, states::BUILD_LEVEL},
        sim::sight,
    },
    levels::dungeon::Pass,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<furnish::ReplayedDig>().init_resource::<request::Dragging>();
    // One system for each of `place_rooms`, `link_rooms`, `carve_corridors` and the rest.
    let passes = Pass::iter()
        .map(|pass| generate::run_pass(pass).into_configs())
        .reduce(|earlier, next| (earlier, next).chain())
        .expect("there are passes");
    let dungeon = (
        passes,
        generate::spawn_links,
        generate::finish_dungeon,
        generate::spawn_rooms_and_corridors,
    );
    app.add_systems(
        BUILD_LEVEL,
        (
            (generate::begin_level, dungeon.chain().run_if(resource_exists::<generate::Draft>))
                .chain()
                .in_set(BuildSystems::Generate),
            (
                furnish::spawn_colliders,
                furnish::hang_doors,
                furnish::lay_out_board,
                // Rapier numbers the walls and doors before any body, whatever was played before.
                init_colliders,
            )
                .chain()
                .in_set(BuildSystems::Furnish),
            (
                populate::equip_hero,
                populate::drop_player,
                populate::stock_level,
                populate::bar_exit,
                sight::first_look,
            )
                .chain()
                .in_set(BuildSystems::Populate),
        ),
    );
    app.add_plugins(carving::plugin);
}
