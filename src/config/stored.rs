//! A config as a saved run holds it, for `#[serde(with)]`. It is read back by the config reader, so
//! it is checked, and stays readable as keys are added.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Config,
    level_file::LevelFile,
    listed_levels::KnownLevels,
    presets::{Preset, Presets},
    settings,
};
use crate::{
    levels::{Scene, id::Id, maze::MazeParams},
    migrations::config::with_version,
};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredConfig {
    /// A line of TOML for each key.
    Lines(Vec<String>),
    /// The same as the next, and each level that the run plays: its file's text, or `None` for an id.
    WithLevels {
        lines: Vec<String>,
        presets: BTreeMap<String, String>,
        levels: BTreeMap<String, Option<String>>,
    },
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
    let files =
        config.level_files.iter().map(|(name, file)| (name.clone(), Some(file.text.to_string())));
    let levels: BTreeMap<_, _> =
        files.chain(config.listed_level_ids().map(|id| (id.to_string(), None))).collect();
    if config.presets.is_empty() && levels.is_empty() {
        return StoredConfig::Lines(lines).serialize(serializer);
    }
    // The text lists every key that the preset holds, so only the newest version adds none to it.
    let text_of =
        |preset: &Preset| format!("version = {}\n{}", Config::NEWEST_VERSION, preset.to_toml());
    let presets = config.presets.iter().map(|(name, it)| (name.clone(), text_of(it))).collect();
    match levels.is_empty() {
        true => StoredConfig::WithPresets { lines, presets }.serialize(serializer),
        false => StoredConfig::WithLevels { lines, presets, levels }.serialize(serializer),
    }
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Config, D::Error> {
    let read = |texts: BTreeMap<String, String>| {
        Presets::from_texts(texts.into_iter().map(|(name, text)| (name, with_version(text))))
    };
    let (lines, mut presets, levels) = match StoredConfig::deserialize(deserializer)? {
        StoredConfig::Lines(lines) => (lines, Presets::built_in().clone(), BTreeMap::new()),
        StoredConfig::WithPresets { lines, presets } => (lines, read(presets), BTreeMap::new()),
        StoredConfig::WithLevels { lines, presets, levels } => (lines, read(presets), levels),
    };
    let ids = levels.iter().filter(|(_, text)| text.is_none()).map(|(name, _)| Id::new(name));
    let files = levels.iter().filter_map(|(name, text)| {
        Some((name.clone(), LevelFile { path: name.clone(), text: text.as_deref()?.into() }))
    });
    presets.levels = KnownLevels::stored(ids, files.collect());
    settings::from_file(&with_version(lines.join("\n")), "config")
        .and_then(|settings| Config::resolve_with(&settings, &presets))
        .map_err(D::Error::custom)
}
