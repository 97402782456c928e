//! The config and the content, read once and checked against each other.

use std::sync::Arc;

use crate::{
    config::{Config, ConfigError, settings::Setting, source::Source},
    content::{Content, loaded::Loaded},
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
