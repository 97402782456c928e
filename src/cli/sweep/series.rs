//! The levels that a range of seeds stands for, and the verdict on them.

use std::sync::Arc;

use rayon::prelude::*;
use strum::IntoEnumIterator;

use super::tally::Tally;
use crate::{
    cli::{
        inputs::Inputs,
        options::{Seeds, progress},
        subject::{Subject, follow},
    },
    config::{Config, ConfigError, condition::Condition},
    content::{Content, descent::Descent, floor::FloorPlan, way::FloorKind},
    levels::{
        Level, Recipe, Scene, Seed,
        check::{check, check_spawns},
        figures::figures,
        minefield::NoFairBoard,
    },
};

/// The levels of one scene, or the floors of one kind at one depth of each seed's run.
#[derive(Clone)]
pub(super) struct Series {
    config: Config,
    content: Arc<Content>,
    source: Source,
    pub(super) scene: Scene,
    /// The flags that give the series' config again.
    flags: String,
}

#[derive(Clone)]
enum Source {
    /// A scene's plans differ only in their seed, so one serves for all.
    Scene(Arc<FloorPlan>),
    /// Without `choices`, it is every branch of the kind.
    Floor { floor: usize, kind: FloorKind, choices: Option<Vec<usize>> },
}

/// One level of a series.
pub(super) struct Planned {
    /// A scene shares one plan among all seeds, so the plan's own `seed` must not be used.
    pub(super) plan: Arc<FloorPlan>,
    pub(super) seed: Seed,
    /// The ways that lead to it, counted from 0.
    choices: Vec<usize>,
}

impl Planned {
    pub(super) fn generate(&self) -> Result<Level, NoFairBoard> {
        self.plan.recipe.generate(&self.plan.furniture, &self.seed)
    }

    /// Checks every promise of the level, and of what play puts into it.
    pub(super) fn check(&self, level: &Level) -> Result<(), String> {
        check(level, &self.plan.recipe)?;
        // A maze has nothing that its monsters could be put into by mistake, and may be vast.
        // A level file puts its things where it likes.
        let generated = level.dungeon().filter(|_| self.plan.stock.drawn.is_none());
        generated.map_or(Ok(()), |_| check_spawns(level, &self.plan.stock.spawns(level)))
    }
}

impl Series {
    /// A series for each kind of level that the subject is in any of these seeds.
    pub(super) fn all_of(
        Inputs { config, content, flags, .. }: &Inputs,
        subject: &Subject,
        is_every_branch: bool,
        seeds: &Seeds,
    ) -> Result<Vec<Self>, ConfigError> {
        let series = |source, scene| Self {
            config: config.clone(),
            content: content.clone(),
            source,
            scene,
            flags: flags.clone(),
        };
        let (floor, choices) = match subject {
            Subject::Scene(_) | Subject::Level(_) => {
                let plan = subject.plan(config, content, &Seed::new(0))?;
                let (scene, _) = plan.recipe.extent();
                return Ok(vec![series(Source::Scene(Arc::new(plan)), scene)]);
            }
            Subject::Floor { floor, choices } => (*floor, (!is_every_branch).then_some(choices)),
        };
        let kinds_in = |seed: u64| {
            let descent = Descent::new(config, content, &Seed::new(seed));
            let indices = branches(&descent, floor, choices)?;
            let bit = |index| 1_u8 << descent.branch(floor, index).kind as u8;
            Ok::<_, ConfigError>(indices.into_iter().map(bit).fold(0, |all, bit| all | bit))
        };
        let met = seeds.clone().into_par_iter().map(kinds_in).try_reduce(|| 0, |a, b| Ok(a | b))?;
        let kinds = FloorKind::iter().filter(|&kind| met & (1 << kind as u8) != 0);
        let of_kind =
            |kind| series(Source::Floor { floor, kind, choices: choices.cloned() }, kind.scene());
        Ok(kinds.map(of_kind).collect())
    }

    /// The floor's number from 1, and its entry in `run.floors` or else its kind.
    pub(super) fn floor(&self) -> Option<(usize, &str)> {
        let Source::Floor { floor, kind, .. } = self.source else { return None };
        let listed = &self.config.run.floors;
        Some((floor + 1, if listed.is_given { listed[floor].name() } else { kind.name() }))
    }

    /// The levels of one seed. A run may have none of the series' kind at its depth, or several.
    pub(super) fn levels(&self, seed: u64) -> Vec<Planned> {
        let (Self { config, content, .. }, seed) = (self, Seed::new(seed));
        let (floor, kind, choices) = match &self.source {
            Source::Scene(plan) => {
                return vec![Planned { plan: plan.clone(), seed, choices: Vec::new() }];
            }
            Source::Floor { floor, kind, choices } => (*floor, *kind, choices.as_ref()),
        };
        let descent = Descent::new(config, content, &seed);
        let planned = |index: usize| {
            let plan = Arc::new(FloorPlan::on(&descent, config, content, &seed, floor, index));
            Planned { seed: plan.seed.clone(), plan, choices: descent.choices_to(floor, index) }
        };
        let indices =
            branches(&descent, floor, choices).expect("the ways were followed for every seed");
        let of_kind =
            indices.into_iter().filter(|&index| descent.branch(floor, index).kind == kind);
        of_kind.map(planned).collect()
    }

    /// The command that opens this seed's failed level in free play, or prints it if no scene can.
    pub(super) fn command(&self, seed: u64) -> String {
        let mut levels = self.levels(seed);
        levels.sort_by_cached_key(|it| it.generate().is_ok_and(|level| it.check(&level).is_ok()));
        let Planned { plan, seed: level_seed, choices } = &levels[0];
        match self.floor() {
            Some((floor, _)) if matches!(plan.recipe, Recipe::Arena | Recipe::SmallFloor) => {
                let ways: Vec<_> = choices.iter().map(|choice| (choice + 1).to_string()).collect();
                let has_ways = choices.iter().any(|&choice| choice > 0);
                let ways =
                    if has_ways { format!(" --ways {}", ways.join(",")) } else { String::new() };
                format!("deepwarren generate run --floor {floor}{ways} --seed {seed}{}", self.flags)
            }
            _ => plan.config.command(self.scene, level_seed),
        }
    }

    /// Generates, checks and measures every seed, on all cores.
    pub(super) fn judge(&self, seeds: Seeds, conditions: &[Condition]) -> Tally {
        let bar = progress(&seeds);
        let add = |mut tally: Tally, seed: u64| {
            for planned in self.levels(seed) {
                let level = planned.generate().map_err(|error| error.to_string());
                let level = level.and_then(|level| planned.check(&level).map(|()| level));
                let matches =
                    |level: &Level| conditions.iter().all(|condition| condition.holds(level));
                if !conditions.is_empty() && level.as_ref().is_ok_and(matches) {
                    tally.matches.insert(seed);
                }
                tally = tally.with(seed, level.map(|level| figures(&level)));
            }
            bar.inc(1);
            tally
        };
        let tally =
            seeds.into_par_iter().fold(Tally::default, add).reduce(Tally::default, Tally::merge);
        bar.finish_and_clear();
        tally
    }
}

/// The indices of the branches that these choices lead to. Without choices they are all of the floor's.
fn branches(
    descent: &Descent,
    floor: usize,
    choices: Option<&Vec<usize>>,
) -> Result<Vec<usize>, ConfigError> {
    match choices {
        Some(choices) => Ok(vec![follow(descent, choices, floor)?]),
        None => Ok((0..descent.rows[floor].branches.len()).collect()),
    }
}
