//! Puts the hero, the monsters and the loot into a level.

use bevy::prelude::*;

use super::request::LevelRequest;
use crate::{
    game::{
        core::level::CurrentLevel,
        sim::{
            ambush::Ambush, exit::Exit, health::Health, hero::new_hero, powers::HeroPowers,
            progress::Progress, spawns::PendingSpawns,
        },
    },
    levels::furniture::Role,
};

/// Only a run carries anything from one level to the next.
pub(super) fn equip_hero(request: Res<LevelRequest>, mut progress: ResMut<Progress>) {
    if let Some(weapon) = &request.fresh_weapon {
        *progress = Progress::starting_with(weapon.clone());
    }
}

pub(super) fn drop_player(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    powers: HeroPowers,
) {
    commands
        .spawn(new_hero(level.start, Health { full: powers.get().hearts, wounds: request.wounds }));
}

pub(super) fn stock_level(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    mut pending: ResMut<PendingSpawns>,
) {
    let mut spawns = request.stock.spawns(&level);
    for room in level.rooms().iter().filter(|room| room.role == Role::Ambush) {
        Ambush::lay(&level, room.area, &mut spawns)
            .into_iter()
            .for_each(|it| _ = commands.spawn(it));
    }
    *pending = spawns.into();
}

pub(super) fn bar_exit(
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    mut exit: ResMut<Exit>,
) {
    let is_barred = level.minefield().is_some() || request.stock.boss.is_some();
    *exit = if is_barred { Exit::Barred(request.stock.boss.clone()) } else { Exit::Open };
}
