//! `deepwarren sweep`

mod report;
mod series;
mod sheet;
mod tally;
mod timings;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;

use super::{
    ConfigFlags, Failure,
    failure::tell,
    inputs::Inputs,
    options::{ReportFormat, Seeds, parse_seeds},
    subject::{SubjectFlags, ask_for_floor},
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
        let source = self.config.after(before).source_for_range()?;
        let inputs = Inputs::read(&source)?;
        let config = &inputs.config;
        let options = self.options;
        options.sheet.as_deref().map(sheet::format_of).transpose()?;
        let out = &mut io::stdout().lock();
        let reports = match self.subject.resolve(config)? {
            Some(subject) => {
                let report = options.sweep(Series::new(&inputs, subject), &inputs)?;
                match self.format {
                    ReportFormat::Text => report.write_table(out)?,
                    ReportFormat::Json => writeln!(out, "{}", report.to_json())?,
                }
                vec![report]
            }
            None if !options.conditions.is_empty() || options.sheet.is_some() => {
                return Err(ask_for_floor("--where and --sheet are about one floor", config));
            }
            None => {
                let sweep =
                    |floor| options.sweep(Series::new(&inputs, self.subject.floor(floor)), &inputs);
                let floors: Vec<_> =
                    (0..config.run.floors.len()).map(sweep).collect::<Result<_, _>>()?;
                match self.format {
                    ReportFormat::Text => report::write_run(&floors, out)?,
                    ReportFormat::Json => writeln!(out, "{}", report::run_to_json(&floors))?,
                }
                floors
            }
        };
        match report::totals(&reports) {
            (_, 0) => Ok(()),
            (levels, failed) => {
                Err(Failure::Failed(format!("{failed} of {levels} levels broke a promise")))
            }
        }
    }
}

impl Options {
    fn sweep(&self, series: Series, inputs: &Inputs) -> Result<Report, Failure> {
        let parse = |text: &String| {
            Condition::parse(text, series.scene)
                .map_err(|error| error.at(format!("--where {}", shortened(text))))
        };
        let conditions: Vec<_> = self.conditions.iter().map(parse).collect::<Result<_, _>>()?;
        let draw_sheet = |seeds: &mut dyn Iterator<Item = u64>| match &self.sheet {
            Some(path) => sheet::draw_sheet(inputs, &series, seeds, path)
                .map_err(|failure| failure.writing(path)),
            None => Ok(()),
        };
        // Where its seeds are known, a sheet that cannot be written fails before the long part.
        if conditions.is_empty() {
            draw_sheet(&mut self.seeds.clone())?;
        }
        let timings = self.timings.then(|| timings::measure(&series, self.seeds.clone()));
        let tally = series.judge(self.seeds.clone(), &conditions);

        if !tally.matches.is_empty() {
            draw_sheet(&mut tally.matches.iter().copied())?;
        } else if !conditions.is_empty() && self.sheet.is_some() {
            tell("note: no level matches, so no sheet is drawn");
        }
        Ok(Report { series, conditions, tally, timings })
    }
}
