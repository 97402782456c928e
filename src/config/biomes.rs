//! Which biome a level is in. The config only names biomes, because mods can add to them.

use strum::IntoEnumIterator;

use super::{
    Config, ConfigError, presets::Preset, settings::Setting, suggestions::suggest_or_list,
};
use crate::levels::{Scene, id::Id};

impl Config {
    /// Of a level on its own. Without `biome`, the scenes take the run's biomes in turn.
    pub(crate) fn biome_of(&self, scene: Scene) -> &Id {
        let nth = Scene::iter().position(|other| other == scene).unwrap_or(0);
        self.biome.as_ref().unwrap_or(&self.run.biomes[nth % self.run.biomes.len()])
    }

    /// Its preset's, else the config's, else that of its share of the run.
    pub(crate) fn floor_biome(&self, floor: usize) -> &Id {
        let shared_out = &self.run.biomes[floor * self.run.biomes.len() / self.run.floors.len()];
        let presets = self.floor_preset(floor).and_then(|preset| preset.biome());
        presets.or(self.biome.as_ref()).unwrap_or(shared_out)
    }

    /// Refuses each biome that it names and that is not among these.
    pub(crate) fn check_biomes<'a>(
        &self,
        known: &[&str],
        settings: impl IntoIterator<Item = &'a Setting> + Clone,
    ) -> Result<(), ConfigError> {
        let place = |key: &str| {
            let given = settings.clone().into_iter().filter(|it| it.key.name == key).last();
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
        ConfigError::gather(own.chain(presets))
    }
}

impl Preset {
    pub(super) fn check_biome(&self, name: &str, known: &[&str]) -> Result<(), ConfigError> {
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
