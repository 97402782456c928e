//! `deepwarren sweep`

mod report;
mod series;
mod sheet;
mod tally;
mod timings;

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;

use super::{
    ConfigFlags, Failure,
    failure::tell,
    inputs::Inputs,
    options::{ReportFormat, Seeds, parse_seeds},
    subject::{Subject, SubjectFlags, ask_for_floor},
};
use crate::config::{condition::Condition, shortened};
use report::Report;
use series::Series;

#[derive(Args)]
pub(super) struct Sweep {
    #[command(flatten)]
    subject: SubjectFlags,
    #[command(flatten)]
    options: Options,
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ReportFormat,
    #[command(flatten)]
    config: ConfigFlags,
}

#[derive(Args)]
struct Options {
    /// The seeds from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, allow_hyphen_values = true)]
    seeds: Seeds,
    /// List the seeds whose figures match, as in --where 'route_length>120'; may be repeated
    #[arg(long = "where", value_name = "CONDITION")]
    conditions: Vec<String>,
    /// Draw the first 20 levels, or the first 20 that match, on a labelled contact sheet: a .png or an .svg
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    /// Also time each pass and the checker on one thread, over the first 1000 seeds
    #[arg(long)]
    timings: bool,
}

impl Sweep {
    pub(super) fn run(self, before: ConfigFlags) -> Result<(), Failure> {
        let mut flags = self.config.after(before);
        let (level, source) = (flags.take_level()?, flags.source_for_range()?);
        let inputs = Inputs::read(&source)?;
        let config = &inputs.config;
        let options = self.options;
        options.sheet.as_deref().map(sheet::format_of).transpose()?;
        let out = &mut io::stdout().lock();
        let floors = inputs.content.floor_count(config);
        // A seed that matches, or is drawn on a sheet, must stand for one level.
        let picks_levels = !options.conditions.is_empty() || options.sheet.is_some();
        let is_every_branch = !self.subject.has_ways() && !picks_levels;
        let subject = self.subject.resolve(config, &inputs.content, level.as_deref())?;
        let subjects = match subject.clone() {
            Some(subject) => vec![subject],
            None if picks_levels => {
                return Err(ask_for_floor("--where and --sheet are about one floor", floors));
            }
            None => (0..floors).map(|floor| self.subject.floor(floor)).collect(),
        };
        let mut reports = Vec::new();
        for subject in &subjects {
            reports.extend(options.sweep(subject, is_every_branch, &inputs)?);
        }
        match (&reports[..], self.format) {
            ([report], ReportFormat::Text) if subject.is_some() => report.write_table(out)?,
            ([report], ReportFormat::Json) if subject.is_some() => {
                writeln!(out, "{}", report.to_json())?
            }
            (_, ReportFormat::Text) => report::write_run(&reports, out)?,
            (_, ReportFormat::Json) => writeln!(out, "{}", report::run_to_json(&reports))?,
        }
        match report::totals(&reports) {
            (_, 0) => Ok(()),
            (levels, failed) => {
                Err(Failure::Failed(format!("{failed} of {levels} levels broke a promise")))
            }
        }
    }
}

impl Options {
    /// A report for each kind of level that the subject can be, and that has the conditions' figures.
    fn sweep(
        &self,
        subject: &Subject,
        is_every_branch: bool,
        inputs: &Inputs,
    ) -> Result<Vec<Report>, Failure> {
        let mut all = Series::all_of(inputs, subject, is_every_branch, &self.seeds)?;
        let conditions_of = |series: &Series| -> Result<Vec<_>, _> {
            let parse = |text: &String| {
                Condition::parse(text, series.scene)
                    .map_err(|error| error.at(format!("--where {}", shortened(text))))
            };
            self.conditions.iter().map(parse).collect()
        };
        if all.iter().any(|series| conditions_of(series).is_ok()) {
            all.retain(|series| conditions_of(series).is_ok());
        }
        let draw_sheet = |seeds: &mut dyn Iterator<Item = u64>| match &self.sheet {
            Some(path) => sheet::draw_sheet(inputs, &all, seeds, path)
                .map_err(|failure| failure.writing(path)),
            None => Ok(()),
        };
        // Where its seeds are known, a sheet that cannot be written fails before the long part.
        if self.conditions.is_empty() {
            draw_sheet(&mut self.seeds.clone())?;
        }
        let mut reports = Vec::new();
        for series in all.iter().cloned() {
            let conditions = conditions_of(&series)?;
            let timings = self.timings.then(|| timings::measure(&series, self.seeds.clone()));
            let tally = series.judge(self.seeds.clone(), &conditions);
            reports.push(Report { series, conditions, tally, timings });
        }
        let matches: BTreeSet<_> =
            reports.iter().flat_map(|it| &it.tally.matches).copied().collect();
        if !matches.is_empty() {
            draw_sheet(&mut matches.into_iter())?;
        } else if !self.conditions.is_empty() && self.sheet.is_some() {
            tell("note: no level matches, so no sheet is drawn");
        }
        Ok(reports)
    }
}
