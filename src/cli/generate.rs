//! `deepwarren generate`

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::{Args, ValueEnum};

use super::{
    ConfigFlags, Failure,
    failure::tell,
    inputs::Inputs,
    options::{PLACEHOLDER, Seeds, parse_seeds},
    subject::{Subject, SubjectFlags, ask_for_floor},
};
use crate::{
    export::{Audience, Export, Format, Paper, job::Job},
    levels::Seed,
    platform::files::is_stream,
};

/// The most files that one command writes.
const MOST_FILES: u64 = 10_000;

/// In the name of a file, this text stands for each seed with as many digits as the last one has,
/// so that the names sort in the order of the seeds.
const PADDED_PLACEHOLDER: &str = "{padded_seed}";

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
    /// Draw the shortest route from the start to the exit, or a minefield's answer
    #[arg(long)]
    solution: bool,
    /// Whom an svg, png or uvtt is for
    #[arg(long, ignore_case = true)]
    copy: Option<Audience>,
    /// Enlarge a picture 1 to 16 times, from 16 pixels a tile [default: 1 for png, 4 for uvtt]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    scale: Option<u32>,
    /// The page that an svg is fitted to [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// One level for each seed from A to B, both included; pictures and maps get a file each, with the seed in place of {seed} in --output, or with leading zeros in place of {padded_seed}
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, allow_hyphen_values = true)]
    seeds: Option<Seeds>,
    #[command(flatten)]
    config: ConfigFlags,
}

impl Generate {
    pub(super) fn run(self, before: ConfigFlags) -> Result<(), Failure> {
        let format = self.format()?;
        let file_each = self.file_for_each_seed(format)?;
        let mut flags = self.config.after(before);
        let level = flags.take_level()?;
        let source = if self.seeds.is_some() { flags.source_for_range() } else { flags.source() }?;
        let Inputs { config, loaded, content, .. } = Inputs::read(&source)?;
        let subject = self.subject.resolve(&config, &content, level.as_deref())?;
        let subject = subject.ok_or_else(|| {
            ask_for_floor("a run is exported a floor at a time", content.floor_count(&config))
        })?;
        let Self { solution, copy, scale, paper, .. } = self;
        let export = Export { format, solution, copy, scale, paper };
        // Which kind of floor a map has at one depth differs from seed to seed, so there the export
        // is checked with each level. How many ways are on offer does not differ.
        let (scene, size) = subject.plan(&config, &content, &Seed::new(0))?.recipe.extent();
        if !matches!(subject, Subject::Floor { .. }) || config.run.floors.is_given {
            export.check(scene, size)?;
        }
        if format.needs_art() {
            loaded.whole_art().map_err(Failure::art)?;
        }

        let digits = self.seeds.as_ref().map_or(0, |seeds| seeds.end().to_string().len());
        let seeds: Box<dyn Iterator<Item = Seed>> = match self.seeds {
            Some(seeds) => Box::new(seeds.map(Seed::new)),
            None => {
                let seed = config.seed_or_fresh();
                let has_own_seed = matches!(&subject, Subject::Level(level) if level.is_export);
                if config.seed.is_none() && !has_own_seed {
                    tell(format!("seed {seed}: add --seed {seed} to get this level again"));
                }
                Box::new(std::iter::once(seed))
            }
        };
        let plan = |seed: Seed| subject.plan(&config, &content, &seed);
        let job = Job { art: &loaded.art, content: &content, export };
        if let Some(pattern) = file_each {
            for seed in seeds {
                let padded = format!("{:0>digits$}", seed.as_str());
                let path = pattern
                    .replace(PLACEHOLDER, seed.as_str())
                    .replace(PADDED_PLACEHOLDER, &padded);
                job.save([plan(seed)?].into_iter(), Path::new(&path))?;
            }
            return Ok(());
        }
        let mut refusal = Ok(());
        let plans = seeds.map_while(|seed| plan(seed).map_err(|error| refusal = Err(error)).ok());
        match &self.output {
            Some(path) => job.save(plans, path)?,
            None => {
                let mut out = BufWriter::new(io::stdout().lock());
                job.print(plans, &mut out)?;
                out.flush()?;
            }
        }
        Ok(refusal?)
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
                    "use .txt, .json, .png, .tmx, .svg or .uvtt, or give --format",
                )
            })?,
        };
        match format {
            Format::Png if self.output.is_none() && io::stdout().is_terminal() => Err(
                Failure::usage("a png cannot be shown in a terminal", "give --output level.png"),
            ),
            _ => Ok(format),
        }
    }

    /// The name of each level's file with the placeholder in it, where a range needs several.
    fn file_for_each_seed(&self, format: Format) -> Result<Option<String>, Failure> {
        let Some(seeds) = self.seeds.as_ref().filter(|_| format.holds_one_level()) else {
            return Ok(None);
        };
        if seeds.end() - seeds.start() >= MOST_FILES {
            return Err(Failure::usage(
                format!("that is more than {MOST_FILES} files"),
                "give a shorter range of seeds",
            ));
        }
        let name = format.name();
        let output = self.output.as_deref().filter(|path| !is_stream(path));
        match output.and_then(|path| {
            Some((
                path.to_str()?,
                path.extension()
                    .filter(|it| path.to_string_lossy().ends_with(&*it.to_string_lossy())),
            ))
        }) {
            Some((path, _)) if path.contains(PLACEHOLDER) || path.contains(PADDED_PLACEHOLDER) => {
                Ok(Some(path.to_owned()))
            }
            Some((path, extension)) if matches!(format, Format::Svg | Format::Uvtt) => {
                let (stem, ending) =
                    path.split_at(path.len() - extension.map_or(0, |it| it.len() + 1));
                Ok(Some(format!("{stem}-{PADDED_PLACEHOLDER}{ending}")))
            }
            _ if seeds.start() == seeds.end() => Ok(None),
            _ => Err(Failure::usage(
                format!("a {name} file holds one level"),
                format!(
                    "give --output 'level-{PADDED_PLACEHOLDER}.{name}' for a file each, or see many levels with `deepwarren sweep --sheet FILE`"
                ),
            )),
        }
    }
}
