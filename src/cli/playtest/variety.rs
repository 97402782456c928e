//! What many runs say about how much they differ, and the course of each one.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use serde_json::{Value, json};

use super::pacing::median;
use crate::game::playtest::{Ending, Report, pacing::FloorVisit};

/// The two shares are means over all pairs of winning runs, so they need two wins.
pub(super) struct Variety {
    shared_relics_percent: Option<u64>,
    differing_floors_percent: Option<u64>,
    relics_at_a_win: Option<u64>,
    /// The median seconds of all fights in which the boss fell.
    boss_seconds: Option<u64>,
}

impl Variety {
    pub(super) fn of(reports: &[&Report]) -> Self {
        let wins: Vec<_> = reports.iter().copied().filter(|it| it.ending == Ending::Won).collect();
        let fights = reports.iter().flat_map(|report| &report.bosses);
        Self {
            shared_relics_percent: mean_percent_of_pairs(&wins, shared_relics),
            differing_floors_percent: mean_percent_of_pairs(&wins, differing_floors),
            relics_at_a_win: median(wins.iter().map(|report| report.relics.len() as f64)),
            boss_seconds: median(fights.filter_map(|(_, seconds)| *seconds)),
        }
    }

    pub(super) fn add_to(&self, summary: &mut Value) {
        summary["wins"] = json!({
            "shared_relics_percent": self.shared_relics_percent,
            "differing_floors_percent": self.differing_floors_percent,
            "median_relics": self.relics_at_a_win,
        });
        summary["median_boss_seconds"] = self.boss_seconds.into();
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for (name, figure, unit) in [
            ("a boss fight, median", self.boss_seconds, " s"),
            ("relics held at a win, median", self.relics_at_a_win, ""),
            ("relics that two wins share", self.shared_relics_percent, "%"),
            ("floors on which two wins differ", self.differing_floors_percent, "%"),
        ] {
            let figure = figure.map_or("none".to_owned(), |figure| format!("{figure}{unit}"));
            writeln!(out, "{name:<32}{figure}")?;
        }
        Ok(())
    }
}

fn mean_percent_of_pairs(runs: &[&Report], share: fn(&Report, &Report) -> f64) -> Option<u64> {
    let (mut sum, mut pairs) = (0.0, 0.0);
    for (index, first) in runs.iter().enumerate() {
        for second in &runs[..index] {
            (sum, pairs) = (sum + share(first, second), pairs + 1.0);
        }
    }
    (pairs > 0.0).then(|| (100.0 * sum / pairs).round() as u64)
}

/// The kinds of relic that both runs hold, as a share of those that each holds on average.
fn shared_relics(first: &Report, second: &Report) -> f64 {
    let shared = first.taken.intersection(&second.taken).count();
    2.0 * shared as f64 / (first.taken.len() + second.taken.len()).max(1) as f64
}

/// The share of floors that differ in kind or in biome. A floor that only one run has differs.
fn differing_floors(first: &Report, second: &Report) -> f64 {
    let floors = first.floors.len().max(second.floors.len());
    let pairs = first.floors.iter().zip(&second.floors);
    let alike = pairs.filter(|(a, b)| a.kind == b.kind && a.biome == b.biome).count();
    (floors - alike) as f64 / floors.max(1) as f64
}

/// The JSON's `runs`: one entry for each seed.
pub(super) fn runs(reports: &BTreeMap<u64, Report>) -> Value {
    let run = |(seed, report): (&u64, &Report)| {
        let floor = |(index, visit): (usize, &FloorVisit)| {
            let wounds = report.wounds.iter().filter(|wound| wound.floor == index + 1);
            json!({
                "kind": <&str>::from(visit.kind), "biome": visit.biome, "boss": visit.boss,
                "seconds": visit.seconds.round() as u64,
                "hearts_lost": wounds.map(|wound| wound.hearts).sum::<u32>(),
            })
        };
        json!({
            "seed": seed.to_string(), "hero": report.hero, "weapon": report.weapon,
            "ending": <&str>::from(report.ending), "relics": report.relics,
            "floors": report.floors.iter().enumerate().map(floor).collect::<Value>(),
        })
    };
    reports.iter().map(run).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content::Content,
        game::playtest::{Wound, pacing::FloorKind},
        levels::id::Id,
    };

    /// A run of a maze and an arena in this biome, whose boss has the biome's name.
    fn run(ending: Ending, biome: &str, relics: &[&str], boss_seconds: Option<f64>) -> Report {
        let (biome, relics) = (Id::new(biome), relics.iter().map(Id::new).collect::<Vec<_>>());
        let maze = FloorVisit { kind: FloorKind::Maze, seconds: 30.4, ..FloorVisit::default() };
        let boss = Some(biome.clone());
        let arena =
            FloorVisit { kind: FloorKind::Arena, biome: biome.clone(), boss, ..maze.clone() };
        Report {
            ending,
            hero: Id::new("scout"),
            floor: 2,
            floors: vec![maze, arena],
            wounds: vec![Wound { floor: 2, cause: biome.clone(), hearts: 3 }],
            bosses: vec![(biome, boss_seconds)],
            taken: relics.iter().cloned().collect(),
            relics,
            ..Report::default()
        }
    }

    #[test]
    fn the_figures_compare_only_wins_and_a_death_on_a_bosss_floor_counts_for_that_boss() {
        let mut in_the_maze = run(Ending::Died, "a", &[], None);
        (in_the_maze.floor, in_the_maze.bosses) = (1, Vec::new());
        in_the_maze.floors.pop();
        let reports = [
            run(Ending::Won, "a", &["p", "q", "q"], Some(50.0)),
            run(Ending::Won, "a", &["p", "r"], Some(60.0)),
            run(Ending::Won, "b", &["s", "t", "t", "t"], Some(90.0)),
            run(Ending::Died, "b", &["p", "q"], None),
            in_the_maze,
        ];
        let (all, mut summary) = (reports.each_ref(), json!({}));
        Variety::of(&all).add_to(&mut summary);
        for table in super::super::balance::tables(&all, 2, &Content::built_in()) {
            table.add_to(&mut summary);
        }
        assert_eq!(
            summary["wins"],
            json!({"shared_relics_percent": 17, "differing_floors_percent": 33, "median_relics": 3})
        );
        assert_eq!(summary["median_boss_seconds"], 60);
        assert_eq!(summary["heroes"], json!({"scout": {"played": 5, "won": 3}}));
        assert_eq!(
            ["a", "b"].map(|boss| summary["bosses"][boss]["death_percent"].clone()),
            [0, 50]
        );
        let listed = runs(&[(7, reports[3].clone())].into());
        assert_eq!([&listed[0]["seed"], &listed[0]["ending"]], ["7", "died"]);
        assert_eq!(
            listed[0]["floors"][1],
            json!({"kind": "arena", "biome": "b", "boss": "b", "seconds": 30, "hearts_lost": 3})
        );
    }
}
