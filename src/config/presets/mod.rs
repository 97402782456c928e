//! A preset is a config file that stands for one kind of level: a scene and its keys.

pub(crate) mod folder;
mod library;
mod name;
#[cfg(test)]
mod tests;

use std::path::Path;

use strum::IntoEnumIterator;

use super::{
    Config, ConfigError,
    keys::{KEYS, Key},
    rules,
    settings::TomlFile,
    source,
    value::{Kind, Value},
};
use crate::levels::{Scene, Seed, id::Id};

pub(crate) use library::Presets;
pub(crate) use name::checked_name;

/// The most hearts that the hero can have must not drop on the stairs, so these stay the run's.
const HEART_KEYS: [&str; 2] = ["player.health", "loot.coins_per_heart"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Preset {
    pub(crate) scene: Scene,
    /// With one it is a single level, which a run neither rolls again nor resizes.
    pub(crate) seed: Option<Seed>,
    /// Every key that generates its scene, and those outside the scenes' sections that it names.
    pub(crate) keys: Vec<(&'static Key, Value)>,
}

impl Preset {
    fn parse(bytes: &[u8], path: &Path) -> Result<Self, ConfigError> {
        let settings = source::parse(bytes, path)?;
        let config = Config::with(&settings);
        rules::check(&config, &settings.iter().collect::<Vec<_>>())?;
        let names = |key: &Key| settings.iter().any(|setting| setting.key == key);
        let scene = match config.scene {
            Some(scene) => scene,
            None => only_scene(bytes, names).map_err(|error| error.at(path.display()))?,
        };
        Ok(Self::with_keys(&config, scene, config.seed.clone(), names))
    }

    /// A config's scene and biome, with its monsters, loot and player where they differ from the
    /// defaults.
    pub(crate) fn of(config: &Config, scene: Scene, seed: Option<Seed>) -> Self {
        Self { scene, seed, keys: Vec::new() }
            .with_differences(config, &Config::of_version(config.version))
    }

    /// Adds the biome, and each key in which `config` differs from `other`. Laid over `other`, the
    /// preset then gives the level of `config`.
    pub(crate) fn with_differences(self, config: &Config, other: &Config) -> Self {
        let config = Config { biome: Some(config.biome_of(self.scene).clone()), ..config.clone() };
        let is_changed =
            |key: &Key| ![Value::Unset, (key.get)(other)].contains(&(key.get)(&config));
        Self::with_keys(&config, self.scene, self.seed.clone(), |key| {
            key.kind == Kind::Biome || self.names(key) || key.section() != "run" && is_changed(key)
        })
    }

    pub(crate) fn names(&self, key: &Key) -> bool {
        self.keys.iter().any(|(named, _)| *named == key)
    }

    fn with_keys(
        config: &Config,
        scene: Scene,
        seed: Option<Seed>,
        is_named: impl Fn(&Key) -> bool,
    ) -> Self {
        let is_held = |key: &&Key| match key.section().parse::<Scene>() {
            Ok(own) => {
                own == scene && (is_named(key) || Key::generating(scene).any(|it| it == *key))
            }
            Err(_) => (!key.section().is_empty() || key.kind == Kind::Biome) && is_named(key),
        };
        let keys = KEYS.iter().filter(is_held).map(|key| (key, (key.get)(config))).collect();
        Self { scene, seed, keys }
    }

    pub(crate) fn biome(&self) -> Option<&Id> {
        self.keys
            .iter()
            .find_map(|(_, value)| if let Value::Biome(id) = value { Some(id) } else { None })
    }

    /// A file that gives it again.
    pub(crate) fn to_toml(&self) -> String {
        let mut text = format!("scene = {}\n", Value::Choice(self.scene.name()));
        text.extend(self.seed.clone().map(|seed| format!("seed = {}\n", Value::Seed(seed))));
        for keys in self.keys.chunk_by(|a, b| a.0.section() == b.0.section()) {
            if !keys[0].0.section().is_empty() {
                text += &format!("\n[{}]\n", keys[0].0.section());
            }
            text.extend(keys.iter().map(|(key, value)| format!("{} = {value}\n", key.leaf())));
        }
        text
    }

    pub(crate) fn laid_over(&self, config: &Config) -> Config {
        let mut config = config.clone();
        self.apply_to_floor(&mut config);
        config
    }

    /// Lays its keys over a run's config.
    pub(super) fn apply_to_floor(&self, config: &mut Config) {
        for (key, value) in self.keys.iter().filter(|(key, _)| !key.is_the_runs()) {
            (key.set)(config, value.clone());
        }
    }
}

impl Key {
    /// Whether it decides what a level of this scene is like in free play: the layout, the biome,
    /// the monsters, the loot or the player. How the level is shown is up to whoever plays it.
    pub(crate) fn decides_level(&self, scene: Scene) -> bool {
        match self.section() {
            "" => self.kind == Kind::Biome,
            "run" | "camera" => false,
            section if section.parse::<Scene>().is_ok() => {
                Key::generating(scene).any(|key| key == self)
            }
            _ => true,
        }
    }

    /// Whether it is about more than one floor, so that no floor's preset can change it.
    pub(super) fn is_the_runs(&self) -> bool {
        ["run", "free_play"].contains(&self.section()) || HEART_KEYS.contains(&self.name)
    }
}

impl Config {
    /// A sentence for each key of a floor's preset that has no effect in this config's run.
    pub(crate) fn ignored_preset_keys(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for (name, preset) in self.presets.iter() {
            for (key, value) in preset.keys.iter().filter(|(key, _)| key.is_the_runs()) {
                if *value != (key.get)(self) {
                    let key = key.name;
                    notes.push(format!("a run ignores {key} = {value} in the preset {name}"));
                }
            }
        }
        notes
    }
}

/// An empty section counts, and stands for the scene's defaults.
fn only_scene(bytes: &[u8], names: impl Fn(&Key) -> bool) -> Result<Scene, ConfigError> {
    let (text, _) = source::decode(bytes)?;
    let file = TomlFile { text: &text, name: "the preset" }.parse()?;
    let has_section =
        |scene: &Scene| file.contains_key(scene.name()) || Key::generating(*scene).any(&names);
    let cause = match Scene::iter().filter(has_section).collect::<Vec<_>>()[..] {
        [scene] => return Ok(scene),
        [] => "the preset names no scene, and has no scene's section".to_owned(),
        [first, second, ..] => format!("the preset has both [{first}] and [{second}]"),
    };
    let help = "above the first section, write scene = \"dungeon\", \"maze\" or \"minefield\"";
    Err(ConfigError::new(cause, help))
}
