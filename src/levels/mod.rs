//! Level generation and rules: plain Rust with no Bevy, no I/O and no clock.

pub(crate) mod check;
pub(crate) mod dungeon;
pub(crate) mod figures;
pub(crate) mod grid;
pub(crate) mod id;
pub(crate) mod maze;
pub(crate) mod minefield;
mod seed;
pub(crate) mod stock;
pub(crate) mod weathering;

use dungeon::{Dungeon, DungeonParams, Lock};
use grid::{Distances, Pos, Tiles};
use maze::MazeParams;
use minefield::{Minefield, MinefieldParams, NoFairBoard};
pub use seed::Seed;
pub(crate) use seed::{Dice, scramble};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

/// The kinds of level.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Scene {
    /// Rooms joined by corridors.
    Dungeon,
    /// A maze of one-tile passages.
    Maze,
    /// A hall whose floor is a minesweeper board.
    Minefield,
}

impl Scene {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

/// Everything but the seed that decides a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Recipe {
    Dungeon(DungeonParams),
    Maze(MazeParams),
    Minefield(MinefieldParams),
}

impl Recipe {
    pub(crate) fn generate(&self, seed: &Seed) -> Result<Level, NoFairBoard> {
        match self {
            Self::Dungeon(params) => Ok(dungeon::generate(params, seed)),
            Self::Maze(params) => Ok(maze::generate(params, seed, &mut ())),
            Self::Minefield(params) => minefield::generate(params, seed),
        }
    }
}

/// A finished level: tiles, a start, an exit, and what is particular to its scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub(crate) seed: Seed,
    pub(crate) tiles: Tiles,
    pub(crate) start: Pos,
    pub(crate) exit: Pos,
    pub(crate) layout: Layout,
}

/// How a saved run holds a [`Level`], for `#[serde(with)]`. It is no part of the public API.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Level")]
pub(crate) struct StoredLevel {
    seed: Seed,
    tiles: Tiles,
    start: Pos,
    exit: Pos,
    layout: Layout,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Layout {
    Dungeon(Dungeon),
    Maze,
    Minefield(Minefield),
}

impl Level {
    /// Which kind of level this is.
    pub fn scene(&self) -> Scene {
        match self.layout {
            Layout::Dungeon(_) => Scene::Dungeon,
            Layout::Maze => Scene::Maze,
            Layout::Minefield(_) => Scene::Minefield,
        }
    }

    /// Width in tiles, outer wall included.
    pub fn width(&self) -> i32 {
        self.tiles.width()
    }

    /// Height in tiles, outer wall included.
    pub fn height(&self) -> i32 {
        self.tiles.height()
    }

    /// Whether a tile can be walked on. Everything outside the level is solid.
    pub fn is_floor(&self, pos: Pos) -> bool {
        self.tiles.is_floor(pos)
    }

    /// The tile that the player starts on.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The tile of the stairs, or of a maze's goal.
    pub fn exit(&self) -> Pos {
        self.exit
    }

    /// A shortest walk from the start to the exit, both included, as if every door stood open.
    pub fn route(&self) -> Vec<Pos> {
        Distances::measure(&self.tiles, self.exit).route_from(self.start)
    }

    pub(crate) fn dungeon(&self) -> Option<&Dungeon> {
        match &self.layout {
            Layout::Dungeon(dungeon) => Some(dungeon),
            _ => None,
        }
    }

    pub(crate) fn minefield(&self) -> Option<&Minefield> {
        match &self.layout {
            Layout::Minefield(minefield) => Some(minefield),
            _ => None,
        }
    }

    /// The doors, in an order in which they can be opened.
    pub(crate) fn locks(&self) -> &[Lock] {
        self.dungeon().map_or(&[], |dungeon| &dungeon.locks)
    }
}
