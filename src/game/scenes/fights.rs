//! Sets up a level's fights: the rooms that shut, the boards, a siege and a maze's hunt.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::request::LevelRequest;
use crate::{
    config::Config,
    game::{
        plugin::CurrentLevel,
        sim::{boards::mined_rooms::MinedRoom, mazes::hunter::MazeHunt, monsters::ambush::Ambush},
    },
    levels::{
        Level,
        furniture::Role,
        grid::Area,
        id::Id,
        minefield::{MinedFloor, WaveBoard},
        stock::{Stock, item::Placed},
    },
};

/// How many relics are drawn, at most, to find different ones for a board's prizes.
const PRIZE_DRAWS: usize = 32;

/// The waves of a minefield's siege. It is 0 for the pure puzzle, and on any other level.
pub(super) fn siege_waves(stock: &Stock) -> usize {
    let groups =
        stock.groups.as_ref().filter(|it| stock.rates.monsters > 0.0 && !it.members.is_empty());
    groups.map_or(0, |groups| groups.waves.in_siege as usize)
}

/// The floor of a minefield's hall.
fn hall(level: &Level) -> Area {
    level.tiles.area().grown(-1)
}

/// Takes the monsters of each room that shuts out of the spawns.
pub(super) fn lay_ambushes(level: &Level, stock: &Stock, spawns: &mut Vec<Placed>) -> Vec<Ambush> {
    if siege_waves(stock) > 0 {
        return Ambush::lay(level, hall(level), true, siege_waves(stock), spawns)
            .into_iter()
            .collect();
    }
    let groups = stock.groups.as_ref();
    let ambushes = level.rooms().iter().filter_map(|room| {
        let waves = match room.role {
            Role::Mined => groups.map_or(0, |groups| groups.waves.in_mined_rooms as usize),
            Role::Ambush => 1,
            _ if groups.is_some_and(|groups| groups.has_second_wave(level, room.area)) => 2,
            _ => return None,
        };
        Ambush::lay(level, room.area, room.role == Role::Mined, waves, spawns)
    });
    ambushes.collect()
}

pub(super) fn lay_boards(
    level: &Level,
    stock: &Stock,
    config: &Config,
    ambushes: &[Ambush],
    wares: &[Id],
) -> Vec<MinedRoom> {
    let board = |room: Area, floor: MinedFloor, has_waves: bool| {
        let subtlety = if floor.is_first_board() { 0.0 } else { config.dungeon.board_subtlety };
        let ambush = ambushes.iter().find(|ambush| has_waves && ambush.room == room);
        let plan = ambush.map(|ambush| WaveBoard { waves: ambush.waves as i32, subtlety });
        let mut board = MinedRoom::new(room, floor, plan, config);
        board.has_chest = !level.is_arena();
        board.prizes =
            plan.map(|_| draw_prizes(level, stock, config, room, wares)).unwrap_or_default();
        board
    };
    if let Some(minefield) = level.minefield().filter(|_| siege_waves(stock) > 0) {
        let mut board = board(hall(level), minefield.floor(), true);
        board.besiege(config.siege.exit_share);
        return vec![board];
    }
    let has_waves = config.dungeon.board_waves > 0;
    level
        .rooms()
        .iter()
        .filter_map(|room| Some(board(room.area, room.board.clone()?, has_waves)))
        .collect()
}

/// Draws relics that differ from each other and from the level's wares.
fn draw_prizes(level: &Level, stock: &Stock, config: &Config, room: Area, wares: &[Id]) -> Vec<Id> {
    let dice = &mut level.seed.stream(&format!("prizes {}", room.top_left()));
    let mut drawn: BTreeSet<Id> = wares.iter().cloned().collect();
    let draws = (0..PRIZE_DRAWS).map_while(|_| stock.relics.draw(dice));
    draws.filter(|relic| drawn.insert(relic.clone())).take(config.boards.prizes as usize).collect()
}

pub(super) fn begin_hunt(
    level: Res<CurrentLevel>,
    request: Res<LevelRequest>,
    mut hunt: ResMut<MazeHunt>,
) {
    let hunters = request.stock.groups.as_ref().map(|groups| &groups.hunters);
    if let Some(hunter) = hunters.and_then(|hunters| hunters.draw(&mut level.seed.stream("hunter")))
    {
        *hunt = MazeHunt::new(&level, hunter);
    }
}
