//! `deepwarren sweep`

mod report;
mod sheet;
mod tally;
mod timings;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use rayon::prelude::*;
use tally::Tally;

use super::{
    ConfigFlags, Failure,
    failure::tell,
    options::{ReportFormat, Seeds, parse_seeds, progress, scene_parser},
};
use crate::{
    config::{condition::Condition, shortened},
    levels::{Level, Recipe, Scene, Seed, check::check, figures::figures},
};

#[derive(Args)]
pub(super) struct Sweep {
    #[arg(value_parser = scene_parser(), ignore_case = true)]
    scene: Scene,
    /// The seeds from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, allow_hyphen_values = true)]
    seeds: Seeds,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ReportFormat,
    /// List the seeds whose figures match, as in --where 'route_length>120'; may be repeated
    #[arg(long = "where", value_name = "CONDITION")]
    conditions: Vec<String>,
    /// Draw the first 20 levels, or the first 20 that match, on a labelled contact sheet, as a PNG
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    /// Also time each pass and the checker on one thread, over the first 1000 seeds
    #[arg(long)]
    timings: bool,
    #[command(flatten)]
    config: ConfigFlags,
}

impl Sweep {
    pub(super) fn run(self, before: ConfigFlags) -> Result<(), Failure> {
        let source = self.config.after(before).source_for_range()?;
        let config = source.load()?;
        let scene = self.scene;
        let parse = |text: &String| {
            Condition::parse(text, scene)
                .map_err(|error| error.at(format!("--where {}", shortened(text))))
        };
        let conditions: Vec<_> = self.conditions.iter().map(parse).collect::<Result<_, _>>()?;
        let draw_sheet = |seeds: &mut dyn Iterator<Item = u64>| match &self.sheet {
            Some(path) => sheet::draw_sheet(&source, &config, seeds, scene, path)
                .map_err(|failure| failure.writing(path)),
            None => Ok(()),
        };
        // Where its seeds are known, a sheet that cannot be written fails before the long part.
        if conditions.is_empty() {
            draw_sheet(&mut self.seeds.clone())?;
        }
        let recipe = config.recipe(scene);
        let timings = self.timings.then(|| timings::measure(&recipe, self.seeds.clone()));
        let tally = judge(&recipe, self.seeds, &conditions);

        if !tally.matches.is_empty() {
            draw_sheet(&mut tally.matches.iter().copied())?;
        } else if !conditions.is_empty() && self.sheet.is_some() {
            tell("note: no level matches, so no sheet is drawn");
        }
        let out = &mut io::stdout().lock();
        let command = |seed: u64| config.command(scene, &Seed::new(seed));
        match self.format {
            ReportFormat::Text => {
                report::write_table(&tally, scene, &conditions, command, out)?;
                if let Some(timings) = timings {
                    timings::write_table(&timings, out)?;
                }
            }
            ReportFormat::Json => {
                let mut report = report::to_json(&tally, scene, &conditions, command);
                if let Some(timings) = timings {
                    report["timings"] = timings::to_json(&timings);
                }
                writeln!(out, "{report}")?;
            }
        }
        match tally.failed {
            0 => Ok(()),
            failed => {
                Err(Failure::Failed(format!("{failed} of {} levels broke a promise", tally.levels)))
            }
        }
    }
}

/// Generates, checks and measures every seed, on all cores.
fn judge(recipe: &Recipe, seeds: Seeds, conditions: &[Condition]) -> Tally {
    let bar = progress(&seeds);
    let add = |mut tally: Tally, seed: u64| {
        let level = recipe.generate(&Seed::new(seed)).map_err(|error| error.to_string());
        let level = level.and_then(|level| check(&level, recipe).map(|()| level));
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
