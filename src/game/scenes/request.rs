//! What the session asks the scenes to build.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    background_build::{BackgroundBuild, BuildsInBackground, start_background_build},
    restore::SavedFloor,
};
use crate::{
    game::{
        core::{
            level::LevelRole,
            notices::{Notice, Notices},
            rules::ActiveConfig,
        },
        plugin::{Blueprint, BuildLevel, CurrentLevel, LevelFailed},
        sim::hero::inventory::Inventory,
    },
    levels::{
        Recipe, Seed,
        furniture::{Furniture, gallery::gallery, map::RoomMap},
        id::Id,
        maze,
        stock::Stock,
    },
};

const MOST_TILES_IN_A_FRAME: i32 = 10_000;
/// The most tiles that are built within one frame while a slider is held. A longer frame is then
/// better than a progress bar, since each move of the slider cancels the task.
const MOST_TILES_IN_A_DRAG: i32 = 20_000;

/// Everything that decides what gets built. The level is rebuilt when this changes.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct LevelRequest {
    pub(crate) recipe: Recipe,
    pub(crate) seed: Seed,
    pub(crate) role: LevelRole,
    pub(crate) furniture: Arc<Furniture>,
    pub(crate) stock: Stock,
    /// A room map to show in place of the recipe's level, and the longest side of a room. The map
    /// is shown in every way that it fits rooms up to that size.
    pub(crate) shown_map: Option<(Arc<RoomMap>, i32)>,
    /// The id of the hero's class.
    pub(crate) hero: Id,
    /// What the hero enters with.
    pub(crate) inventory: Inventory,
    /// Hearts that the hero lacks on entering.
    pub(crate) wounds: u32,
    /// Whether the hero comes down from another floor, which some relics answer.
    pub(crate) is_arriving: bool,
    /// The index of the way down that led here.
    pub(crate) way: usize,
    /// A counter that is raised to have the same level built again.
    pub(crate) attempt: u32,
}

impl LevelRequest {
    /// Whether the level is too large to build within a frame.
    pub(crate) fn is_large(&self) -> bool {
        self.has_more_tiles_than(MOST_TILES_IN_A_FRAME)
    }

    fn has_more_tiles_than(&self, most: i32) -> bool {
        let (_, tiles) = self.recipe.extent();
        self.shown_map.is_none() && tiles.is_some_and(|[width, height]| width * height > most)
    }

    /// Whether the level is too slow to build in every frame while a slider is dragged.
    pub(crate) fn is_slow(&self) -> bool {
        match &self.recipe {
            Recipe::Dungeon(dungeon) => dungeon.width * dungeon.height > 40_000,
            Recipe::Planned(dungeon, _) => {
                dungeon.width * dungeon.height > 40_000 || dungeon.rooms > 50
            }
            Recipe::Drawn(_) | Recipe::Arena | Recipe::SmallFloor => false,
            Recipe::Maze(maze) => maze.size_in_tiles().iter().product::<i32>() > 201 * 201,
            Recipe::Minefield(board) => board.width * board.height > 500,
        }
    }
}

/// Whether a slider of the workshop is held.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Dragging(pub(crate) bool);

/// Hands the request to the plugin.
pub(crate) fn build_requested_level(
    mut commands: Commands,
    request: Res<LevelRequest>,
    saved: Option<Res<SavedFloor>>,
    config: Res<ActiveConfig>,
    dragging: Res<Dragging>,
    in_background: Option<Res<BuildsInBackground>>,
) {
    let LevelRequest { recipe, furniture, seed, role, .. } = request.clone();
    let build: BuildLevel = match (saved, &request.shown_map) {
        (Some(saved), _) => saved.level.clone().into(),
        (None, Some((map, longest_side))) => {
            gallery(map, *longest_side, &seed).in_biome(&furniture).into()
        }
        (None, None) => BuildLevel(Blueprint::Recipe {
            recipe,
            furniture,
            seed,
            // The game has a stock of its own, which becomes entities only near the hero.
            population: default(),
            last_pass: if let LevelRole::Preview(pass) = role { pass } else { None },
            // Under a moving slider the carving would never get past its start.
            keeps_moves: role == LevelRole::Free && config.carve_seconds > 0.0 && !dragging.0,
        }),
    };
    commands.remove_resource::<BackgroundBuild>();
    let most = if dragging.0 { MOST_TILES_IN_A_DRAG } else { MOST_TILES_IN_A_FRAME };
    if in_background.is_some() && request.has_more_tiles_than(most) {
        commands.queue(|world: &mut World| start_background_build(world, build));
    } else {
        commands.trigger(build);
    }
}

/// Makes a maze if the requested level failed, because the game needs a level to show.
pub(super) fn fall_back_on_a_maze(
    mut commands: Commands,
    mut failed: MessageReader<LevelFailed>,
    request: Res<LevelRequest>,
    mut notices: ResMut<Notices>,
) {
    if let Some(LevelFailed { error }) = failed.read().last() {
        warn!("{error}");
        notices.alert(Notice::MazeInstead { error: error.to_string() });
        let maze = maze::generate(&default(), &request.seed, &mut ()).in_biome(&request.furniture);
        commands.insert_resource(CurrentLevel::new(maze, Vec::new()));
    }
}
