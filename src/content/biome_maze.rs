//! The `[maze]` section of a biome's file: the maze that a run has there.

use super::reader::Reader;
use crate::{
    config::Config,
    levels::{Scene, maze::Algorithm},
};

/// The fewest cells along a side of a biome's maze.
const LEAST_CELLS: i32 = 6;

/// Each field but `size` stands for the config key of its name.
#[derive(Clone, Copy)]
pub(crate) struct BiomeMaze {
    algorithm: Algorithm,
    braid: f64,
    passage_width: i32,
    clearings: i32,
    wall_blows: i32,
    hunter_seconds: f64,
    /// The cells along each side, as a share of the floor's.
    size: f64,
}

impl BiomeMaze {
    pub(super) fn read(keys: &mut Reader) -> Self {
        Self {
            algorithm: keys.choice("algorithm", "dfs"),
            braid: keys.number("braid", 0.0..=1.0, Some(0.5)).into(),
            passage_width: keys.whole("passage_width", 1..=3, Some(2)),
            clearings: keys.whole("clearings", 0..=64, Some(3)),
            wall_blows: keys.whole("wall_blows", 0..=20, Some(4)),
            hunter_seconds: keys.number("hunter_seconds", 0.0..=600.0, Some(12.0)).into(),
            size: keys.number("size", 0.25..=1.0, Some(1.0)).into(),
        }
    }

    /// Gives a floor's config this maze. A key that the config has changed from its default stays.
    pub(super) fn apply_to(&self, config: &mut Config) {
        fn replace_default<T: PartialEq>(value: &mut T, default: T, own: T) {
            if *value == default {
                *value = own;
            }
        }
        let (defaults, before) = (Config::of_version(config.version), config.maze.clone());
        let (maze, fight) = (&mut config.maze, &mut config.maze_fight);
        replace_default(&mut maze.algorithm, defaults.maze.algorithm, self.algorithm);
        replace_default(&mut maze.braid, defaults.maze.braid, self.braid);
        replace_default(&mut maze.passage_width, defaults.maze.passage_width, self.passage_width);
        replace_default(&mut maze.clearings, defaults.maze.clearings, self.clearings);
        replace_default(&mut fight.wall_blows, defaults.maze_fight.wall_blows, self.wall_blows);
        replace_default(
            &mut fight.hunter_seconds,
            defaults.maze_fight.hunter_seconds,
            self.hunter_seconds,
        );
        if maze.mask.is_none() {
            for side in [&mut maze.width, &mut maze.height] {
                *side = ((f64::from(*side) * self.size).round() as i32).max(LEAST_CELLS.min(*side));
            }
        }
        // The largest mazes can be played only with their narrow passages.
        if config.check_playable(Scene::Maze, []).is_err() {
            config.maze.passage_width = before.passage_width;
        }
    }
}
