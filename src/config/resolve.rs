//! Turns a list of settings into a config that the generators accept.

use std::sync::Arc;

use super::{Config, ConfigError, presets::Presets, rules, settings::Setting};

impl Config {
    /// As [`Self::resolve_with`], where there are only the built-in presets.
    pub(crate) fn resolve<'a>(
        settings: impl IntoIterator<Item = &'a Setting>,
    ) -> Result<Self, ConfigError> {
        Self::resolve_with(settings, Presets::built_in())
    }

    /// Applies settings to the defaults, later ones winning, checks the keys against each other,
    /// and takes a copy of each preset that they name.
    pub(crate) fn resolve_with<'a>(
        settings: impl IntoIterator<Item = &'a Setting>,
        presets: &Presets,
    ) -> Result<Self, ConfigError> {
        let settings: Vec<_> = settings.into_iter().collect();
        let config = Self::with(settings.iter().copied());
        let played = presets.played_by(&config, &settings);
        ConfigError::gather(
            rules::check(&config, &settings).err().into_iter().chain(played.clone().err()),
        )?;
        Ok(Self { presets: Arc::new(played?), ..config })
    }
}
