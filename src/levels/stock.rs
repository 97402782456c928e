//! Decides where a level's monsters and loot go.

use std::collections::BTreeSet;

use rand::{RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    Dice, Layout, Level,
    grid::{Area, Distances, Pos},
    id::{DrawTable, Id},
};

/// Steps from the start within which no monster stands.
const SAFE_STEPS: u32 = 10;

/// Tiles round the exit that its boss has to itself, so that its attacks can be read.
const BOSS_GROUND: i32 = 7;

/// In a maze, this many floor tiles hold as much as one room does.
const MAZE_TILES_PER_ROOM: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Loot {
    Coin,
    Potion,
    Chest,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Item {
    Monster(Id),
    Loot(Loot),
}

impl Item {
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Monster(_) => "monster",
            Self::Loot(_) => "loot",
        }
    }

    pub(crate) fn id(&self) -> &str {
        match self {
            Self::Monster(id) => id,
            Self::Loot(loot) => loot.into(),
        }
    }
}

/// Something that play puts on a tile.
pub(crate) type Spawn = (Pos, Item);

/// How many of each thing there are for each room, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SpawnRates {
    pub(crate) monsters: f64,
    pub(crate) coins: f64,
    pub(crate) potions: f64,
    pub(crate) chests: f64,
}

/// A room, or a stretch of maze.
struct Place {
    /// Free tiles, the last to be used first.
    spots: Vec<Pos>,
    /// Higher for dead ends and for places far from the start.
    appeal: u32,
}

/// At most one item to a tile, and none on the start, the exit or a key.
pub(crate) fn stock(
    level: &Level,
    spawn_rates: &SpawnRates,
    monsters: &DrawTable,
    is_guarded: bool,
) -> Vec<Spawn> {
    let dice = &mut level.seed.stream("stock");
    let from_start = Distances::measure(&level.tiles, level.start);
    let mut places = places(level, &from_start, dice);
    let rooms = places.len() as f64;
    let count = |per_room: f64| (per_room * rooms).round() as usize;
    let mut items = Vec::new();
    if places.is_empty() {
        return items;
    }

    places.sort_by_key(|place| std::cmp::Reverse(place.appeal));
    for (loot, per_room) in [
        (Loot::Chest, spawn_rates.chests),
        (Loot::Potion, spawn_rates.potions),
        (Loot::Coin, spawn_rates.coins),
    ] {
        for nth in 0..count(per_room) {
            let mut any = || dice.random_range(0..places.len());
            // Chests go to the best places in turn, the rest to the better of two.
            let rank = if loot == Loot::Chest { nth % places.len() } else { any().min(any()) };
            items.extend(places[rank].spots.pop().map(|pos| (pos, Item::Loot(loot))));
        }
    }

    places.shuffle(dice);
    for place in &mut places {
        place.spots.retain(|&pos| from_start.at(pos) > Some(SAFE_STEPS));
    }
    for nth in (0..places.len()).cycle().take(count(spawn_rates.monsters)) {
        let Some(species) = monsters.draw(dice) else { break };
        items.extend(places[nth].spots.pop().map(|pos| (pos, Item::Monster(species))));
    }
    let is_by_boss =
        |pos: &Pos| is_guarded && pos.distance_squared(level.exit) <= BOSS_GROUND.pow(2);
    items.retain(|(pos, item)| !matches!(item, Item::Monster(_)) || !is_by_boss(pos));
    items
}

/// Everywhere but the start room.
fn places(level: &Level, from_start: &Distances, dice: &mut Dice) -> Vec<Place> {
    let tiles = &level.tiles;
    let taken: BTreeSet<_> =
        level.locks().iter().map(|lock| lock.key).chain([level.start, level.exit]).collect();
    let longest = from_start.at(from_start.farthest()).unwrap_or(0);
    let mut place = |area: Area, is_dead_end: bool| {
        let mut spots: Vec<_> =
            area.tiles().filter(|pos| tiles.is_floor(*pos) && !taken.contains(pos)).collect();
        spots.shuffle(dice);
        // Dead ends are used first, then open floor, and last the tiles that line a wall.
        spots.sort_by_cached_key(|&pos| (tiles.is_dead_end(pos), tiles.open_sides(pos).len() == 4));
        let steps = spots.last().and_then(|&pos| from_start.at(pos)).unwrap_or(0);
        Place { spots, appeal: steps + if is_dead_end { longest } else { 0 } }
    };
    match &level.layout {
        Layout::Dungeon(dungeon) => (dungeon.rooms.iter().zip(dungeon.doorway_counts()))
            .filter(|(room, _)| !room.area.contains(level.start))
            .map(|(room, doorways)| place(room.area, doorways == 1))
            .collect(),
        Layout::Maze => {
            // Half of a maze's tiles are floor.
            let side = (2 * MAZE_TILES_PER_ROOM).isqrt() as i32;
            let corners =
                tiles.area().grown(-1).tiles().filter(|pos| pos.x % side == 1 && pos.y % side == 1);
            corners.map(|corner| place(Area::square(corner, side), false)).collect()
        }
        Layout::Minefield(_) => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::{Seed, dungeon};

    const RATES: SpawnRates = SpawnRates { monsters: 2.0, coins: 2.0, potions: 0.2, chests: 0.1 };

    #[test]
    fn nothing_shares_a_tile_or_starts_in_the_start_room_and_chests_favour_dead_ends() {
        for seed in 0..100 {
            let level = dungeon::generate(&Default::default(), &Seed::new(seed));
            let dungeon = level.dungeon().unwrap();
            let room_of =
                |pos| dungeon.rooms.iter().position(|room| room.area.contains(pos)).unwrap();
            let start_room = room_of(level.start);
            let is_dead_end =
                |room: usize| room != start_room && dungeon.doorway_counts()[room] == 1;
            let items = stock(&level, &RATES, &DrawTable::new([(Id::new("imp"), 1)]), false);
            assert!(items.len() > 35);
            assert_eq!(
                items.iter().map(|(pos, _)| pos).collect::<BTreeSet<_>>().len(),
                items.len()
            );
            for (pos, item) in items {
                assert!(level.is_floor(pos) && room_of(pos) != start_room);
                if item == Item::Loot(Loot::Chest) && (0..12).any(is_dead_end) {
                    assert!(is_dead_end(room_of(pos)));
                }
            }
        }
    }
}
