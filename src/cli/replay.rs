//! `deepwarren replay`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use rayon::prelude::*;

use super::{ConfigFlags, Failure, failure::tell};
use crate::{
    config::{ConfigError, shortened, source::Source},
    game::{self, LiveConfig, Playback},
    platform,
};

#[derive(Args)]
pub(super) struct Replay {
    /// A recording; with --verify, any number of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Play without a window, and name the first tick whose state differs from the recording's
    #[arg(long)]
    verify: bool,
    /// Start at this speed: 0.25, 0.5, 1, 2, 4, 8 or 16
    #[arg(long, default_value = "1", value_parser = parse_speed, conflicts_with = "verify")]
    speed: f32,
}

fn parse_speed(text: &str) -> Result<f32, String> {
    let speed = text.trim().parse().ok().filter(|speed| Playback::SPEEDS.contains(speed));
    speed.ok_or_else(|| {
        format!("the speeds are {}", Playback::SPEEDS.map(|it| it.to_string()).join(", "))
    })
}

impl Replay {
    pub(super) fn run(self, flags: ConfigFlags) -> Result<(), Failure> {
        if flags != ConfigFlags::default() {
            return Err(Failure::usage(
                "a recording holds its own seed, config and mods",
                "leave out --config, --mods, --seed and --set",
            ));
        }
        match &self.files[..] {
            files if self.verify => verify_all(files),
            [file] => {
                let replay = open(file)?;
                game::watch(LiveConfig::open(Source::default(), None)?, replay, self.speed)
                    .map_err(Failure::Failed)
            }
            _ => Err(Failure::usage(
                "a window shows one recording",
                "give one file, or add --verify",
            )),
        }
    }
}

fn name_of(file: &Path) -> String {
    file.display().to_string().replace(char::is_control, " ")
}

/// Reads a recording, and prints a note if it plays by a changed config or by mods.
fn open(file: &Path) -> Result<Arc<game::Replay>, ConfigError> {
    let replay = game::Replay::read(file)?;
    let rules = replay.start.run.rules();
    if !rules.keys.is_empty() || !rules.mods.is_empty() {
        let described = game::describe_rules(Some(&rules));
        tell(format!(
            "note: {} plays by the config and mods that it holds: {}",
            name_of(file),
            described[1..].join("; ")
        ));
    }
    Ok(Arc::new(replay))
}

/// Replays a recording. Returns whether it plays out the same, and a line that says how it went.
fn verify(file: &Path) -> Result<(bool, String), ConfigError> {
    let replay = open(file)?;
    let (outcome, game::Replay { summary, platform: made_on, ticks, .. }) =
        (game::verify(replay.clone()), &*replay);
    let verdict = match (replay.age_of_rules(), outcome) {
        (None, Ok(())) => format!("all {ticks} ticks agree"),
        (None, Err(difference)) => difference.to_string(),
        (Some(age), Ok(())) => format!("made under {age} rules, and ends as recorded"),
        (Some(age), Err(difference)) => format!(
            "made under {age} rules, and has parted from its course by tick {}",
            difference.tick
        ),
    };
    let elsewhere =
        if made_on == platform::NAME { String::new() } else { format!(", recorded on {made_on}") };
    let about = format!(
        "seed {}, {}",
        shortened(summary.seed.as_str()),
        shortened(&summary.fate().english())
    );
    Ok((outcome.is_ok(), format!("{}: {verdict} ({about}{elsewhere})", name_of(file))))
}

fn verify_all(files: &[PathBuf]) -> Result<(), Failure> {
    let results: Vec<_> = files.par_iter().map(|file| verify(file)).collect();
    let out = &mut io::stdout().lock();
    results.iter().flatten().try_for_each(|(_, line)| writeln!(out, "{line}"))?;
    let agreed = results.iter().flatten().filter(|(agrees, _)| *agrees).count();
    if files.len() > 1 {
        writeln!(out, "{agreed} of {} agree", files.len())?;
    }
    ConfigError::combine(results.into_iter().filter_map(Result::err))?;
    match files.len() - agreed {
        0 => Ok(()),
        parted => Err(Failure::Failed(format!("{parted} of {} went out of step", files.len()))),
    }
}
