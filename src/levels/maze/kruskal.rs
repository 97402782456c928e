//! Kruskal's algorithm: take the walls in random order, and open each that parts two regions.

use rand::seq::SliceRandom;

use super::{Carver, Cell, Watcher};
use crate::levels::{Dice, grid::Side};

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
    for (cell, side) in walls.into_iter().map(Wall::unpack) {
        let was_parted = regions.join(index(cell), index(cell.step(side)));
        carver.decide(cell, side, was_parted);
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
struct DisjointSets {
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl DisjointSets {
    fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), sizes: vec![1; count] }
    }

    fn root(&mut self, member: usize) -> usize {
        // Paths are nearly always this short, so two blind steps spare most of the branching.
        let mut root = self.parents[self.parents[member] as usize] as usize;
        while self.parents[root] as usize != root {
            self.parents[root] = self.parents[self.parents[root] as usize];
            root = self.parents[root] as usize;
        }
        self.parents[member] = root as u32;
        root
    }

    /// Returns whether the two were apart.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[small] = large as u32;
        self.sizes[large] += self.sizes[small] * u32::from(a != b);
        a != b
    }
}
