//! Kruskal's algorithm for a maze too large for the processor's cache. It opens the same walls,
//! but works through the maze a strip of rows at a time.
//!
//! A wall that closes a loop within its strip stands. One that joins a region which touches neither
//! edge of the strip is that region's earliest way out, and so is opened. The few others wait for a
//! last round among the cells on the edges.

use rand::{RngExt, seq::SliceRandom};

use super::{Carver, DisjointSets, Wall, Watcher, inner_walls};
use crate::levels::{Dice, grid::Side};

const ROWS: i32 = 32;

/// The size that a cell on a strip's edge counts as. It is more than all the other cells of the
/// strip together, so a region that touches an edge has its root there.
const EDGE_WEIGHT: i32 = 1 << 17;

/// A bit for each wall of a maze.
pub(super) struct WallSet {
    width: i32,
    bits: Vec<u64>,
}

impl WallSet {
    fn place(&self, wall: Wall) -> (usize, usize) {
        let (cell, side) = wall.unpack();
        let nth = (cell.y * self.width + cell.x) as usize * 2 + usize::from(side == Side::South);
        (nth / 64, nth % 64)
    }

    fn add_if(&mut self, wall: Wall, is_added: bool) {
        let (word, bit) = self.place(wall);
        self.bits[word] |= u64::from(is_added) << bit;
    }

    pub(super) fn contains(&self, wall: Wall) -> bool {
        let (word, bit) = self.place(wall);
        self.bits[word] >> bit & 1 == 1
    }
}

/// The walls to open.
pub(super) fn join(carver: &Carver<impl Watcher>, dice: &mut Dice) -> WallSet {
    let (width, height) = (carver.width, carver.height);
    let strips = || (0..height).step_by(ROWS as usize);
    let walls_of = |top: i32| inner_walls(carver, top..height.min(top + ROWS));
    let mut turns = turns(strips().map(|top| walls_of(top).len()).sum(), dice).into_iter();
    let mut opened = WallSet { width, bits: vec![0; (width * height) as usize / 32 + 1] };
    let (mut waiting, row) = (Vec::new(), width as usize);
    for (strip, top) in strips().enumerate() {
        let mut in_turn: Vec<_> = (walls_of(top).into_iter().zip(&mut turns))
            .map(|(wall, turn)| u64::from(turn) << 32 | u64::from(wall.0))
            .collect();
        in_turn.sort_unstable();
        // Under the strip lies the next one's top edge.
        let (mut regions, bottom) = (DisjointSets::new(width, ROWS + 1), (ROWS as usize - 1) * row);
        regions.parents[..row].fill(-EDGE_WEIGHT);
        regions.parents[bottom..].fill(-EDGE_WEIGHT);
        let is_on_edge = |member: usize| !(row..bottom).contains(&member);
        // The last round has a maze of the edges alone, two rows for each strip.
        let among_edges = |member: usize| {
            let rows_left_out = if member < row { 0 } else { ROWS as usize - 2 };
            (member + 2 * strip * row - rows_left_out * row) as u32
        };
        for key in in_turn {
            let wall = Wall(key as u32);
            let [near, far] = regions.parted_by(wall).map(|it| it - top as usize * row);
            let (a, b) = (regions.root(near), regions.root(far));
            let (are_apart, waits) = (regions.join_roots(a, b), is_on_edge(a) & is_on_edge(b));
            opened.add_if(wall, are_apart & !waits);
            if are_apart & waits {
                waiting.push((key, [among_edges(a), among_edges(b)]));
            }
        }
    }
    waiting.sort_unstable_by_key(|&(key, _)| key);
    let mut edges = DisjointSets::new(width, 2 * strips().len() as i32 + 1);
    for (key, [a, b]) in waiting {
        opened.add_if(Wall(key as u32), edges.join([a as usize, b as usize]));
    }
    opened
}

/// For each of `count` items, the index at which `shuffle` would put it. That comes from making the
/// same swaps in the opposite order.
fn turns(count: usize, dice: &mut Dice) -> Vec<u32> {
    /// Past this many, `shuffle` draws one number for each item.
    const HEAD: usize = 1 << 17;
    const BATCH: usize = 4096;
    let mut head: Vec<_> = (0..count.min(HEAD)).collect();
    head.shuffle(dice);
    let batches = (head.len()..count).step_by(BATCH).map(|first| first..count.min(first + BATCH));
    let draw = |item: usize, dice: &mut Dice| dice.random_range(..item as u32 + 1) as usize;
    // To hold all the draws would double the memory, so each batch's are drawn twice.
    let batches: Vec<_> = batches
        .map(|batch| {
            let before = dice.clone();
            batch.clone().for_each(|item| _ = draw(item, dice));
            (batch, before)
        })
        .collect();
    let mut turns: Vec<_> = (0..count as u32).collect();
    for (batch, mut dice) in batches.into_iter().rev() {
        let swaps: Vec<_> = batch.map(|item| (item, draw(item, &mut dice))).collect();
        swaps.into_iter().rev().for_each(|(item, other)| turns.swap(item, other));
    }
    let of_head = turns[..head.len()].to_vec();
    head.into_iter().zip(of_head).for_each(|(item, turn)| turns[item] = turn);
    turns
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::{
        Seed,
        grid::{Tile, Tiles},
    };

    #[test]
    fn strips_open_the_walls_that_the_plain_way_opens() {
        let holed = Tiles::from_fn(90, 70, |pos| Tile::floor_if(pos.x % 7 < 5 || pos.y % 9 < 3));
        let sizes = [[1, 1], [1, 100], [100, 1], [40, 32], [9, 33], [7, 64], [4096, 70]];
        let mazes = sizes.map(|size| (size, None)).into_iter().chain([([90, 70], Some(&holed))]);
        for ((size @ [width, height], shape), seed) in mazes.zip(1..) {
            let (unwatched, dice) = (&mut (), || Seed::new(seed).stream("strips"));
            let carver = Carver::new(size, shape, unwatched);
            let walls = inner_walls(&carver, 0..height);
            let regions = DisjointSets::new(width, height);
            let mut plain = super::super::join(walls.clone(), regions, &mut dice());
            plain.sort_by_key(|wall| wall.0);
            let opened = join(&carver, &mut dice());
            let in_strips = walls.iter().filter(|&&wall| opened.contains(wall));
            assert!(in_strips.map(|it| it.0).eq(plain.iter().map(|it| it.0)), "{size:?}");
        }
    }
}
