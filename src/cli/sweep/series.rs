//! The levels that a range of seeds stands for, and the verdict on them.

use std::{borrow::Cow, sync::Arc};

use rayon::prelude::*;

use super::tally::Tally;
use crate::{
    cli::{
        inputs::Inputs,
        options::{Seeds, progress},
        subject::Subject,
    },
    config::{Config, condition::Condition},
    content::{
        Content,
        floor::{FloorPlan, level_seed},
    },
    levels::{
        Level, Recipe, Scene, Seed,
        check::{check, check_spawns},
        figures::figures,
        minefield::NoFairBoard,
    },
};

/// One level for each seed: a scene's, or one floor of each seed's run.
pub(super) struct Series {
    config: Config,
    content: Arc<Content>,
    subject: Subject,
    /// The plan for seed 0. A scene's plans differ only in their seed, so this one serves for all.
    /// A floor's plan depends on each seed's way down.
    plan: FloorPlan,
    pub(super) scene: Scene,
    /// The flags that give the series' config again.
    flags: String,
}

impl Series {
    pub(super) fn new(inputs: &Inputs, subject: Subject) -> Self {
        let plan = subject.plan(&inputs.config, &inputs.content, &Seed::new(0));
        Self {
            config: inputs.config.clone(),
            content: inputs.content.clone(),
            plan,
            subject,
            scene: subject.scene(&inputs.config),
            flags: inputs.flags.clone(),
        }
    }

    /// The floor's number from 1, and its entry in `run.floors`.
    pub(super) fn floor(&self) -> Option<(usize, &str)> {
        let Subject::Floor { floor, .. } = self.subject else { return None };
        Some((floor + 1, self.plan.config.run.floors[floor].name()))
    }

    pub(super) fn level_seed(&self, seed: u64) -> Seed {
        match self.subject {
            Subject::Scene(_) => Seed::new(seed),
            Subject::Floor { floor, .. } => level_seed(&self.plan.config, &Seed::new(seed), floor),
        }
    }

    /// The plan of the level with this seed. A scene shares one plan among all seeds, so the plan's
    /// own `seed` must not be used.
    pub(super) fn plan(&self, seed: u64) -> Cow<'_, FloorPlan> {
        match self.subject {
            Subject::Scene(_) => Cow::Borrowed(&self.plan),
            floor => Cow::Owned(floor.plan(&self.config, &self.content, &Seed::new(seed))),
        }
    }

    pub(super) fn generate(&self, plan: &FloorPlan, seed: u64) -> Result<Level, NoFairBoard> {
        plan.recipe.generate(&plan.furniture, &self.level_seed(seed))
    }

    /// Checks every promise of the level, and of what play puts into it.
    pub(super) fn check(plan: &FloorPlan, level: &Level) -> Result<(), String> {
        check(level, &plan.recipe)?;
        // A maze has nothing that its monsters could be put into by mistake, and may be vast.
        level.dungeon().map_or(Ok(()), |_| check_spawns(level, &plan.stock.spawns(level)))
    }

    /// The command that opens this level in free play, or prints an arena.
    pub(super) fn command(&self, seed: u64) -> String {
        match self.floor() {
            Some((floor, _)) if self.plan.recipe == Recipe::Arena => {
                format!("deepwarren generate run --floor {floor} --seed {seed}{}", self.flags)
            }
            _ => self.plan(seed).config.command(self.scene, &self.level_seed(seed)),
        }
    }

    /// Generates, checks and measures every seed, on all cores.
    pub(super) fn judge(&self, seeds: Seeds, conditions: &[Condition]) -> Tally {
        let bar = progress(&seeds);
        let add = |mut tally: Tally, seed: u64| {
            let plan = self.plan(seed);
            let level = self.generate(&plan, seed).map_err(|error| error.to_string());
            let level = level.and_then(|level| Self::check(&plan, &level).map(|()| level));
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
