//! Puts the hero, the monsters and the loot into a level.

use bevy::prelude::*;

use super::request::LevelRequest;
use crate::{
    game::{
        core::{
            level::{CurrentLevel, LevelRole},
            space,
        },
        sim::{
            exit::Exit,
            hero::{self, Hero, HeroTile},
            physics::{self, HEROES},
            spawns::PendingSpawns,
        },
    },
    levels::{
        grid::Pos,
        stock::{Item, stock},
    },
};

/// Tiles round the treasure that the guardian has to itself, so that its attacks can be read.
const GUARDIANS_GROUND: i32 = 7;

pub(super) fn drop_player(mut commands: Commands, level: Res<CurrentLevel>) {
    commands.spawn((
        Hero { facing: Vec2::NEG_Y, since_dash: f32::INFINITY },
        HeroTile { tile: level.start, steps: 0 },
        physics::body(space::centre(level.start), hero::RADIUS, HEROES),
        bevy_rapier2d::prelude::Sleeping::disabled(),
    ));
}

pub(super) fn stock_level(
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    mut pending: ResMut<PendingSpawns>,
) {
    *pending = default();
    let is_by_guardian = |pos: Pos| {
        request.role.is_last_floor() && pos.distance_squared(level.exit) <= GUARDIANS_GROUND.pow(2)
    };
    for (pos, item) in stock(&level, &request.spawn_rates) {
        if matches!(item, Item::Monster(_)) && is_by_guardian(pos) {
            continue;
        }
        pending.add(pos, item);
    }
}

pub(super) fn bar_exit(level: Res<CurrentLevel>, role: Res<LevelRole>, mut exit: ResMut<Exit>) {
    *exit =
        if level.minefield().is_some() || role.is_last_floor() { Exit::Barred } else { Exit::Open };
}
