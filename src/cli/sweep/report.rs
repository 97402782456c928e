//! Writes what a sweep found, as a table or as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{
    series::Series,
    tally::{Spread, Tally},
    timings,
};
use crate::config::condition::Condition;

pub(super) struct Report {
    pub(super) series: Series,
    pub(super) conditions: Vec<Condition>,
    pub(super) tally: Tally,
    pub(super) timings: Option<Vec<(&'static str, f64)>>,
}

/// A figure's value: a number, or the word for a rank.
fn shown(spread: &Spread, value: u32) -> Value {
    spread.ranks.get(value as usize).map_or(value.into(), |&rank| rank.into())
}

impl Report {
    pub(super) fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { series, conditions, tally, timings } = self;
        if let Some((number, name)) = series.floor() {
            write!(out, "floor {number}, ")?;
            if name != series.scene.name() {
                write!(out, "{name}, ")?;
            }
        }
        let scene = series.scene;
        writeln!(out, "{scene}: {} levels, {} failed\n", tally.levels, tally.failed)?;
        writeln!(
            out,
            "{:<20}{:>9}{:>9}{:>9}   seeds of least and most",
            "", "least", "median", "most"
        )?;
        for spread in &tally.spreads {
            let [least, median, most] = [spread.least.value, spread.median(), spread.most.value]
                .map(|value| shown(spread, value).to_string().replace('"', ""));
            writeln!(
                out,
                "{:<20}{least:>9}{median:>9}{most:>9}   {}, {}",
                spread.name.replace('_', " "),
                spread.least.seed,
                spread.most.seed
            )?;
        }
        if !conditions.is_empty() {
            let conditions: Vec<_> = conditions.iter().map(Condition::to_string).collect();
            writeln!(out, "\nseeds with {}: {}", conditions.join(" and "), tally.matches.len())?;
            tally.matches.iter().try_for_each(|seed| writeln!(out, "{seed}"))?;
        }
        for (&seed, cause) in &tally.failures {
            writeln!(out, "\nseed {seed}: {cause}\n  {}", series.command(seed))?;
        }
        timings.as_ref().map_or(Ok(()), |timings| timings::write_table(timings, out))
    }

    pub(super) fn to_json(&self) -> Value {
        let Self { series, conditions, tally, timings } = self;
        let spread = |spread: &Spread| {
            let figures = json!({
                "least": shown(spread, spread.least.value),
                "median": shown(spread, spread.median()),
                "most": shown(spread, spread.most.value),
                "least_seed": spread.least.seed.to_string(),
                "most_seed": spread.most.seed.to_string(),
            });
            (spread.name, figures)
        };
        let failure = |(&seed, cause): (&u64, &String)| json!({"seed": seed.to_string(), "cause": cause, "command": series.command(seed)});
        let mut report = json!({
            "scene": series.scene.name(),
            "levels": tally.levels,
            "failed": tally.failed,
            "figures": tally.spreads.iter().map(spread).collect::<Value>(),
            "failures": tally.failures.iter().map(failure).collect::<Value>(),
        });
        if !conditions.is_empty() {
            report["where"] = conditions.iter().map(Condition::to_string).collect();
            report["matches"] = tally.matches.iter().map(u64::to_string).collect();
        }
        if let Some((number, name)) = series.floor() {
            (report["floor"], report["name"]) = (number.into(), name.into());
        }
        if let Some(timings) = timings {
            report["timings"] = timings::to_json(timings);
        }
        report
    }
}

/// How many levels there were, and how many of them failed.
pub(super) fn totals(reports: &[Report]) -> (u64, u64) {
    let tallies = reports.iter().map(|report| &report.tally);
    (tallies.clone().map(|it| it.levels).sum(), tallies.map(|it| it.failed).sum())
}

pub(super) fn write_run(floors: &[Report], out: &mut impl Write) -> io::Result<()> {
    let (levels, failed) = totals(floors);
    writeln!(out, "run: {levels} levels, {failed} failed")?;
    floors.iter().try_for_each(|floor| writeln!(out).and_then(|()| floor.write_table(out)))
}

pub(super) fn run_to_json(floors: &[Report]) -> Value {
    let (levels, failed) = totals(floors);
    let floors: Value = floors.iter().map(Report::to_json).collect();
    json!({"scene": "run", "levels": levels, "failed": failed, "floors": floors})
}
