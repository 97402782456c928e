//! A config as a saved run holds it, for `#[serde(with)]`. It is read back by the config reader, so
//! it is checked, and stays readable as keys are added.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Config,
    presets::{Preset, Presets},
    settings,
};
use crate::{
    levels::{Scene, maze::MazeParams},
    migrations::config::with_version,
};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredConfig {
    /// A line of TOML for each key.
    Lines(Vec<String>),
    /// The lines, and the file of each preset that the run plays.
    WithPresets { lines: Vec<String>, presets: BTreeMap<String, String> },
}

pub(crate) fn serialize<S: Serializer>(config: &Config, serializer: S) -> Result<S::Ok, S::Error> {
    // A mask that is too large to play is left out. No floor of the run uses it, and it may take
    // megabytes.
    let is_mask_too_large =
        config.maze.mask.is_some() && config.check_playable(Scene::Maze, []).is_err();
    let unmasked = || Config { maze: MazeParams { mask: None, ..config.maze }, ..config.clone() };
    let lines = if is_mask_too_large { unmasked().to_lines() } else { config.to_lines() };
    if config.presets.is_empty() {
        return StoredConfig::Lines(lines).serialize(serializer);
    }
    // The text lists every key that the preset holds, so only the newest version adds none to it.
    let text_of =
        |preset: &Preset| format!("version = {}\n{}", Config::NEWEST_VERSION, preset.to_toml());
    let presets = config.presets.iter().map(|(name, it)| (name.clone(), text_of(it))).collect();
    StoredConfig::WithPresets { lines, presets }.serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Config, D::Error> {
    let (lines, presets) = match StoredConfig::deserialize(deserializer)? {
        StoredConfig::Lines(lines) => (lines, Presets::built_in().clone()),
        StoredConfig::WithPresets { lines, presets } => {
            let texts = presets.into_iter().map(|(name, text)| (name, with_version(text)));
            (lines, Presets::from_texts(texts))
        }
    };
    settings::from_file(&with_version(lines.join("\n")), "config")
        .and_then(|settings| Config::resolve_with(&settings, &presets))
        .map_err(D::Error::custom)
}
