//! Kruskal's algorithm: take the walls in random order, and open each that parts two regions.

use std::hint::{black_box, select_unpredictable};

use rand::seq::SliceRandom;

use super::{Carver, Cell, Watcher};
use crate::levels::{Dice, grid::Side};

/// Walls whose cells are fetched into the cache together.
const BATCH: usize = 64;

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let (width, height) = (carver.width, carver.height);
    let mut walls = Vec::with_capacity(2 * (width * height) as usize);
    for cell in carver.cells() {
        if cell.x + 1 < width {
            walls.push(Wall::new(cell, false));
        }
        if cell.y + 1 < height {
            walls.push(Wall::new(cell, true));
        }
    }
    walls.shuffle(dice);
    let mut regions = DisjointSets::new((width * height) as usize);
    let index = |cell: Cell| (cell.y * width + cell.x) as usize;
    for batch in walls.chunks(BATCH) {
        let batch = batch.iter().map(|wall| wall.unpack());
        // Each join waits for memory in turn. Looking ahead lets a batch wait all at once.
        for (cell, side) in batch.clone() {
            black_box(
                [cell, cell.step(side)].map(|cell| regions.parent(regions.parent(index(cell)))),
            );
        }
        for (cell, side) in batch {
            let was_parted = regions.join(index(cell), index(cell.step(side)));
            carver.decide(cell, side, was_parted);
        }
    }
}

/// The east or south wall of a cell, packed because the largest maze has 33 million.
#[derive(Clone, Copy)]
struct Wall(u32);

impl Wall {
    fn new(cell: Cell, is_south: bool) -> Self {
        Self((cell.y as u32) << 16 | (cell.x as u32) << 1 | u32::from(is_south))
    }

    fn unpack(self) -> (Cell, Side) {
        let cell = Cell { x: (self.0 >> 1 & 0x7fff) as i32, y: (self.0 >> 16) as i32 };
        (cell, if self.0 & 1 == 1 { Side::South } else { Side::East })
    }
}

/// Disjoint sets with union by size and path compression.
///
/// Each member holds its parent, and a root minus its set's size. One array instead of two keeps a
/// large maze in the processor's cache for longer.
struct DisjointSets(Vec<i32>);

impl DisjointSets {
    fn new(count: usize) -> Self {
        Self(vec![-1; count])
    }

    /// A root is its own parent.
    fn parent(&self, member: usize) -> usize {
        select_unpredictable(self.0[member] < 0, member, self.0[member] as usize)
    }

    fn root(&mut self, member: usize) -> usize {
        // Paths are nearly always this short, so two blind steps spare most of the branching.
        let mut root = self.parent(self.parent(member));
        while self.0[root] >= 0 {
            let grandparent = self.parent(self.0[root] as usize);
            self.0[root] = grandparent as i32;
            root = grandparent;
        }
        self.0[member] = select_unpredictable(member == root, self.0[member], root as i32);
        root
    }

    /// Returns whether the two were apart.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        let (small, large) = select_unpredictable(self.0[a] > self.0[b], (a, b), (b, a));
        let size = self.0[large] + self.0[small] * i32::from(a != b);
        self.0[small] = large as i32;
        self.0[large] = size;
        a != b
    }
}
