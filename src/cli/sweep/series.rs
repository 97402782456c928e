//! The levels that a range of seeds stands for, and the verdict on them.

use rayon::prelude::*;

use super::tally::Tally;
use crate::{
    cli::{
        options::{Seeds, progress},
        subject::Subject,
    },
    config::{Config, ConfigError, condition::Condition},
    content::floor::level_seed,
    levels::{Level, Recipe, Scene, Seed, check::check, figures::figures},
};

/// One level for each seed: a scene's, or one floor of each seed's run.
pub(super) struct Series {
    /// Scaled to the floor, if there is one.
    config: Config,
    subject: Subject,
    pub(super) scene: Scene,
}

impl Series {
    pub(super) fn new(config: &Config, subject: Subject) -> Self {
        let scaled = match subject {
            Subject::Scene(_) => config.clone(),
            Subject::Floor(floor) => config.at_depth(floor),
        };
        Self { config: scaled, subject, scene: subject.scene(config) }
    }

    /// The floor's number from 1, and its entry in `run.floors`.
    pub(super) fn floor(&self) -> Option<(usize, &str)> {
        let Subject::Floor(floor) = self.subject else { return None };
        Some((floor + 1, self.config.run.floors[floor].name()))
    }

    pub(super) fn recipe(&self) -> Recipe {
        self.config.recipe(self.scene)
    }

    pub(super) fn level_seed(&self, seed: u64) -> Seed {
        match self.subject {
            Subject::Scene(_) => Seed::new(seed),
            Subject::Floor(floor) => level_seed(&self.config, &Seed::new(seed), floor),
        }
    }

    pub(super) fn generate(&self, seed: u64) -> Result<Level, ConfigError> {
        self.config.generate(self.scene, &self.level_seed(seed))
    }

    /// The command that opens this level in free play.
    pub(super) fn command(&self, seed: u64) -> String {
        self.config.command(self.scene, &self.level_seed(seed))
    }

    /// Generates, checks and measures every seed, on all cores.
    pub(super) fn judge(&self, seeds: Seeds, conditions: &[Condition]) -> Tally {
        let (bar, recipe) = (progress(&seeds), self.recipe());
        let add = |mut tally: Tally, seed: u64| {
            let level = recipe.generate(&self.level_seed(seed)).map_err(|error| error.to_string());
            let level = level.and_then(|level| check(&level, &recipe).map(|()| level));
            let matches = |level: &Level| conditions.iter().all(|condition| condition.holds(level));
            if !conditions.is_empty() && level.as_ref().is_ok_and(matches) {
                tally.matches.insert(seed);
            }
            bar.inc(1);
            tally.with(seed, level.map(|level| figures(&level)))
        };
        let tally =
            seeds.into_par_iter().fold(Tally::default, add).reduce(Tally::default, Tally::merge);
        bar.finish_and_clear();
        tally
    }
}
