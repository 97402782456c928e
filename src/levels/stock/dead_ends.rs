//! Puts something at the end of a maze's wrong turns.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};

use super::{
    Stock,
    item::{Item, Loot, Placed, Price, Ware},
};
use crate::levels::{
    Level,
    grid::{Distances, Pos},
};

/// What a dead end may hold, and how often.
const FINDS: [(Loot, u32); 4] =
    [(Loot::Coin, 9), (Loot::Chest, 1), (Loot::Potion, 1), (Loot::Hint, 1)];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct DeadEnds {
    /// The share of the empty dead ends that get something.
    pub(crate) share: f64,
    /// Whether the maze is part of a run. Only a run has a use for hints and relics.
    pub(crate) are_in_a_run: bool,
}

pub(super) fn fill_dead_ends(level: &Level, stock: &Stock, items: &mut Vec<Placed>) {
    let DeadEnds { share, are_in_a_run } = stock.dead_ends;
    let Some(maze) = level.maze().filter(|_| share > 0.0) else { return };
    let dice = &mut level.seed.stream("dead_ends");
    let is_wrong_turn = |pos: &Pos| ![level.start, level.exit].contains(pos);
    let mut ends: Vec<_> = maze.dead_ends(&level.tiles).filter(is_wrong_turn).collect();
    let [from_start, from_exit] =
        [level.start, level.exit].map(|end| Distances::measure(&level.tiles, end));
    // The longest detour is worth a relic, whatever else was put there.
    ends.sort_by_key(|&pos| {
        from_start.at(pos).zip(from_exit.at(pos)).map(|(there, on)| there + on)
    });
    if let Some((relic, pos)) = stock
        .relics
        .draw(dice)
        .filter(|_| are_in_a_run)
        .and_then(|relic| Some((relic, ends.pop()?)))
    {
        items.retain(|&(other, _)| other != pos);
        items.push((pos, Item::Ware(Ware::new(Some(relic), Price::Coins(0)))));
    }
    let weight = |&(loot, weight): &(Loot, u32)| {
        weight * u32::from(stock.rates.of(loot) > 0.0 && (loot != Loot::Hint || are_in_a_run))
    };
    let taken: BTreeSet<_> = items.iter().map(|&(pos, _)| pos).collect();
    for pos in ends.into_iter().filter(|pos| !taken.contains(pos)) {
        let find =
            dice.random_bool(share).then(|| FINDS.choose_weighted(dice, weight).ok()).flatten();
        items.extend(find.map(|&(loot, _)| (pos, Item::Loot(loot))));
    }
}
