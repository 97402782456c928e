//! `deepwarren sweep`

mod sheet;
mod tally;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use rayon::prelude::*;
use serde_json::{Value, json};
use tally::{Spread, Tally};

use super::{
    ConfigFlags, Failure,
    options::{ReportFormat, Seeds, parse_seeds, progress, scene_parser},
};
use crate::levels::{Scene, Seed, check::check, figures::figures};

#[derive(Args)]
pub(super) struct Sweep {
    #[arg(value_parser = scene_parser(), ignore_case = true)]
    scene: Scene,
    /// The seeds from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, allow_hyphen_values = true)]
    seeds: Seeds,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ReportFormat,
    /// Draw the first 20 levels on a labelled contact sheet, as a PNG
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    #[command(flatten)]
    config: ConfigFlags,
}

impl Sweep {
    pub(super) fn run(self, before: ConfigFlags) -> Result<(), Failure> {
        let source = self.config.after(before).source_for_range()?;
        let config = source.load()?;
        if let Some(path) = &self.sheet {
            sheet::draw_sheet(&source, &config, self.seeds.clone(), self.scene, path)
                .map_err(|failure| failure.writing(path))?;
        }
        let recipe = config.recipe(self.scene);
        let bar = progress(&self.seeds);
        let judge = |tally: Tally, seed: u64| {
            let level = recipe.generate(&Seed::new(seed)).map_err(|error| error.to_string());
            bar.inc(1);
            tally.with(
                seed,
                level.and_then(|level| check(&level, &recipe).map(|()| figures(&level))),
            )
        };
        let tally = self
            .seeds
            .into_par_iter()
            .fold(Tally::default, judge)
            .reduce(Tally::default, Tally::merge);
        bar.finish_and_clear();

        let out = &mut io::stdout().lock();
        let command = |seed: u64| config.command(self.scene, &Seed::new(seed));
        match self.format {
            ReportFormat::Text => write_table(&tally, self.scene, command, out)?,
            ReportFormat::Json => writeln!(out, "{}", to_json(&tally, self.scene, command))?,
        }
        match tally.failed {
            0 => Ok(()),
            failed => {
                Err(Failure::Failed(format!("{failed} of {} levels broke a promise", tally.levels)))
            }
        }
    }
}

/// A figure's value: a number, or the word for a rank.
fn shown(spread: &Spread, value: u32) -> Value {
    spread.ranks.get(value as usize).map_or(value.into(), |&rank| rank.into())
}

fn write_table(
    tally: &Tally,
    scene: Scene,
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
    tally
        .failures
        .iter()
        .try_for_each(|(&seed, cause)| writeln!(out, "\nseed {seed}: {cause}\n  {}", command(seed)))
}

fn to_json(tally: &Tally, scene: Scene, command: impl Fn(u64) -> String) -> Value {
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
    json!({
        "scene": scene.name(),
        "levels": tally.levels,
        "failed": tally.failed,
        "figures": tally.spreads.iter().map(spread).collect::<Value>(),
        "failures": tally.failures.iter().map(failure).collect::<Value>(),
    })
}
