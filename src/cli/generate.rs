//! `deepwarren generate`

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
};

use clap::{Args, ValueEnum};

use super::{
    ConfigFlags, Failure,
    failure::tell,
    inputs::Inputs,
    options::{Seeds, parse_seeds},
    subject::{SubjectFlags, ask_for_floor},
};
use crate::{
    export::job::{Format, Job},
    levels::{Scene, Seed},
};

#[derive(Args)]
pub(super) struct Generate {
    #[command(flatten)]
    subject: SubjectFlags,
    /// Without it the extension of --output decides, or else it is text
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the shortest route from the start to the exit
    #[arg(long)]
    solution: bool,
    /// One level for each seed from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, allow_hyphen_values = true)]
    seeds: Option<Seeds>,
    #[command(flatten)]
    config: ConfigFlags,
}

impl Generate {
    pub(super) fn run(self, before: ConfigFlags) -> Result<(), Failure> {
        let format = self.format()?;
        let flags = self.config.after(before);
        let source = if self.seeds.is_some() { flags.source_for_range() } else { flags.source() }?;
        let Inputs { config, loaded, content, .. } = Inputs::read(&source)?;
        let subject = self.subject.resolve(&config)?;
        let subject =
            subject.ok_or_else(|| ask_for_floor("a run is exported a floor at a time", &config))?;
        if format == Format::Ascii && subject.scene(&config) != Scene::Maze {
            return Err(Failure::usage("the ascii format is for mazes", "use --format text"));
        }

        if format.needs_art() {
            loaded.whole_art().map_err(Failure::art)?;
        }

        let seeds: Box<dyn Iterator<Item = Seed>> = match self.seeds {
            Some(seeds) => Box::new(seeds.map(Seed::new)),
            None => {
                let seed = config.seed_or_fresh();
                if config.seed.is_none() {
                    tell(format!("seed {seed}: add --seed {seed} to get this level again"));
                }
                Box::new(std::iter::once(seed))
            }
        };
        let plans = seeds.map(|seed| subject.plan(&config, &content, &seed));
        let job = Job { art: &loaded.art, content: &content, format, solution: self.solution };
        match &self.output {
            Some(path) => Ok(job.save(plans, path)?),
            None => {
                let mut out = BufWriter::new(io::stdout().lock());
                job.print(plans, &mut out)?;
                Ok(out.flush()?)
            }
        }
    }

    fn format(&self) -> Result<Format, Failure> {
        let extension = self
            .output
            .as_ref()
            .and_then(|path| path.extension())
            .map(|extension| extension.to_string_lossy().to_lowercase());
        let format = match (self.format, extension.as_deref()) {
            (Some(format), _) => format,
            (None, None | Some("txt")) => Format::Text,
            (None, Some("jsonl" | "ndjson")) => Format::Json,
            (None, Some(other)) => Format::from_str(other, true).map_err(|_| {
                Failure::usage(
                    format!("no format has the extension .{other}"),
                    "use .txt, .json, .png or .tmx, or give --format",
                )
            })?,
        };
        let is_many = self.seeds.as_ref().is_some_and(|seeds| seeds.start() != seeds.end());
        match format {
            Format::Png | Format::Tmx if is_many => Err(Failure::usage(
                "a png or tmx file holds one level",
                "give one --seed, or see many levels with `deepwarren sweep --sheet FILE`",
            )),
            Format::Png if self.output.is_none() && io::stdout().is_terminal() => Err(
                Failure::usage("a png cannot be shown in a terminal", "give --output level.png"),
            ),
            _ => Ok(format),
        }
    }
}
