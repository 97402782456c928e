//! Checks the biomes that a config or a preset names. The config only names biomes, because mods can add to them.

use super::{
    Config, ConfigError,
    presets::{Preset, Presets},
    settings::Setting,
    suggestions::suggest_or_list,
};
use crate::levels::id::Id;

impl Config {
    /// Refuses each biome that the config or its presets name and that is not in `known`.
    pub(crate) fn check_biomes<'a>(
        &self,
        known: &[&str],
        settings: impl IntoIterator<Item = &'a Setting> + Clone,
    ) -> Result<(), ConfigError> {
        let place = |key: &str| {
            let given = settings.clone().into_iter().filter(|it| it.key.is(key)).last();
            given.map_or(key.to_owned(), |setting| setting.place.clone())
        };
        let own = self
            .biome
            .iter()
            .map(|id| (id, "biome"))
            .chain(self.run.biomes.iter().map(|id| (id, "run.biomes")));
        let is_unknown = |id: &Id| !known.contains(&&**id);
        let own = own
            .filter(|(id, _)| is_unknown(id))
            .map(|(id, key)| no_such_biome(id, known).at(place(key)));
        let presets =
            self.presets.iter().filter_map(|(name, preset)| preset.check_biome(name, known).err());
        ConfigError::combine(own.chain(presets))
    }
}

impl Presets {
    /// Refuses each preset that names a biome which is not in `known`.
    pub(crate) fn check_biomes(&self, known: &[&str]) -> Result<(), ConfigError> {
        ConfigError::combine(
            self.by_name.iter().filter_map(|(name, entry)| {
                entry.preset.as_ref().ok()?.check_biome(name, known).err()
            }),
        )
    }
}

impl Preset {
    fn check_biome(&self, name: &str, known: &[&str]) -> Result<(), ConfigError> {
        let unknown = self.biome().filter(|id| !known.contains(&&***id));
        unknown.map_or(Ok(()), |id| {
            Err(no_such_biome(id, known).at(format!("presets/{name}.toml  biome = \"{id}\"")))
        })
    }
}

pub(crate) fn no_such_biome(id: &str, known: &[&str]) -> ConfigError {
    let help = suggest_or_list(id, known.iter().copied(), "biomes", '"');
    ConfigError::new(format!("there is no biome `{}`", super::shortened(id)), help)
}
