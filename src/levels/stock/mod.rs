//! Decides where a level's monsters and loot go.

mod barrels;
pub(crate) mod boon;
mod clearings;
pub(crate) mod dead_ends;
pub(crate) mod groups;
pub(crate) mod item;
mod marks;
pub(crate) mod spawn;

use std::{collections::BTreeSet, sync::Arc};

use rand::{RngExt, seq::SliceRandom};

use super::{
    Dice, Layout, Level,
    drawn::DrawnLevel,
    furniture::Role,
    grid::{Area, Distances, Pos},
    id::{DrawTable, Id},
};
use groups::Groups;
use item::{Item, Loot, Placed};

/// Steps from the start within which no monster stands.
const SAFE_STEPS: u32 = 10;

/// The radius round the exit, in tiles, in which its boss is the only monster, so that its attacks
/// are easy to see.
const BOSS_GROUND: i32 = 7;

/// The cells along a square of maze that holds as much as one room does, for each width of passage.
/// Each takes about 50 steps to walk.
const CELLS_ALONG_A_STRETCH: [i32; 3] = [5, 4, 4];

/// How many of each thing there are for each room, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SpawnRates {
    pub(crate) monsters: f64,
    pub(crate) coins: f64,
    pub(crate) potions: f64,
    pub(crate) chests: f64,
}

impl SpawnRates {
    fn of(&self, loot: Loot) -> f64 {
        match loot {
            Loot::Coin => self.coins,
            Loot::Potion => self.potions,
            Loot::Chest => self.chests,
            // Only a map or a dead end holds one.
            Loot::Hint => 1.0,
        }
    }
}

/// What a shop asks in coins, and an altar in hearts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Prices {
    pub(crate) potion: i32,
    pub(crate) relic: i32,
    pub(crate) altar_hearts: i32,
}

/// Everything but the level that decides what is put into it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stock {
    pub(crate) rates: SpawnRates,
    pub(crate) prices: Prices,
    pub(crate) monsters: DrawTable,
    /// How groups of monsters are chosen. It is `None` if no room gets a group.
    pub(crate) groups: Option<Groups>,
    pub(crate) relics: DrawTable,
    pub(crate) dead_ends: dead_ends::DeadEnds,
    /// Whether this is a maze whose walls can be broken.
    pub(crate) has_weak_walls: bool,
    /// The monster that guards the exit. It is not among the spawns.
    pub(crate) boss: Option<Id>,
    /// The level file that is played. It says what the level holds, so no rate adds to that.
    pub(crate) drawn: Option<Arc<DrawnLevel>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ScatterOrder {
    NoMap,
    MapWithMonsters,
    /// The room's map was drawn as a find, and not as a fight.
    QuietMap,
}

/// A room, or a stretch of maze.
struct Place {
    area: Area,
    role: Role,
    /// Free tiles, the last to be used first.
    spots: Vec<Pos>,
    /// How well the place suits loot. It is higher for dead ends and for places far from the start.
    appeal: u32,
    /// When monsters are scattered, places with a lower value get theirs first.
    scatter_order: ScatterOrder,
}

impl Stock {
    /// The spawns that the rooms' maps ask for, and no others.
    pub(crate) fn marked_spawns(&self, level: &Level) -> Vec<Placed> {
        marks::fill_marks(level, self)
    }

    /// All the spawns of a level: first what the rooms' maps ask for, and then as many more as the
    /// rates require. There is at most one item to a tile, and none on the start, the exit or a
    /// key.
    pub(crate) fn spawns(&self, level: &Level) -> Vec<Placed> {
        if let Some(drawn) = &self.drawn {
            return drawn.spawns(level, self);
        }
        let dice = &mut level.seed.stream("stock");
        let from_start = level.steps_from_start();
        let roles = level.role_grid();
        let roles = |pos| roles.get(pos).unwrap_or_default();
        let mut items = self.marked_spawns(level);
        if level.is_small_floor() {
            return items;
        }
        // An ambush shows itself only when it is sprung.
        let is_too_near = |pos: Pos| {
            roles(pos) == Role::Start
                || roles(pos) != Role::Ambush && from_start.at(pos) <= Some(SAFE_STEPS)
        };
        items.retain(|(pos, item)| !matches!(item, Item::Monster(_)) || !is_too_near(*pos));
        let mut places = places(level, &items, &from_start, dice);
        let ordinary: Vec<_> = items
            .iter()
            .filter(|(pos, _)| !roles(*pos).is_special())
            .map(|(_, item)| item.clone())
            .collect();
        let rooms = places.len() as f64;
        let lacking = |per_room: f64, is_one: &dyn Fn(&Item) -> bool| {
            ((per_room * rooms).round() as usize)
                .saturating_sub(ordinary.iter().filter(|it| is_one(it)).count())
        };
        places.sort_by_key(|place| std::cmp::Reverse(place.appeal));
        for loot in [Loot::Chest, Loot::Potion, Loot::Coin] {
            for nth in 0..lacking(self.rates.of(loot), &|item| *item == Item::Loot(loot)) {
                let mut any = || dice.random_range(0..places.len());
                // Chests go to the best places in turn, the rest to the better of two.
                let rank = if loot == Loot::Chest { nth % places.len() } else { any().min(any()) };
                items.extend(places[rank].spots.pop().map(|pos| (pos, Item::Loot(loot))));
            }
        }
        let with_clearings = level.maze().filter(|maze| !maze.clearings.is_empty());
        if with_clearings.is_some() {
            // Its monsters come last, when it is known where the passages are empty.
            places.clear();
        }
        if !self.groups.as_ref().is_some_and(|groups| groups.are_everywhere) {
            let count = lacking(self.rates.monsters, &|item| matches!(item, Item::Monster(_)));
            items.extend(self.scatter(count, std::mem::take(&mut places), &from_start, dice));
        }
        if let Some(groups) = &self.groups {
            groups.populate(level, places, &mut items, self.rates.monsters, &from_start, dice);
        }
        dead_ends::fill_dead_ends(level, self, &mut items);
        if let Some(maze) = with_clearings {
            self.fill_clearings(level, maze, &mut items, &from_start);
        }
        if self.has_weak_walls {
            barrels::place_barrels(level, &mut items);
        }
        let is_by_boss = |pos: &Pos| {
            self.boss.is_some() && pos.distance_squared(level.exit) <= BOSS_GROUND.pow(2)
        };
        items.retain(|(pos, item)| !matches!(item, Item::Monster(_)) || !is_by_boss(pos));
        items
    }

    /// Gives one monster to each place in turn.
    fn scatter(
        &self,
        count: usize,
        mut places: Vec<Place>,
        from_start: &Distances,
        dice: &mut Dice,
    ) -> Vec<Placed> {
        places.shuffle(dice);
        places.sort_by_key(|place| place.scatter_order);
        for place in &mut places {
            place.spots.retain(|&pos| from_start.at(pos) > Some(SAFE_STEPS));
        }
        let turns = (0..places.len())
            .cycle()
            .take(count)
            .map_while(|nth| Some((nth, self.monsters.draw(dice)?)));
        turns
            .filter_map(|(nth, species)| {
                Some((places[nth].spots.pop()?, Item::Monster(species.into())))
            })
            .collect()
    }
}

/// The places that get random monsters and loot. They leave out the start room, the rooms with a
/// special role, and a maze's clearings.
fn places(level: &Level, marked: &[Placed], from_start: &Distances, dice: &mut Dice) -> Vec<Place> {
    let tiles = &level.tiles;
    let keys = level.keys_and_levers().into_iter();
    let mut taken: BTreeSet<_> = keys
        .chain([level.start, level.exit])
        .chain(level.marks().iter().map(|&(pos, _)| pos))
        .collect();
    if let Some(dungeon) = level.dungeon().filter(|_| level.terrain.is_some()) {
        taken.extend(dungeon.rooms.iter().flat_map(|room| tiles.doorsteps(room.area)));
    }
    taken.extend(level.clearings().iter().flat_map(|clearing| clearing.tiles()));
    let monsters: BTreeSet<_> = marked
        .iter()
        .filter(|(_, item)| matches!(item, Item::Monster(_)))
        .map(|&(pos, _)| pos)
        .collect();
    let longest = from_start.at(from_start.farthest()).unwrap_or(0);
    let ends_a_passage = |pos| match level.maze() {
        Some(maze) => maze.is_dead_end(tiles, pos),
        None => tiles.is_dead_end(pos),
    };
    let mut place = |area: Area, is_dead_end: bool, has_map: bool| {
        let mut spots: Vec<_> = area
            .tiles()
            .filter(|pos| level.terrain_at(*pos).is_safe() && !taken.contains(pos))
            .collect();
        spots.shuffle(dice);
        // Dead ends are used first, then open floor, and last the tiles that line a wall.
        spots.sort_by_cached_key(|&pos| (ends_a_passage(pos), tiles.open_sides(pos).len() == 4));
        let steps = spots.last().and_then(|&pos| from_start.at(pos)).unwrap_or(0);
        let scatter_order = match has_map {
            false => ScatterOrder::NoMap,
            true if area.tiles().any(|pos| monsters.contains(&pos)) => {
                ScatterOrder::MapWithMonsters
            }
            true => ScatterOrder::QuietMap,
        };
        Place {
            area,
            role: Role::Plain,
            spots,
            appeal: steps + if is_dead_end { longest } else { 0 },
            scatter_order,
        }
    };
    match &level.layout {
        Layout::Dungeon(dungeon) => (dungeon.rooms.iter().zip(dungeon.doorway_counts()))
            .filter(|(room, _)| matches!(room.role, Role::Plain | Role::Exit))
            .map(|(room, doorways)| place(room.area, doorways == 1, room.map.is_some()))
            .collect(),
        Layout::Maze(maze) => {
            let side = CELLS_ALONG_A_STRETCH[maze.passage_width as usize - 1] * maze.pitch();
            let corners =
                tiles.area().grown(-1).tiles().filter(|pos| pos.x % side == 1 && pos.y % side == 1);
            let stretches = corners.map(|corner| Area::square(corner, side));
            // A mask may leave a whole square solid.
            let stretches = stretches.filter(|area| area.tiles().any(|pos| tiles.is_floor(pos)));
            stretches.map(|area| place(area, false, false)).collect()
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
            let level = dungeon::generate(&dungeon::DungeonParams::unfurnished(), &Seed::new(seed));
            let dungeon = level.dungeon().unwrap();
            let room_of =
                |pos| dungeon.rooms.iter().position(|room| room.area.contains(pos)).unwrap();
            let start_room = room_of(level.start);
            let is_dead_end =
                |room: usize| room != start_room && dungeon.doorway_counts()[room] == 1;
            let monsters = DrawTable::new([(Id::new("imp"), 1)]);
            let items = Stock { rates: RATES, monsters, ..Stock::default() }.spawns(&level);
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
