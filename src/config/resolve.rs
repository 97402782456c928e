//! Turns a list of settings into a config that the generators accept.

use std::sync::Arc;

use super::{Config, ConfigError, presets::Presets, rules, settings::Setting};

impl Config {
    /// Like [`Self::resolve_with`], but with only the built-in presets.
    pub(crate) fn resolve<'a>(
        settings: impl IntoIterator<Item = &'a Setting>,
    ) -> Result<Self, ConfigError> {
        Self::resolve_with(settings, Presets::built_in())
    }

    /// Applies the settings to the defaults in order, so that later ones win. Then it checks the keys
    /// against each other, and copies each preset that `run.floors` names into the config.
    pub(crate) fn resolve_with<'a>(
        settings: impl IntoIterator<Item = &'a Setting>,
        presets: &Presets,
    ) -> Result<Self, ConfigError> {
        let settings: Vec<_> = settings.into_iter().collect();
        let config = Self::with(settings.iter().copied());
        let played = presets.named_in_floors(&config, &settings);
        ConfigError::combine(
            rules::check(&config, &settings).err().into_iter().chain(played.clone().err()),
        )?;
        Ok(Self { presets: Arc::new(played?), ..config })
    }
}
