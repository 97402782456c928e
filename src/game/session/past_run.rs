//! A run that has ended: how it went, its score, and a line to share.

use std::{
    fmt,
    time::{Duration, UNIX_EPOCH},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::{difficulty::Difficulty, run::Run};
use crate::{
    content::{
        Category,
        phrase::{Phrase, phrase},
    },
    game::sim::run_stats::RunStats,
    levels::{Seed, id::Id},
};

/// Points for each floor left behind, boss, monster, coin found and win.
const FLOOR: u32 = 200;
const BOSS: u32 = 300;
const MONSTER: u32 = 10;
const COIN: u32 = 2;
const WIN: u32 = 2000;
/// A win also scores a point for each second by which it is faster than this time.
const PAR_SECONDS: f64 = 1800.0;

/// Whole days since 1970 began, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(u16);

impl Day {
    const SECONDS: u64 = 24 * 60 * 60;

    pub(crate) fn of(time: SystemTime) -> Self {
        Self(
            (time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
                / Self::SECONDS)
                .try_into()
                .unwrap_or(u16::MAX),
        )
    }

    pub(crate) fn today() -> Self {
        Self::of(SystemTime::now())
    }

    pub(super) fn before(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

/// Writes the date, as in `2024-02-29`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noon =
            UNIX_EPOCH + Duration::from_secs(u64::from(self.0) * Self::SECONDS + Self::SECONDS / 2);
        f.write_str(&humantime::format_rfc3339_seconds(noon).to_string()[..10])
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RunOutcome {
    Won,
    Slain(Killer),
    Abandoned,
}

/// What took the hero's last heart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Killer {
    Monster(NamedContent),
    Mine,
    Barrel,
    Spikes,
    Fire,
    Pit,
    CaveIn,
    Unknown,
}

impl Killer {
    pub(crate) fn name(&self) -> Phrase {
        match self {
            Self::Monster(monster) => monster.name(Category::Monsters),
            Self::Mine => phrase!("killer-mine"),
            Self::Barrel => phrase!("killer-barrel"),
            Self::Spikes => phrase!("killer-spikes"),
            Self::Fire => phrase!("killer-fire"),
            Self::Pit => phrase!("killer-pit"),
            Self::CaveIn => phrase!("killer-cave-in"),
            Self::Unknown => phrase!("killer-unknown"),
        }
    }
}

/// A hero, a challenge, a monster or a weapon of a past run. It keeps the name from its file, because the mod that the
/// run was played with may be gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NamedContent {
    /// `None` if only the name is known.
    pub(super) id: Option<Id>,
    name: String,
}

impl NamedContent {
    pub(super) fn new(id: &Id, name: &str) -> Self {
        Self { id: Some(id.clone()), name: name.to_owned() }
    }

    pub(crate) fn name(&self, category: Category) -> Phrase {
        match &self.id {
            Some(id) => Phrase::name(category, id, &self.name),
            None => self.name.as_str().into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastRun {
    pub(crate) seed: Seed,
    pub(crate) day: Day,
    pub(crate) is_daily: bool,
    pub(crate) difficulty: Difficulty,
    /// Whether a link gave the run's seed or some of its config keys.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_from_link: bool,
    pub(crate) hero: NamedContent,
    pub(crate) challenges: Vec<NamedContent>,
    pub(crate) weapon: NamedContent,
    pub(crate) outcome: RunOutcome,
    /// The floor on which the run ended, counted from 1.
    pub(crate) floor: usize,
    pub(crate) floors: usize,
    pub(crate) seconds: f64,
    pub(crate) score: u32,
}

impl PastRun {
    pub(super) fn of(run: &Run, stats: &RunStats, outcome: RunOutcome) -> Self {
        let is_won = outcome == RunOutcome::Won;
        let for_winning =
            if is_won { WIN + (PAR_SECONDS - stats.seconds).max(0.0) as u32 } else { 0 };
        let weapon = &run.inventory.weapon;
        let challenge = |id| NamedContent::new(id, &run.content.challenges[id].name);
        let counts = [
            (run.floor as u32 + u32::from(is_won), FLOOR),
            (stats.bosses, BOSS),
            (stats.slain, MONSTER),
            (stats.coins_found, COIN),
        ];
        Self {
            seed: run.seed.clone(),
            day: run.first_try_of.unwrap_or_else(Day::today),
            is_daily: run.is_daily,
            difficulty: run.difficulty,
            is_from_link: run.is_from_link,
            hero: NamedContent::new(&run.hero, &run.content.heroes[&run.hero].name),
            challenges: run.challenges.iter().map(challenge).collect(),
            weapon: NamedContent::new(weapon, &run.content.weapons[weapon].name),
            outcome,
            floor: run.floor + 1,
            floors: run.floors(),
            seconds: stats.seconds,
            score: counts.into_iter().fold(for_winning, |score, (count, points)| {
                score.saturating_add(count.saturating_mul(points))
            }),
        }
    }

    /// How the run ended, as in `fell on floor 3 of 9 to Brood Mother`.
    pub(crate) fn fate(&self) -> Phrase {
        let Self { floor, floors, .. } = *self;
        match &self.outcome {
            RunOutcome::Won => phrase!("fate-won"),
            RunOutcome::Slain(killer) => {
                phrase!("fate-slain", floor, floors, killer = killer.name())
            }
            RunOutcome::Abandoned => phrase!("fate-abandoned", floor, floors),
        }
    }

    /// The names of the hero and the challenges, as in `Knight, Fading`.
    pub(crate) fn hero_and_challenges(&self) -> Phrase {
        let challenges = self.challenges.iter().map(|it| it.name(Category::Challenges));
        Phrase::list([self.hero.name(Category::Heroes)].into_iter().chain(challenges))
    }

    pub(crate) fn line_to_share(&self, streak: usize) -> Phrase {
        let (day, weapon) = (self.day.to_string(), self.weapon.name(Category::Weapons));
        let hero = self.hero_and_challenges();
        phrase!("share-line", day, hero, score = self.score, fate = self.fate(), weapon, streak)
    }
}
