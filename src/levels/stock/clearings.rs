//! Stocks a maze that has clearings: a fight and a find in each, and a little along the passages.

use std::collections::{BTreeSet, VecDeque};

use rand::seq::{IndexedRandom, SliceRandom};

use super::{
    Place, ScatterOrder, Stock,
    groups::Groups,
    item::{Item, Loot, Placed},
};
use crate::levels::{
    Dice, Level,
    furniture::Role,
    grid::{Area, Distances, Pos},
    maze::Maze,
};

/// What the middle of a clearing may hold, and how often. Coins come five together.
const FINDS: [(Loot, u32); 3] = [(Loot::Coin, 3), (Loot::Chest, 2), (Loot::Potion, 1)];
/// A clearing holds as many monsters as this many rooms.
const CLEARING_SHARE: f64 = 1.5;
/// The most steps from one event to the next on a walk away from the start. They take five seconds
/// at the usual speed, which leaves as long again for the way back from a wrong turn.
const STEPS_BETWEEN_EVENTS: i32 = 30;

impl Stock {
    /// Adds the clearings' finds and monsters, and then breaks up the long walks between them.
    pub(super) fn fill_clearings(
        &self,
        level: &Level,
        maze: &Maze,
        items: &mut Vec<Placed>,
        from_start: &Distances,
    ) {
        let dice = &mut level.seed.stream("stock_clearings");
        let places = maze.clearings.iter().map(|&area| self.add_find(area, items, dice)).collect();
        let (groups, before) = (self.groups.as_ref().filter(|it| it.are_everywhere), items.len());
        let per_clearing = self.rates.monsters * CLEARING_SHARE;
        self.add_monsters(level, groups, places, per_clearing, items, from_start, dice);

        // Most monsters stand in the clearings. Where that leaves too few, a coin is the event.
        let mut spots = quiet_spots(level, maze, items);
        spots.shuffle(dice);
        let coins = spots.split_off(spots.len().min((items.len() - before) * 2 / 3));
        let places = spots.into_iter().map(|pos| place(Area::square(pos, 1), vec![pos])).collect();
        let groups = groups.map(|groups| Groups { elite_share: 0.0, ..groups.clone() });
        // The budget of a whole room lets any kind of monster take a place's one spot.
        let budget = if groups.is_some() { per_clearing } else { 1.0 };
        self.add_monsters(level, groups.as_ref(), places, budget, items, from_start, dice);
        if self.rates.coins > 0.0 {
            items.extend(coins.into_iter().map(|pos| (pos, Item::Loot(Loot::Coin))));
        }
    }

    /// Puts a find in the middle of a clearing, and returns the rest of it as a place for monsters.
    fn add_find(&self, area: Area, items: &mut Vec<Placed>, dice: &mut Dice) -> Place {
        let weight = |&(loot, weight): &(Loot, u32)| weight * u32::from(self.rates.of(loot) > 0.0);
        let (middle, mut taken) = (area.centre(), Vec::new());
        if let Ok(&(loot, _)) = FINDS.choose_weighted(dice, weight) {
            taken.push(middle);
            taken.extend(middle.neighbours().into_iter().filter(|_| loot == Loot::Coin));
            items.extend(taken.iter().map(|&pos| (pos, Item::Loot(loot))));
        }
        let mut spots: Vec<_> = area.tiles().filter(|pos| !taken.contains(pos)).collect();
        spots.shuffle(dice);
        // The edge, where the doorways are, is used last.
        spots.sort_by_key(|&pos| area.grown(-1).contains(pos));
        place(area, spots)
    }

    /// Gives each place a group, or without `groups` so many monsters of any kinds.
    fn add_monsters(
        &self,
        level: &Level,
        groups: Option<&Groups>,
        places: Vec<Place>,
        per_place: f64,
        items: &mut Vec<Placed>,
        from_start: &Distances,
        dice: &mut Dice,
    ) {
        match groups {
            Some(groups) => groups.populate(level, places, items, per_place, from_start, dice),
            None => {
                let count = (per_place * places.len() as f64).round() as usize;
                items.extend(self.scatter(count, places, from_start, dice));
            }
        }
    }
}

fn place(area: Area, spots: Vec<Pos>) -> Place {
    Place { area, role: Role::Plain, spots, appeal: 0, scatter_order: ScatterOrder::NoMap }
}

/// The free tiles that need an event, so that no shortest walk from the start goes on for long
/// without one.
fn quiet_spots(level: &Level, maze: &Maze, items: &[Placed]) -> Vec<Pos> {
    let taken: BTreeSet<_> = items.iter().map(|&(pos, _)| pos).chain([level.exit]).collect();
    let (mut spots, mut is_reached) = (Vec::new(), level.tiles.like(false));
    let mut pending = VecDeque::from([(maze.cell_at(level.start), 0)]);
    is_reached[level.start] = true;
    while let Some((cell, mut quiet_steps)) = pending.pop_front() {
        let middle = maze.middle(cell);
        if maze.is_in_clearing(middle) {
            quiet_steps = 0;
        } else if quiet_steps + maze.pitch() > STEPS_BETWEEN_EVENTS {
            quiet_steps = 0;
            spots.extend(Some(middle).filter(|pos| !taken.contains(pos)));
        }
        for next in maze.neighbours(&level.tiles, cell) {
            if !std::mem::replace(&mut is_reached[maze.middle(next)], true) {
                pending.push_back((next, quiet_steps + maze.pitch()));
            }
        }
    }
    spots
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        config::Config,
        content::{Content, floor::FloorPlan},
        levels::{Scene, Seed, check::check_spawns},
    };

    fn stocked(keys: &str, seed: u32) -> (Level, Vec<Placed>) {
        let config = Config::from_toml(keys).unwrap();
        let mut plan =
            FloorPlan::alone(&config, &Content::built_in(), &Seed::new(seed), Scene::Maze);
        plan.stock.dead_ends.are_in_a_run = true;
        let level = plan.generate().unwrap();
        let spawns = plan.spawns(&level).unwrap();
        assert_eq!(check_spawns(&level, &spawns), Ok(()), "{keys} {seed}");
        (level, spawns)
    }

    #[test]
    fn each_clearing_has_a_fight_and_a_find_and_the_way_to_the_exit_has_no_lull() {
        for seed in 0..60 {
            let keys = format!(
                "monsters.groups = {}\nmaze = {{ passage_width = {}, clearings = 4, braid = {} }}",
                seed % 4 > 0,
                seed % 3 + 1,
                f64::from(seed % 5) / 10.0
            );
            let (level, spawns) = stocked(&keys, seed);
            let maze = level.maze().unwrap();
            let monsters: Vec<_> =
                spawns.iter().filter(|(_, it)| it.breed().is_some()).map(|&(pos, _)| pos).collect();
            assert_eq!(maze.clearings.len(), 4);
            for clearing in &maze.clearings {
                assert!(monsters.iter().any(|&pos| clearing.contains(pos)), "{seed}");
                let middle = spawns.iter().find(|(pos, _)| *pos == clearing.centre());
                assert!(matches!(middle, Some((_, Item::Loot(_)))), "{seed}");
            }
            let outside = monsters.iter().filter(|&&pos| !maze.is_in_clearing(pos)).count();
            assert!(outside > 0 && 2 * outside < monsters.len(), "{seed}: {outside}");
            let has_event = |&tile: &Pos| {
                maze.is_in_clearing(tile)
                    || spawns.iter().any(|&(pos, _)| maze.cell_at(pos) == maze.cell_at(tile))
            };
            let lull = level.route().split(has_event).map(<[_]>::len).max().unwrap();
            assert!(lull <= 60, "{seed}: {lull} steps");
        }
    }

    #[test]
    fn the_dead_ends_of_a_wide_maze_hold_finds_and_one_relic() {
        for seed in 0..24 {
            let (width, clearings) = (seed % 2 + 2, seed % 3 * 2);
            let maze = format!("maze = {{ passage_width = {width}, clearings = {clearings} }}");
            let (level, spawns) = stocked(&format!("loot.dead_ends = 1\n{maze}"), seed);
            let ends = level.maze().unwrap().dead_ends(&level.tiles);
            let found: Vec<_> = (ends.filter(|end| ![level.start, level.exit].contains(end)))
                .map(|end| &spawns.iter().find(|&&(pos, _)| pos == end).unwrap().1)
                .collect();
            assert_eq!(found.iter().filter(|item| item.relic().is_some()).count(), 1, "{seed}");
        }
    }

    #[test]
    fn clearings_hold_nothing_whose_rate_is_zero() {
        let keys = "maze.clearings = 4\nmonsters.per_room = 0\n\
            loot = { coins = 0, potions = 0, chests = 0, dead_ends = 0 }";
        assert_eq!(stocked(keys, 1).1, []);
    }
}
