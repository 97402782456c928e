//! The flags and values that several commands share.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use indicatif::{ProgressBar, ProgressStyle};
use strum::VariantNames;

use crate::{
    config::{ConfigError, settings, source::Source},
    levels::Scene,
};

// Not `global`, which would drop a `--set` before the command as soon as one follows it.
#[derive(Args, Default, PartialEq)]
pub(super) struct ConfigFlags {
    /// Read this config instead of assets/config.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Load mods from this folder instead of mods/ beside the config
    #[arg(long, value_name = "DIR")]
    mods: Option<PathBuf>,
    /// Use this seed, whatever the config says
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Override one config key, as in --set maze.algorithm=kruskal; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl ConfigFlags {
    #[cfg(feature = "game")]
    pub(super) fn of_link(seed: Option<String>, set: Vec<String>) -> Self {
        Self { seed, set, ..Self::default() }
    }

    /// These flags, given after the command's name, on top of those given before it.
    pub(super) fn after(self, before: Self) -> Self {
        Self {
            config: self.config.or(before.config),
            mods: self.mods.or(before.mods),
            seed: self.seed.or(before.seed),
            set: [before.set, self.set].concat(),
        }
    }

    pub(super) fn source(self) -> Result<Source, ConfigError> {
        let sets = self.set.iter().map(|assignment| settings::from_flag(assignment));
        let flags = sets
            .chain(self.seed.as_deref().map(settings::from_seed_flag))
            .collect::<Result<_, _>>()?;
        if let Some(mods) = self.mods.as_ref().filter(|mods| !mods.is_dir()) {
            let error = ConfigError::new("there is no such folder of mods", "check the path");
            return Err(error.at(format!("--mods {}", mods.display())));
        }
        Ok(Source { chosen: self.config, chosen_mods: self.mods, flags })
    }

    /// The source for a command that takes its seeds from `--seeds`.
    pub(super) fn source_for_range(self) -> Result<Source, ConfigError> {
        match self.seed {
            Some(_) => Err(ConfigError::new(
                "--seed and --seeds both choose the seeds",
                "give one of them",
            )),
            None => self.source(),
        }
    }
}

pub(super) fn scene_parser() -> impl TypedValueParser<Value = Scene> {
    PossibleValuesParser::new(Scene::VARIANTS)
        .map(|name| name.to_lowercase().parse::<Scene>().expect("clap checked the name"))
}

/// In the name of a file, it stands for each seed of a range.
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
