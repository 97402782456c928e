//! Mazes, carved straight into the level's tiles by one of several algorithms.
//!
//! A maze of w×h cells is 2w + 1 by 2h + 1 tiles: cells lie on odd coordinates, walls between.

mod algorithms;
mod braid;
mod carver;
#[cfg(test)]
mod tests;

pub(crate) use algorithms::Algorithm;
use carver::Carver;
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{
    Layout, Level, Seed,
    grid::{Distances, Pos, Side},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MazeParams {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) algorithm: Algorithm,
    pub(crate) braid: f64,
    pub(crate) ends: Ends,
}

impl Default for MazeParams {
    fn default() -> Self {
        Self { width: 20, height: 12, algorithm: Algorithm::Dfs, braid: 0.0, ends: Ends::Corners }
    }
}

impl MazeParams {
    /// Cells a side. Past this, building the walls' collider takes seconds.
    pub(crate) const PLAYABLE: i32 = 512;
}

/// Where the start and the goal go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Ends {
    Corners,
    Farthest,
}

/// A cell of a maze, as opposed to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Cell {
    pub(crate) fn tile(self) -> Pos {
        Pos::new(2 * self.x + 1, 2 * self.y + 1)
    }

    pub(crate) fn step(self, side: Side) -> Self {
        let (x, y) = side.delta();
        Self { x: self.x + x, y: self.y + y }
    }
}

/// One move of an algorithm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    /// Opens the wall on one side of a cell.
    Open(Cell, Side),
    /// Leaves a cell for good, going back through one of its sides.
    Backtrack(Cell, Side),
}

/// Sees each move as it is made. `()` sees nothing, and costs nothing.
pub(crate) trait Watcher {
    fn saw(&mut self, step: Move);
}

impl Watcher for () {
    fn saw(&mut self, _: Move) {}
}

impl Watcher for Vec<Move> {
    fn saw(&mut self, step: Move) {
        self.push(step);
    }
}

pub(crate) fn generate(params: &MazeParams, seed: &Seed, watcher: &mut impl Watcher) -> Level {
    let mut carver = Carver::new(params.width, params.height, watcher);
    params.algorithm.carve(&mut carver, &mut seed.stream("carve_maze"));
    braid::braid(&mut carver, params.braid, &mut seed.stream("braid"));
    let tiles = carver.tiles;
    let corner = Cell { x: 0, y: 0 }.tile();
    let (start, exit) = match params.ends {
        Ends::Corners => (corner, Cell { x: params.width - 1, y: params.height - 1 }.tile()),
        // In a tree, the farthest cell from anywhere is an end of the longest route.
        Ends::Farthest => {
            let start = Distances::measure(&tiles, corner).farthest();
            (start, Distances::measure(&tiles, start).farthest())
        }
    };
    Level::bare(seed, tiles, [start, exit], Layout::Maze)
}
