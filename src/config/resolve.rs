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
    /// against each other, and copies each preset and level file that `run.floors` names into the config.
    pub(crate) fn resolve_with<'a>(
        settings: impl IntoIterator<Item = &'a Setting>,
        presets: &Presets,
    ) -> Result<Self, ConfigError> {
        let settings: Vec<_> = settings.into_iter().collect();
        let mut config = Self::with(settings.iter().copied());
        if config.run.floors.is_given {
            let is_preset = |name: &str| presets.by_name.contains_key(name);
            let meant = config.run.floors.iter().map(|it| presets.levels.meaning_of(it, is_preset));
            config.run.floors = meant.collect::<Vec<_>>().into();
        }
        let played = presets.named_in_floors(&config, &settings);
        let files = presets.levels.files_of(&config.run.floors);
        let mistakes =
            [rules::check(&config, &settings).err(), played.clone().err(), files.clone().err()];
        ConfigError::combine(mistakes.into_iter().flatten())?;
        Ok(Self { presets: Arc::new(played?), level_files: Arc::new(files?), ..config })
    }
}
