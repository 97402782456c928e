//! Writes what a sweep found, as a table or as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::tally::{Spread, Tally};
use crate::{config::condition::Condition, levels::Scene};

/// A figure's value: a number, or the word for a rank.
fn shown(spread: &Spread, value: u32) -> Value {
    spread.ranks.get(value as usize).map_or(value.into(), |&rank| rank.into())
}

pub(super) fn write_table(
    tally: &Tally,
    scene: Scene,
    conditions: &[Condition],
    command: impl Fn(u64) -> String,
    out: &mut impl Write,
) -> io::Result<()> {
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
    tally
        .failures
        .iter()
        .try_for_each(|(&seed, cause)| writeln!(out, "\nseed {seed}: {cause}\n  {}", command(seed)))
}

pub(super) fn to_json(
    tally: &Tally,
    scene: Scene,
    conditions: &[Condition],
    command: impl Fn(u64) -> String,
) -> Value {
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
    let failure = |(&seed, cause): (&u64, &String)| json!({"seed": seed.to_string(), "cause": cause, "command": command(seed)});
    let mut report = json!({
        "scene": scene.name(),
        "levels": tally.levels,
        "failed": tally.failed,
        "figures": tally.spreads.iter().map(spread).collect::<Value>(),
        "failures": tally.failures.iter().map(failure).collect::<Value>(),
    });
    if !conditions.is_empty() {
        report["where"] = conditions.iter().map(Condition::to_string).collect();
        report["matches"] = tally.matches.iter().map(u64::to_string).collect();
    }
    report
}
