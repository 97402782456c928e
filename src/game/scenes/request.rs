//! What the session asks the scenes to build.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{core::level::LevelRole, sim::progress::Progress},
    levels::{
        Recipe, Seed,
        furniture::{Furniture, map::RoomMap},
        stock::Stock,
    },
};

/// Everything that decides what gets built. The level is rebuilt when this changes.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct LevelRequest {
    pub(crate) recipe: Recipe,
    pub(crate) seed: Seed,
    pub(crate) role: LevelRole,
    pub(crate) furniture: Arc<Furniture>,
    pub(crate) stock: Stock,
    /// It is shown in all its fits, up to rooms with this side, in place of the recipe's level.
    pub(crate) shown_map: Option<(Arc<RoomMap>, i32)>,
    /// The hero starts afresh with this, or else carries on with what the last floor left.
    pub(crate) fresh_start: Option<Progress>,
    pub(crate) wounds: u32,
    /// The index of the way down that led here.
    pub(crate) way: usize,
    /// Goes up to have the same level built afresh.
    pub(crate) attempt: u32,
}

impl LevelRequest {
    /// Too slow to build in every frame of a drag.
    pub(crate) fn is_slow(&self) -> bool {
        match &self.recipe {
            Recipe::Dungeon(dungeon) => dungeon.width * dungeon.height > 40_000,
            Recipe::Arena => false,
            Recipe::Maze(maze) => maze.size().iter().product::<i32>() > 10_000,
            Recipe::Minefield(board) => board.width * board.height > 500,
        }
    }
}

/// Whether a slider of the workshop is held.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Dragging(pub(crate) bool);
