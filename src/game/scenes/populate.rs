//! Puts the hero, the monsters and the loot into a level.

use bevy::prelude::*;

use super::{fights, request::LevelRequest};
use crate::{
    game::{
        core::{level::LevelRole, rules::ActiveConfig, space},
        plugin::{CurrentLevel, SpawnPoint},
        sim::{
            combat::health::Health,
            hero::{Hero, new_hero, powers::HeroPowers, sight::Sight},
            monsters::{ambush::Ambush, bosses::Prizes},
            run_stats::{GiftQuota, RunStats},
            spawns::PendingSpawns,
            terrain::exit::Exit,
        },
    },
    levels::{
        id::Id,
        stock::item::{Item, Placed},
    },
};

/// Resets the statistics outside a run. A run keeps them from one level to the next.
pub(super) fn reset_stats(request: Res<LevelRequest>, mut stats: ResMut<RunStats>) {
    if matches!(request.role, LevelRole::Free | LevelRole::TitleFight) {
        *stats = default();
    }
}

pub(super) fn drop_player(
    mut commands: Commands,
    points: Query<(&SpawnPoint, &Transform)>,
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    powers: HeroPowers,
) {
    for (_, place) in points.iter().filter(|(point, _)| **point == SpawnPoint::Player) {
        let hero = Hero::new(request.hero.clone(), request.is_arriving);
        let inventory = request.inventory.clone();
        let health = Health { full: powers.of(&hero, &inventory).hearts, wounds: request.wounds };
        // Behind the title the hero begins in the middle of the mined room, which shuts at once.
        let mined = level.rooms().iter().find(|room| room.board.is_some());
        let tile = match mined.filter(|_| request.role == LevelRole::TitleFight) {
            Some(room) => room.area.centre(),
            None => space::tile_at(place.translation.xy()),
        };
        commands.spawn(new_hero(hero, inventory, Sight::on_entering(&level), tile, health));
    }
}

/// The monsters and the loot, until they are put into the level.
#[derive(Resource, Default)]
pub(super) struct ChosenSpawns {
    /// How many monsters there are, in ambushes or not.
    monsters: usize,
    ambushes: Vec<Ambush>,
    prizes: Prizes,
    /// The relics in the level's shops, altars and secrets.
    wares: Vec<Id>,
    pending: PendingSpawns,
}

pub(super) fn choose_spawns(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
) {
    let mut spawns = request.stock.spawns(&level);
    let monsters = spawns.iter().filter(|(_, item)| item.breed().is_some()).count();
    let ambushes = fights::lay_ambushes(&level, &request.stock, &mut spawns);
    let is_prize =
        |(_, item): &mut Placed| level.is_arena() && matches!(item, Item::Loot(_) | Item::Ware(_));
    let prizes = Prizes(spawns.extract_if(.., is_prize).collect());
    let wares = spawns.iter().filter_map(|(_, item)| item.relic().cloned()).collect();
    let pending = spawns.into();
    commands.insert_resource(ChosenSpawns { monsters, ambushes, prizes, wares, pending });
}

pub(super) fn stock_level(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    config: Res<ActiveConfig>,
    stats: Res<RunStats>,
    mut quota: ResMut<GiftQuota>,
    mut pending: ResMut<PendingSpawns>,
    mut prizes: ResMut<Prizes>,
    mut chosen: ResMut<ChosenSpawns>,
) {
    let chosen = std::mem::take(&mut *chosen);
    let has_gift = matches!(request.role, LevelRole::Floor { is_last: false, depth } if config.run.has_gift_before(depth + 1));
    quota.0 = match (chosen.monsters as f64 * config.run.quota) as u32 {
        due @ 1.. if has_gift => stats.slain.saturating_add(due),
        _ => 0,
    };
    let boards =
        fights::lay_boards(&level, &request.stock, &config, &chosen.ambushes, &chosen.wares);
    chosen.ambushes.into_iter().for_each(|ambush| _ = commands.spawn(ambush));
    boards.into_iter().for_each(|room| _ = commands.spawn(room));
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
