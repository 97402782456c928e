//! The levels that a range of seeds stands for, and the verdict on them.

use rayon::prelude::*;

use super::tally::Tally;
use crate::{
    cli::{
        inputs::Inputs,
        options::{Seeds, progress},
        subject::Subject,
    },
    config::condition::Condition,
    content::floor::{FloorPlan, level_seed},
    levels::{
        Level, Recipe, Scene, Seed,
        check::{check, check_spawns},
        figures::figures,
        minefield::NoFairBoard,
    },
};

/// One level for each seed: a scene's, or one floor of each seed's run.
pub(super) struct Series {
    /// Of any seed: only the seed and the boss differ between them.
    pub(super) plan: FloorPlan,
    subject: Subject,
    pub(super) scene: Scene,
}

impl Series {
    pub(super) fn new(inputs: &Inputs, subject: Subject) -> Self {
        let plan = subject.plan(&inputs.config, &inputs.content, &Seed::new(0));
        Self { plan, subject, scene: subject.scene(&inputs.config) }
    }

    /// The floor's number from 1, and its entry in `run.floors`.
    pub(super) fn floor(&self) -> Option<(usize, &str)> {
        let Subject::Floor(floor) = self.subject else { return None };
        Some((floor + 1, self.plan.config.run.floors[floor].name()))
    }

    pub(super) fn level_seed(&self, seed: u64) -> Seed {
        match self.subject {
            Subject::Scene(_) => Seed::new(seed),
            Subject::Floor(floor) => level_seed(&self.plan.config, &Seed::new(seed), floor),
        }
    }

    pub(super) fn generate(&self, seed: u64) -> Result<Level, NoFairBoard> {
        self.plan.recipe.generate(&self.plan.furniture, &self.level_seed(seed))
    }

    /// Every promise of the level, and of what play puts into it.
    pub(super) fn check(&self, level: &Level) -> Result<(), String> {
        check(level, &self.plan.recipe)?;
        // A maze has nothing that its monsters could be put into by mistake, and may be vast.
        level.dungeon().map_or(Ok(()), |_| check_spawns(level, &self.plan.stock.spawns(level)))
    }

    /// The command that opens this level in free play, or prints an arena.
    pub(super) fn command(&self, seed: u64) -> String {
        match self.floor() {
            Some((floor, _)) if self.plan.recipe == Recipe::Arena => {
                format!("deepwarren generate run --floor {floor} --seed {seed}")
            }
            _ => self.plan.config.command(self.scene, &self.level_seed(seed)),
        }
    }

    /// Generates, checks and measures every seed, on all cores.
    pub(super) fn judge(&self, seeds: Seeds, conditions: &[Condition]) -> Tally {
        let bar = progress(&seeds);
        let add = |mut tally: Tally, seed: u64| {
            let level = self.generate(seed).map_err(|error| error.to_string());
            let level = level.and_then(|level| self.check(&level).map(|()| level));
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
