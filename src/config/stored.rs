//! A config as a saved run holds it, for `#[serde(with)]`. It is read back by the config reader, so
//! it is checked, and stays readable as keys are added.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Config, presets::Presets, settings};
use crate::{
    levels::{Scene, maze::MazeParams},
    migrations::config::with_version,
};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    /// A line of TOML for each key.
    Lines(Vec<String>),
    /// The lines, and the file of each preset that the run plays.
    WithPresets { lines: Vec<String>, presets: BTreeMap<String, String> },
}

pub(crate) fn serialize<S: Serializer>(config: &Config, serializer: S) -> Result<S::Ok, S::Error> {
    // No floor of a run that could begin has such a mask, and it may be megabytes.
    let is_vast = config.maze.mask.is_some() && config.check_playable(Scene::Maze, []).is_err();
    let unmasked = || Config { maze: MazeParams { mask: None, ..config.maze }, ..config.clone() };
    let lines = if is_vast { unmasked().to_lines() } else { config.to_lines() };
    if config.presets.is_empty() {
        return Stored::Lines(lines).serialize(serializer);
    }
    let presets = config.presets.iter().map(|(name, it)| (name.clone(), it.to_toml())).collect();
    Stored::WithPresets { lines, presets }.serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Config, D::Error> {
    let (lines, presets) = match Stored::deserialize(deserializer)? {
        Stored::Lines(lines) => (lines, Presets::built_in().clone()),
        Stored::WithPresets { lines, presets } => {
            let texts = presets.into_iter().map(|(name, text)| (name, with_version(text)));
            (lines, Presets::from_texts(texts))
        }
    };
    settings::from_file(&with_version(lines.join("\n")), "config")
        .and_then(|settings| Config::resolve_with(&settings, &presets))
        .map_err(D::Error::custom)
}
