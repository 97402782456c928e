//! Everything that decides one floor of a run, or a level on its own. Play and export both start from it.

use super::Content;
use crate::{
    config::{Config, ConfigError},
    levels::{
        Level, Recipe, Scene, Seed,
        id::{DrawTable, Id},
        stock::{Item, Spawn, stock},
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

    /// A level outside any run: unscaled, and with no boss.
    pub(crate) fn alone(config: &Config, content: &Content, seed: &Seed, scene: Scene) -> Self {
        Self {
            config: config.clone(),
            recipe: config.recipe(scene),
            seed: seed.clone(),
            monsters: content.monster_table(),
            boss: None,
        }
    }

    fn scene(&self) -> Scene {
        match self.recipe {
            Recipe::Dungeon(_) => Scene::Dungeon,
            Recipe::Maze(_) => Scene::Maze,
            Recipe::Minefield(_) => Scene::Minefield,
        }
    }

    pub(crate) fn generate(&self) -> Result<Level, ConfigError> {
        self.config.generate(self.scene(), &self.seed)
    }

    /// What play puts into its level, the boss last. `None` if that is too large to play.
    pub(crate) fn spawns(&self, level: &Level) -> Option<Vec<Spawn>> {
        self.config.check_playable(level.scene(), []).ok()?;
        let mut spawns =
            stock(level, &self.config.spawn_rates, &self.monsters, self.boss.is_some());
        spawns.extend(self.boss.clone().map(|boss| (level.exit, Item::Monster(boss))));
        Some(spawns)
    }
}

/// The seed that a floor's level is generated from.
pub(crate) fn level_seed(config: &Config, run_seed: &Seed, floor: usize) -> Seed {
    config.pinned_seed(floor).cloned().unwrap_or_else(|| floor_seed(run_seed, floor))
}

pub(crate) fn floor_seed(run_seed: &Seed, floor: usize) -> Seed {
    run_seed.derive(&format!("floor {floor}"))
}
