//! Puts the hero, the monsters and the loot into a level.

use bevy::prelude::*;

use super::request::LevelRequest;
use crate::{
    game::{
        core::level::CurrentLevel,
        sim::{
            exit::Exit, health::Health, hero::new_hero, powers::HeroPowers, progress::Progress,
            spawns::PendingSpawns,
        },
    },
    levels::stock::stock,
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
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    mut pending: ResMut<PendingSpawns>,
) {
    *pending =
        stock(&level, &request.spawn_rates, &request.monsters, request.boss.is_some()).into();
}

pub(super) fn bar_exit(
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    mut exit: ResMut<Exit>,
) {
    let is_barred = level.minefield().is_some() || request.boss.is_some();
    *exit = if is_barred { Exit::Barred(request.boss.clone()) } else { Exit::Open };
}
