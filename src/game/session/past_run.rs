//! A run that has ended: how it went, its score, and a line to share.

use std::{
    fmt,
    time::{Duration, UNIX_EPOCH},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::{difficulty::Difficulty, run::Run};
use crate::{game::sim::run_stats::RunStats, levels::Seed};

/// Points for each floor left behind, boss, monster, coin found and win.
const FLOOR: u32 = 200;
const BOSS: u32 = 300;
const MONSTER: u32 = 10;
const COIN: u32 = 2;
const WIN: u32 = 2000;
/// A win also scores a point for each second by which it beats this.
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

/// As in `2024-02-29`.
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
    /// Slain by the monster or the hazard with this name.
    Slain(String),
    Abandoned,
}

/// It holds names and not ids, because the mods that it was played with may be gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastRun {
    pub(crate) seed: Seed,
    pub(crate) day: Day,
    pub(crate) is_daily: bool,
    pub(crate) difficulty: Difficulty,
    /// A link gave its seed or some of its keys.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_from_link: bool,
    pub(crate) weapon: String,
    pub(crate) outcome: RunOutcome,
    /// Counted from 1.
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
            weapon: run.content.weapons[&run.inventory.weapon].name.clone(),
            outcome,
            floor: run.floor + 1,
            floors: run.floors(),
            seconds: stats.seconds,
            score: counts.into_iter().fold(for_winning, |score, (count, points)| {
                score.saturating_add(count.saturating_mul(points))
            }),
        }
    }

    /// As in `fell on floor 3 of 9 to Brood Mother`.
    pub(crate) fn fate(&self) -> String {
        let Self { floor, floors, .. } = self;
        match &self.outcome {
            RunOutcome::Won => "took the crown".to_owned(),
            RunOutcome::Slain(killer) => format!("fell on floor {floor} of {floors} to {killer}"),
            RunOutcome::Abandoned => format!("gave up on floor {floor} of {floors}"),
        }
    }

    pub(crate) fn line_to_share(&self, streak: usize) -> String {
        format!(
            "Deepwarren {}: {} points, {}. {}, streak {streak}.",
            self.day,
            self.score,
            self.fate(),
            self.weapon
        )
    }
}
