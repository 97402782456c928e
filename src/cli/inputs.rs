//! The config and the content, read once and checked against each other.

use std::{path::Path, sync::Arc};

use super::failure::{Failure, tell};
use crate::{
    config::{Config, ConfigError, settings::Setting, source::Source},
    content::{Content, loaded::Loaded},
    levels::drawn::DrawnLevel,
};

pub(super) struct Inputs {
    pub(super) settings: Vec<Setting>,
    pub(super) config: Config,
    /// The flags that give this config again, but for the seed. Each has a space before it.
    pub(super) flags: String,
    pub(super) loaded: Loaded,
    /// The loaded content, with the config's `content.*` keys applied.
    pub(super) content: Arc<Content>,
}

impl Inputs {
    pub(super) fn read(source: &Source) -> Result<Self, ConfigError> {
        let settings = source.settings()?;
        let config = Config::resolve_with(&settings, &source.presets())?;
        let loaded = Loaded::from_disk(&source.mods());
        let content = loaded.content.clone()?.checked_with_settings(&config, &settings)?;
        Ok(Self { settings, flags: source.arguments(&config), config, loaded, content })
    }
}

/// Reads the level that `--level` names, and prints its notes.
pub(super) fn read_level(path: &Path, content: &Content) -> Result<Arc<DrawnLevel>, ConfigError> {
    let level = content.level_at(path)?;
    level.notes.iter().for_each(|note| tell(format!("note: {}: {note}", path.display())));
    Ok(level)
}

/// The refusal of a command that is given both a scene and a level, or neither.
pub(super) fn one_subject(has_level: bool) -> Failure {
    match has_level {
        true => Failure::usage("--level takes the place of a scene", "give one of them"),
        false => Failure::usage(
            "a scene is required",
            "name dungeon, maze, minefield or run, or give --level FILE",
        ),
    }
}
