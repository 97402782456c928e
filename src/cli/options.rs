//! The flags and values that several commands share.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use indicatif::{ProgressBar, ProgressStyle};
use strum::VariantNames;

use crate::{
    config::{ConfigError, settings, shortened, source::Source},
    levels::Scene,
};

// Not `global`, which would drop a `--set` before the command as soon as one follows it.
#[derive(Args, Default, PartialEq)]
pub(super) struct ConfigFlags {
    /// Read this config instead of assets/config.toml
    #[arg(long, value_name = "FILE")]
    config: Vec<PathBuf>,
    /// Load mods from this folder instead of mods/ beside the config; may be repeated, and a later folder wins
    #[arg(long, value_name = "DIR")]
    mods: Vec<PathBuf>,
    /// Use this seed, whatever the config says
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Vec<String>,
    /// Override one config key, as in --set maze.algorithm=kruskal; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Use this level in place of a scene: a .toml, .txt, .json or .tmx file, or the id of a level
    #[arg(long, value_name = "FILE")]
    level: Vec<PathBuf>,
}

impl ConfigFlags {
    #[cfg(feature = "game")]
    pub(super) fn of_link(seed: Option<String>, set: Vec<String>) -> Self {
        Self { seed: seed.into_iter().collect(), set, ..Self::default() }
    }

    /// These flags, given after the command's name, on top of those given before it.
    pub(super) fn after(self, before: Self) -> Self {
        Self {
            config: [before.config, self.config].concat(),
            mods: [before.mods, self.mods].concat(),
            seed: [before.seed, self.seed].concat(),
            set: [before.set, self.set].concat(),
            level: [before.level, self.level].concat(),
        }
    }

    /// Takes `--level` out of the flags. A command that does not is refused it.
    pub(super) fn take_level(&mut self) -> Result<Option<PathBuf>, ConfigError> {
        only_one("--level", std::mem::take(&mut self.level))
    }

    pub(super) fn source(self) -> Result<Source, ConfigError> {
        if !self.level.is_empty() {
            let help = "--level is for playing, and for generate, check, sweep and playtest";
            return Err(ConfigError::new("this command takes no level", help));
        }
        let (chosen, seed) = (only_one("--config", self.config)?, only_one("--seed", self.seed)?);
        let sets = self.set.iter().map(|assignment| settings::from_flag(assignment));
        let flags =
            sets.chain(seed.as_deref().map(settings::from_seed_flag)).collect::<Result<_, _>>()?;
        if let Some(mods) = self.mods.iter().find(|mods| !mods.is_dir()) {
            let error = ConfigError::new("there is no such folder of mods", "check the path");
            return Err(error.at(format!("--mods {}", mods.display())));
        }
        Ok(Source { chosen, chosen_mods: self.mods, flags })
    }

    /// The source for a command that takes its seeds from `--seeds`.
    pub(super) fn source_for_range(self) -> Result<Source, ConfigError> {
        match self.seed.first() {
            Some(_) => Err(ConfigError::new(
                "--seed and --seeds both choose the seeds",
                "give one of them",
            )),
            None => self.source(),
        }
    }
}

/// The value of a flag that takes only one. To use the last of several would drop the others unnoticed.
fn only_one<T: PartialEq>(flag: &str, mut values: Vec<T>) -> Result<Option<T>, ConfigError> {
    values.dedup();
    if values.len() > 1 {
        let cause = format!("{flag} is given more than once, with different values");
        return Err(ConfigError::new(cause, "give it once, before or after the command"));
    }
    Ok(values.pop())
}

/// Refuses a file whose extension promises another format than those that `flag` can write. A name
/// without an extension, such as that of a pipe, is accepted. Returns the extension in lower case.
pub(super) fn checked_extension(
    flag: &str,
    path: &Path,
    allowed: &[&str],
) -> Result<Option<String>, ConfigError> {
    let extension = path.extension().map(|it| it.to_string_lossy().to_lowercase());
    match extension {
        Some(other) if !allowed.contains(&other.as_str()) => Err(ConfigError::new(
            format!("{flag} cannot write a .{} file", shortened(&other)),
            format!("end its name in .{}", allowed.join(" or .")),
        )),
        extension => Ok(extension),
    }
}

pub(super) fn scene_parser() -> impl TypedValueParser<Value = Scene> {
    PossibleValuesParser::new(Scene::VARIANTS)
        .map(|name| name.to_lowercase().parse::<Scene>().expect("clap checked the name"))
}

/// In the name of a file, this text stands for each seed of a range.
pub(super) const PLACEHOLDER: &str = "{seed}";

/// Whole numbers to use as seeds.
pub(super) type Seeds = RangeInclusive<u64>;

pub(super) fn parse_seeds(text: &str) -> Result<Seeds, String> {
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        (Ok(first), Ok(last)) => Err(format!("the range runs backwards; write {last}..{first}")),
        _ => Err("write two whole numbers from 0 up, as in 1..1000".to_owned()),
    }
}

/// A progress bar over the seeds, which draws itself only on a terminal.
pub(super) fn progress(seeds: &Seeds) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
        .expect("the template is valid");
    ProgressBar::new((seeds.end() - seeds.start()).saturating_add(1)).with_style(style)
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum ReportFormat {
    Text,
    Json,
}

/// Makes the folder of a `--record` file if it is missing, and fails now if the file could not be
/// written after the run.
#[cfg(feature = "game")]
pub(super) fn prepare_record_file(path: &Path) -> Result<(), super::Failure> {
    path.parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .and_then(|()| crate::platform::files::check_writable(path))
        .map_err(|error| super::Failure::Io(error).writing(path))
}
