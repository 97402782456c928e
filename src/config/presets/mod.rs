//! A preset is a config file that stands for one kind of level: a scene and its keys.

mod collection;
pub(crate) mod folder;
#[cfg(test)]
mod tests;

use std::path::Path;

use strum::IntoEnumIterator;

use super::{
    Config, ConfigError,
    content_keys::ContentKeys,
    encoding, file,
    keys::{KEYS, Key},
    rules,
    settings::TomlFile,
    value::{Kind, Value},
};
use crate::{
    levels::{Scene, Seed, id::Id},
    migrations::added_keys::is_added_after,
};

pub(crate) use collection::Presets;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Preset {
    pub(crate) scene: Scene,
    /// A preset with a seed is a single level, which a run plays with that seed and at that size.
    pub(crate) seed: Option<Seed>,
    /// Every key that generates the preset's scene, and the other keys that its file names, apart
    /// from those of other scenes. It also holds each key of a level that was added after its
    /// version, switched off.
    pub(crate) keys: Vec<(&'static Key, Value)>,
    pub(crate) content: ContentKeys,
}

impl Preset {
    fn parse(bytes: &[u8], path: &Path) -> Result<Self, ConfigError> {
        let settings = file::parse(bytes, path)?;
        let config = Config::with(&settings);
        rules::check(&config, &settings.iter().collect::<Vec<_>>())?;
        let names = |key: &Key| settings.iter().any(|setting| setting.key.is(key.name));
        let scene = match config.scene {
            Some(scene) => scene,
            None => only_scene(bytes, names).map_err(|error| error.at(path.display()))?,
        };
        let is_newer =
            |key: &Key| key.decides_level(scene) && is_added_after(config.version, key.name);
        Ok(Self::with_keys(&config, scene, config.seed.clone(), |key| names(key) || is_newer(key)))
    }

    /// Makes a preset of a config. It holds the scene's keys, the biome, and those keys of the
    /// monsters, the loot and the player that differ from the defaults.
    pub(crate) fn of(config: &Config, scene: Scene, seed: Option<Seed>) -> Self {
        Self { scene, seed, keys: Vec::new(), content: ContentKeys::default() }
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

    /// Whether the preset holds a value for this key.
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
        Self { scene, seed, keys, content: config.content.clone() }
    }

    pub(crate) fn biome(&self) -> Option<&Id> {
        self.keys
            .iter()
            .find_map(|(_, value)| if let Value::Biome(id) = value { Some(id) } else { None })
    }

    /// The whole name of each key, and its value as TOML.
    pub(crate) fn assignments(&self) -> Vec<(String, String)> {
        let keys = self.keys.iter().map(|(key, value)| (key.name.to_owned(), value.to_string()));
        let content = self
            .content
            .iter()
            .map(|(key, given)| (key.to_string(), given.value.to_toml().to_string()));
        keys.chain(content).collect()
    }

    /// The text of the preset's file, without a version.
    pub(crate) fn to_toml(&self) -> String {
        self.to_toml_with(&self.assignments())
    }

    /// A file with the preset's scene and seed, and these keys under their sections.
    pub(crate) fn to_toml_with(&self, assignments: &[(String, String)]) -> String {
        let mut text = format!("scene = {}\n", Value::Choice(self.scene.name()));
        text.extend(self.seed.clone().map(|seed| format!("seed = {}\n", Value::Seed(seed))));
        let mut last_section = "";
        for (name, value) in assignments {
            let (section, rest) = name.split_once('.').unwrap_or(("", name));
            if std::mem::replace(&mut last_section, section) != section {
                text += &format!("\n[{section}]\n");
            }
            text += &format!("{rest} = {value}\n");
        }
        text
    }

    /// A copy of the config with the preset applied, as on a floor of a run.
    pub(crate) fn applied_to(&self, config: &Config) -> Config {
        let mut config = config.clone();
        self.apply_to_floor(&mut config);
        config
    }

    /// Sets the preset's keys in a config, apart from those that belong to the whole run.
    pub(super) fn apply_to_floor(&self, config: &mut Config) {
        for (key, value) in self.keys.iter().filter(|(key, _)| !key.belongs_to_whole_run()) {
            (key.set)(config, value.clone());
        }
        for (key, given) in self.content.iter().filter(|(key, _)| !key.belongs_to_whole_run()) {
            config.content.set(key, given.clone());
        }
    }
}

impl Config {
    /// A sentence for each key of a floor's preset that has no effect in this config's run.
    pub(crate) fn ignored_preset_keys(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for (name, preset) in self.presets.iter() {
            for (key, value) in preset.keys.iter().filter(|(key, _)| key.belongs_to_whole_run()) {
                if *value != (key.get)(self) {
                    let key = key.name;
                    notes.push(format!("a run ignores {key} = {value} in the preset {name}"));
                }
            }
            for (key, given) in preset.content.iter().filter(|(key, _)| key.belongs_to_whole_run())
            {
                if self.content.get(key) != Some(given) {
                    let value = given.value.to_toml();
                    notes.push(format!("a run ignores {key} = {value} in the preset {name}"));
                }
            }
        }
        notes
    }
}

/// The scene of a preset that has the section of only one. An empty section counts, and stands for the scene's defaults.
fn only_scene(bytes: &[u8], names: impl Fn(&Key) -> bool) -> Result<Scene, ConfigError> {
    let (text, _) = encoding::decode(bytes)?;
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
