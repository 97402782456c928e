//! Mazes, carved straight into the level's tiles by one of several algorithms.
//!
//! A plain maze of w×h cells is 2w + 1 by 2h + 1 tiles: cells lie on odd coordinates, walls between.
//! Its passages are widened last, and `cells.rs` converts between the two.

mod algorithms;
mod braid;
mod carver;
mod cells;
mod clearings;
mod mask;
mod pieces;
mod scaling;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod wide_tests;

use std::sync::Arc;

pub use algorithms::Algorithm;
use carver::Carver;
pub use mask::{Mask, MaskCells};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{
    Layout, Level, Seed,
    grid::{Area, CompactDistances, Pos, Side, Tiles},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MazeParams {
    /// The width in cells. A drawn mask overrides the width and the height. See [`Self::size`].
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) algorithm: Algorithm,
    pub(crate) braid: f64,
    pub(crate) passage_width: i32,
    pub(crate) clearings: i32,
    pub(crate) ends: Ends,
    pub(crate) mask: Option<Mask>,
    pub(crate) mask_cells: MaskCells,
}

impl Default for MazeParams {
    fn default() -> Self {
        Self {
            width: 20,
            height: 12,
            algorithm: Algorithm::Dfs,
            braid: 0.0,
            passage_width: 1,
            clearings: 0,
            ends: Ends::Corners,
            mask: None,
            mask_cells: MaskCells::Dark,
        }
    }
}

impl MazeParams {
    /// The most cells along a side of a plain maze that can be played. Beyond this, its map and
    /// the animation of its carving take too much memory.
    pub(crate) const PLAYABLE: i32 = 512;
    /// The most cells along a side of a plain maze.
    pub(crate) const LARGEST: i32 = 4096;
    pub(crate) const WIDEST_PASSAGE: i32 = 3;
    pub(crate) const MOST_CLEARINGS: i32 = 64;

    /// [`Self::PLAYABLE`] for passages of this width. Memory goes by tiles, not by cells.
    pub(crate) fn most_playable_cells(&self) -> i32 {
        2 * Self::PLAYABLE / (self.passage_width + 1)
    }

    /// [`Self::LARGEST`] for passages of this width.
    pub(crate) fn most_cells(&self) -> i32 {
        2 * Self::LARGEST / (self.passage_width + 1)
    }

    /// Tiles across and down.
    pub(crate) fn size_in_tiles(&self) -> [i32; 2] {
        self.size().map(|cells| cells * (self.passage_width + 1) + 1)
    }

    /// Cells across and down.
    pub(crate) fn size(&self) -> [i32; 2] {
        self.mask.as_ref().and_then(Mask::own_size).unwrap_or([self.width, self.height])
    }

    /// The maze's shape, with floor wherever there is a cell. It is `None` without a mask.
    pub(crate) fn shape(&self) -> Option<Arc<Tiles>> {
        self.mask.as_ref().map(|mask| mask.fitted(self.width, self.height, self.mask_cells))
    }
}

/// What a finished maze has beside its tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Maze {
    pub(crate) passage_width: i32,
    /// The floor of each open room.
    pub(crate) clearings: Vec<Area>,
}

impl Default for Maze {
    fn default() -> Self {
        Self { passage_width: 1, clearings: Vec::new() }
    }
}

/// Where a maze's start and goal go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Ends {
    /// The first cell of the top row, and the last of the bottom one.
    Corners,
    /// The two ends of the longest route.
    Farthest,
}

/// A cell of a maze, as opposed to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Cell {
    /// Its tile in the plain maze.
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
    /// Whether this watcher needs the moves in the order in which the algorithm makes them.
    const MINDS_ORDER: bool = true;

    fn saw(&mut self, step: Move);
}

impl Watcher for () {
    const MINDS_ORDER: bool = false;

    fn saw(&mut self, _: Move) {}
}

impl Watcher for Vec<Move> {
    fn saw(&mut self, step: Move) {
        self.push(step);
    }
}

pub(crate) fn generate(params: &MazeParams, seed: &Seed, watcher: &mut impl Watcher) -> Level {
    let shape = params.shape();
    let mut carver = Carver::new(params.size(), shape.as_deref(), watcher);
    params.algorithm.carve(&mut carver, &mut seed.stream("carve_maze"));
    braid::braid(&mut carver, params.braid, &mut seed.stream("braid"));
    let ends = choose_ends(&carver.tiles, params.ends);
    let mut maze = Maze { passage_width: params.passage_width, clearings: Vec::new() };
    if params.clearings > 0 {
        let (count, dice) = (params.clearings as usize, &mut seed.stream("clearings"));
        clearings::open_clearings(&mut carver, &mut maze, ends, count, dice);
    }
    let tiles = if maze.passage_width == 1 { carver.tiles } else { maze.widened(&carver.tiles) };
    Level::bare(seed, tiles, ends.map(|end| maze.tiles_of(end).centre()), Layout::Maze(maze))
}

/// The start and the goal of a plain maze.
fn choose_ends(tiles: &Tiles, ends: Ends) -> [Pos; 2] {
    let [corner, opposite] = tiles.first_and_last_floor();
    match ends {
        Ends::Corners => [corner, opposite],
        // In a tree, the farthest cell from anywhere is an end of the longest route.
        Ends::Farthest => {
            let start = CompactDistances::to(tiles, corner).farthest;
            [start, CompactDistances::to(tiles, start).farthest]
        }
    }
}
