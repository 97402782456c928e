//! Puts the hero, the monsters and the loot into a level.

use bevy::prelude::*;

use super::request::LevelRequest;
use crate::{
    game::{
        core::{level::LevelRole, rules::ActiveConfig, space},
        plugin::{CurrentLevel, SpawnPoint},
        sim::{
            boards::mined_rooms::MinedRoom,
            combat::health::Health,
            hero::{new_hero, powers::HeroPowers, progress::Progress},
            monsters::{ambush::Ambush, bosses::Prizes},
            spawns::PendingSpawns,
            terrain::exit::Exit,
        },
    },
    levels::{
        furniture::Role,
        stock::item::{Item, Placed},
    },
};

/// Only a run carries anything from one level to the next.
pub(super) fn equip_hero(request: Res<LevelRequest>, mut progress: ResMut<Progress>) {
    if let Some(fresh) = &request.fresh_start {
        *progress = fresh.clone();
    }
}

pub(super) fn drop_player(
    mut commands: Commands,
    points: Query<(&SpawnPoint, &Transform)>,
    request: Res<LevelRequest>,
    powers: HeroPowers,
) {
    let health = Health { full: powers.get().hearts, wounds: request.wounds };
    for (_, at) in points.iter().filter(|it| *it.0 == SpawnPoint::Player) {
        commands.spawn(new_hero(space::tile_at(at.translation.xy()), health));
    }
}

/// The monsters and the loot, until they are put into the level.
#[derive(Resource, Default)]
pub(super) struct ChosenSpawns {
    /// How many there are among the rest.
    monsters: usize,
    ambushes: Vec<Ambush>,
    prizes: Prizes,
    pending: PendingSpawns,
}

pub(super) fn choose_spawns(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
) {
    let mut spawns = request.stock.spawns(&level);
    let monsters = spawns.iter().filter(|(_, item)| item.breed().is_some()).count();
    let shutting = level.rooms().iter().filter(|it| matches!(it.role, Role::Ambush | Role::Mined));
    let ambushes = shutting.filter_map(|room| Ambush::lay(&level, room, &mut spawns)).collect();
    let is_prize =
        |(_, item): &mut Placed| level.is_arena() && matches!(item, Item::Loot(_) | Item::Ware(_));
    let prizes = Prizes(spawns.extract_if(.., is_prize).collect());
    commands.insert_resource(ChosenSpawns { monsters, ambushes, prizes, pending: spawns.into() });
}

pub(super) fn stock_level(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    config: Res<ActiveConfig>,
    mut progress: ResMut<Progress>,
    mut pending: ResMut<PendingSpawns>,
    mut prizes: ResMut<Prizes>,
    mut chosen: ResMut<ChosenSpawns>,
) {
    let chosen = std::mem::take(&mut *chosen);
    let has_gift = matches!(request.role, LevelRole::Floor { is_last: false, .. });
    progress.quota = match (chosen.monsters as f64 * config.run.quota) as u32 {
        due @ 1.. if has_gift => progress.slain.saturating_add(due),
        _ => 0,
    };
    chosen.ambushes.into_iter().for_each(|ambush| _ = commands.spawn(ambush));
    level.rooms().iter().filter_map(MinedRoom::of).for_each(|room| _ = commands.spawn(room));
    (*prizes, *pending) = (chosen.prizes, chosen.pending);
}

pub(super) fn bar_exit(
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    mut exit: ResMut<Exit>,
) {
    let boss = level.boss().or(request.stock.boss.as_ref()).cloned();
    *exit =
        if level.minefield().is_some() || boss.is_some() { Exit::Barred(boss) } else { Exit::Open };
}
