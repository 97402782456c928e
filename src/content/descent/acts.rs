//! Draws the acts of a run: their biomes, the kinds of floor on each branch, and their bosses.

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{Branch, Descent, LANES, Row, WAYS_TO_ONE_FLOOR};
use crate::{
    config::Config,
    content::{
        Content,
        biome::Biome,
        room::RoomFile,
        way::FloorKind::{self, Arena, Dungeon, Event, Maze, Minefield, Rest},
    },
    levels::{
        Dice, Seed,
        furniture::Role,
        id::{DrawTable, Id},
    },
};

/// How many orders of a row are tried, to keep floors of one kind from following each other.
const SHUFFLES: usize = 4;

pub(super) fn draw(config: &Config, content: &Content, run_seed: &Seed) -> Descent {
    let (run, dice) = (&config.run, &mut run_seed.stream("descent"));
    let (acts, full_floors) = (run.acts as usize, run.act_floors as usize);
    // Beside the first floor, one deeper row has only dungeons, so no path goes without them.
    let all_dungeons =
        (acts > 1).then(|| (dice.random_range(1..acts), dice.random_range(0..full_floors)));
    let mut rows = Vec::<Row>::new();
    for (act, biome) in biomes(config, content, dice).into_iter().enumerate() {
        let row = |nth: usize, branches: Vec<Branch>| Row {
            act,
            biome: biome.clone(),
            depth: act * (full_floors + 1) + nth,
            is_last_arena: false,
            branches,
        };
        // A hero who has only just set out has no wounds to rest and no coins to spend.
        let small_after =
            if act == 0 { full_floors - 1 } else { dice.random_range(0..full_floors) };
        for nth in 0..full_floors {
            let kinds = match rows.last() {
                None => vec![Dungeon],
                Some(_) if all_dungeons == Some((act, nth)) => vec![Dungeon; LANES],
                Some(above) => unlike(above, dice),
            };
            rows.push(row(nth, kinds.into_iter().map(Branch::new).collect()));
            if run.small_floors && nth == small_after {
                let mut kinds = [Rest, Event, if dice.random_bool(0.5) { Rest } else { Event }];
                kinds.shuffle(dice);
                rows.push(row(nth + 1, kinds.map(Branch::new).into()));
            }
        }
        let mut arenas = content.arenas_of(content.biome(&biome));
        let is_new = |arena: &Branch| rows.iter().all(|row| row.branches[0] != *arena);
        if arenas.iter().any(|(arena, _)| is_new(arena)) {
            arenas.retain(|(arena, _)| is_new(arena));
        }
        let arena = arenas.choose_weighted(dice, |&(_, weight)| weight);
        let arena = arena.map_or(Branch::new(Arena), |(arena, _)| arena.clone());
        rows.push(row(full_floors, vec![arena; WAYS_TO_ONE_FLOOR]));
    }
    let last_arenas: Vec<_> = content.last_arenas().collect();
    if let Ok(room) = last_arenas.choose_weighted(dice, |room| room.map.weight) {
        let above = rows[rows.len() - 1].clone();
        let branches = vec![in_room(room); WAYS_TO_ONE_FLOOR];
        rows.push(Row { act: acts, is_last_arena: true, branches, ..above });
    }
    Descent { rows }
}

/// The biome of each act. None comes twice until each has come once.
fn biomes(config: &Config, content: &Content, dice: &mut Dice) -> Vec<Id> {
    let (run, acts) = (&config.run, config.run.acts as usize);
    if let Some(biome) = &config.biome {
        return vec![biome.clone(); acts];
    }
    if run.biomes.is_given {
        return (0..acts).map(|act| run.biomes[act * run.biomes.len() / acts].clone()).collect();
    }
    let (mut drawn, mut left) = (Vec::new(), Vec::<&Biome>::new());
    for _ in 0..acts {
        if left.is_empty() {
            left.extend(content.biomes.values().filter(|biome| biome.weight > 0));
        }
        let table = DrawTable::new(left.iter().map(|biome| (biome.id.clone(), biome.weight)));
        let id = table.draw(dice).expect("content is refused unless a biome has a weight");
        left.retain(|biome| biome.id != id);
        drawn.push(id);
    }
    drawn
}

/// A dungeon, a maze and a minefield, in an order that has few of them right below their like.
fn unlike(above: &Row, dice: &mut Dice) -> Vec<FloorKind> {
    let orders = (0..SHUFFLES).map(|_| {
        let mut kinds = vec![Dungeon, Maze, Minefield];
        kinds.shuffle(dice);
        kinds
    });
    let repeats = |kinds: &Vec<FloorKind>| {
        let pairs = kinds.iter().zip(&above.branches);
        pairs.filter(|&(&kind, branch)| kind == branch.kind && kind != Dungeon).count()
    };
    orders.min_by_key(repeats).expect("at least one order is tried")
}

fn in_room(room: &RoomFile) -> Branch {
    Branch { room: Some(room.map.id.clone()), boss: room.map.boss().cloned(), ..Branch::new(Arena) }
}

impl Content {
    /// The arenas of which one ends a run.
    pub(super) fn last_arenas(&self) -> impl Iterator<Item = &RoomFile> {
        self.rooms.values().filter(|room| room.is_last && room.map.weight > 0)
    }

    /// The floors that can end an act in this biome, with their weights. What is made for the biome
    /// itself goes before what it shares with others, and a boss with an arena before one without.
    pub(super) fn arenas_of(&self, biome: &Biome) -> Vec<(Branch, u32)> {
        let furniture = self.furniture(biome);
        let arenas = |only_own: bool| -> Vec<_> {
            let rooms = furniture.maps.iter().filter(|map| map.role == Role::Arena);
            let rooms = rooms.map(|map| &self.rooms[&map.id]);
            let rooms = rooms.filter(|room| !only_own || room.habitat.names(biome));
            rooms.map(|room| (in_room(room), room.map.weight)).collect()
        };
        let bosses = |only_own: bool| -> Vec<_> {
            let table = self.boss_table(biome);
            let bosses =
                table.rows().filter(|(id, _)| !only_own || self.monsters[*id].habitat.names(biome));
            let guarding = |id: &Id| Branch { boss: Some(id.clone()), ..Branch::new(Arena) };
            bosses.map(|(id, weight)| (guarding(id), weight)).collect()
        };
        let choices = [arenas(true), bosses(true), arenas(false), bosses(false)];
        choices.into_iter().find(|floors| !floors.is_empty()).unwrap_or_default()
    }
}
