//! Everything that decides one floor of a run. Play and export both start from it.

use super::Content;
use crate::{
    config::Config,
    levels::{
        Recipe, Seed,
        id::{DrawTable, Id},
    },
};

pub(crate) struct FloorPlan {
    /// The run's, scaled to this floor.
    pub(crate) config: Config,
    pub(crate) recipe: Recipe,
    pub(crate) seed: Seed,
    pub(crate) monsters: DrawTable,
    /// It guards the last floor's exit.
    pub(crate) boss: Option<Id>,
}

impl FloorPlan {
    /// The floor is counted from 0.
    pub(crate) fn new(config: &Config, content: &Content, run_seed: &Seed, floor: usize) -> Self {
        let (config, seed) = (config.at_depth(floor), level_seed(config, run_seed, floor));
        let is_last = floor + 1 == config.run.floors.len();
        Self {
            recipe: config.recipe(config.floor_scene(floor)),
            monsters: content.monster_table(),
            boss: content.boss_table().draw(&mut seed.stream("boss")).filter(|_| is_last),
            config,
            seed,
        }
    }
}

/// The seed that a floor's level is generated from.
pub(crate) fn level_seed(config: &Config, run_seed: &Seed, floor: usize) -> Seed {
    config.pinned_seed(floor).cloned().unwrap_or_else(|| floor_seed(run_seed, floor))
}

pub(crate) fn floor_seed(run_seed: &Seed, floor: usize) -> Seed {
    run_seed.derive(&format!("floor {floor}"))
}
