//! Joins the pieces of a maze through random walls, as Kruskal's algorithm does.

mod strips;

use std::{
    hint::{black_box, select_unpredictable},
    ops::Range,
};

use rand::seq::SliceRandom;

use super::{Carver, Cell, Watcher, carver::uncarved};
use crate::levels::{
    Dice,
    grid::{Side, Tiles},
};

/// The number of walls whose cells are fetched into the cache together.
const BATCH: usize = 64;
/// With at most this many walls, all their cells are in the cache anyway.
const CACHED_WALLS: usize = 1 << 17;

/// Past this many cells, a maze that nobody watches is joined in strips.
const MOST_CELLS_AT_ONCE: i32 = 1 << 21;

/// Joins all the cells into one maze. Every wall must still stand when it is called.
pub(super) fn join_cells<W: Watcher>(carver: &mut Carver<W>, dice: &mut Dice) {
    let (width, height) = (carver.width, carver.height);
    if W::MINDS_ORDER || width * height <= MOST_CELLS_AT_ONCE {
        let opened = join(inner_walls(carver, 0..height), DisjointSets::new(width, height), dice);
        return opened
            .into_iter()
            .map(Wall::unpack)
            .for_each(|(cell, side)| carver.open(cell, side));
    }
    // The largest maze's tiles and the order of its walls would not fit into 250 MB at once.
    carver.tiles = Tiles::default();
    let opened = strips::join(carver, dice);
    carver.tiles = uncarved([width, height], carver.shape);
    for y in 0..height {
        for wall in inner_walls(carver, y..y + 1) {
            let (cell, side) = wall.unpack();
            carver.decide(cell, side, opened.contains(wall));
        }
    }
}

/// Finishes a maze that is carved in part, and has no loop.
pub(super) fn join_pieces(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let (mut walls, mut regions) =
        (inner_walls(carver, 0..carver.height), DisjointSets::new(carver.width, carver.height));
    walls.retain(|&wall| {
        let (cell, side) = wall.unpack();
        !(carver.tiles.is_floor(cell.tile().step(side)) && regions.join(regions.parted_by(wall)))
    });
    join(walls, regions, dice)
        .into_iter()
        .map(Wall::unpack)
        .for_each(|(cell, side)| carver.open(cell, side));
}

/// Carves a masked maze with an algorithm that needs whole rows. It carves the rectangle, cuts the
/// shape out of that, and joins the pieces that the cut leaves.
pub(super) fn carve_and_cut(
    carver: &mut Carver<impl Watcher>,
    dice: &mut Dice,
    carve: fn(&mut Carver<()>, &mut Dice),
) {
    let unwatched = &mut ();
    let mut whole = Carver::new([carver.width, carver.height], None, unwatched);
    carve(&mut whole, dice);
    for (cell, side) in inner_walls(carver, 0..carver.height).into_iter().map(Wall::unpack) {
        carver.decide(cell, side, whole.tiles.is_floor(cell.tile().step(side)));
    }
    join_pieces(carver, dice);
}

/// The walls to the east and south of the cells in these rows.
fn inner_walls(carver: &Carver<impl Watcher>, rows: Range<i32>) -> Vec<Wall> {
    let (width, height) = (carver.width, carver.height);
    let mut walls = Vec::with_capacity(2 * width as usize * rows.len());
    for y in rows {
        for x in 0..width {
            if x + 1 < width {
                walls.push(Wall::new(Cell { x, y }, false));
            }
            if y + 1 < height {
                walls.push(Wall::new(Cell { x, y }, true));
            }
        }
    }
    if carver.shape.is_some() {
        let is_inner =
            |(cell, side): (Cell, Side)| carver.contains(cell) && carver.contains(cell.step(side));
        walls.retain(|wall| is_inner(wall.unpack()));
    }
    walls
}

/// The walls to open, in order.
fn join(mut walls: Vec<Wall>, mut regions: DisjointSets, dice: &mut Dice) -> Vec<Wall> {
    walls.shuffle(dice);
    let mut opened = 0;
    for first in (0..walls.len()).step_by(BATCH) {
        let batch = first..walls.len().min(first + BATCH);
        // Each join waits for memory in turn. Looking ahead lets a batch wait all at once.
        if walls.len() > CACHED_WALLS {
            for &wall in &walls[batch.clone()] {
                black_box(regions.parted_by(wall).map(|it| regions.parent(regions.parent(it))));
            }
        }
        for index in batch {
            walls[opened] = walls[index];
            opened += usize::from(regions.join(regions.parted_by(walls[index])));
        }
    }
    walls.truncate(opened);
    walls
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

/// Disjoint sets of cells, with union by size and path compression.
///
/// Each member holds its parent, and a root minus its set's size. One array instead of two keeps a
/// large maze in the processor's cache for longer.
struct DisjointSets {
    width: i32,
    parents: Vec<i32>,
}

impl DisjointSets {
    fn new(width: i32, height: i32) -> Self {
        Self { width, parents: vec![-1; (width * height) as usize] }
    }

    /// The two cells that a wall separates, as indices into `parents`.
    #[inline]
    fn parted_by(&self, wall: Wall) -> [usize; 2] {
        let (cell, side) = wall.unpack();
        let near = cell.y * self.width + cell.x;
        let far = near + select_unpredictable(side == Side::South, self.width, 1);
        [near as usize, far as usize]
    }

    /// Returns a member's parent. A root is its own parent.
    fn parent(&self, member: usize) -> usize {
        select_unpredictable(self.parents[member] < 0, member, self.parents[member] as usize)
    }

    #[inline]
    fn root(&mut self, member: usize) -> usize {
        // Paths are nearly always this short, so two blind steps spare most of the branching.
        let mut root = self.parent(self.parent(member));
        while self.parents[root] >= 0 {
            let grandparent = self.parent(self.parents[root] as usize);
            self.parents[root] = grandparent as i32;
            root = grandparent;
        }
        self.parents[member] =
            select_unpredictable(member == root, self.parents[member], root as i32);
        root
    }

    /// Joins the sets of two members, and returns whether they were separate.
    #[inline]
    fn join(&mut self, [a, b]: [usize; 2]) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.join_roots(a, b)
    }

    #[inline]
    fn join_roots(&mut self, a: usize, b: usize) -> bool {
        let (small, large) =
            select_unpredictable(self.parents[a] > self.parents[b], (a, b), (b, a));
        let size = self.parents[large] + self.parents[small] * i32::from(a != b);
        self.parents[small] = large as i32;
        self.parents[large] = size;
        a != b
    }
}
