//! Every preset that can be named: the built-in ones, and the player's files, which can replace them.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use include_dir::{Dir, include_dir};
use strum::VariantNames;

use super::{Preset, folder};
use crate::{
    config::{
        Config, ConfigError, file,
        floors::Floor,
        listed_levels::KnownLevels,
        preset_name::{checked_name, checked_new_name},
        settings::Setting,
        suggestions::suggest_or_list,
    },
    levels::Scene,
    platform::disk,
};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/presets");

#[derive(Clone, Debug, Default)]
pub(crate) struct Presets {
    pub(crate) by_name: BTreeMap<String, Entry>,
    /// The levels that `run.floors` can name beside the presets.
    pub(crate) levels: KnownLevels,
    /// Files that have no usable name.
    misnamed: BTreeMap<PathBuf, ConfigError>,
    /// Why the folder could not be listed. No preset is played then, because a file in it may
    /// replace a built-in one.
    folder_error: Option<ConfigError>,
}

/// One named preset, or the reason why its file was refused.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// The preset's file. `None` for a preset that is not on disk.
    pub(crate) path: Option<PathBuf>,
    /// The mask's file that the preset names, even if that file is why the preset is refused.
    mask_file: Option<PathBuf>,
    pub(crate) preset: Result<Preset, ConfigError>,
}

impl Presets {
    pub(crate) fn built_in() -> &'static Self {
        static PRESETS: LazyLock<Presets> = LazyLock::new(|| {
            let named = |file: &'static include_dir::File| {
                Some((folder::stem(file.path())?, file.contents()))
            };
            let levels = KnownLevels::with_mods(&[]);
            Presets { levels, ..Presets::from_texts(BUILT_IN.files().filter_map(named)) }
        });
        &PRESETS
    }

    /// Reads presets from pairs of a name and the contents of a file.
    pub(crate) fn from_texts(texts: impl IntoIterator<Item = (String, impl AsRef<[u8]>)>) -> Self {
        Self::from_presets(texts.into_iter().map(|(name, text)| {
            let preset = Preset::parse(text.as_ref(), Path::new(&format!("presets/{name}.toml")));
            (name, preset)
        }))
    }

    /// The presets and the levels that a config's run plays, as they were when it was read.
    pub(crate) fn copied_from(config: &Config) -> Self {
        let presets = config.presets.iter().map(|(name, it)| (name.clone(), Ok(it.clone())));
        let levels = KnownLevels::stored(
            config.listed_level_ids().cloned(),
            BTreeMap::clone(&config.level_files),
        );
        Self { levels, ..Self::from_presets(presets) }
    }

    fn from_presets(presets: impl Iterator<Item = (String, Result<Preset, ConfigError>)>) -> Self {
        let by_name = presets
            .map(|(name, preset)| (name, Entry { path: None, mask_file: None, preset }))
            .collect();
        Self { by_name, ..Self::default() }
    }

    /// Reads the built-in presets and those in a folder. A file with a built-in preset's name replaces it.
    pub(crate) fn load(folder: &Path) -> Self {
        let mut presets = Self::built_in().clone();
        match folder::list(folder) {
            Ok(paths) => paths.into_iter().for_each(|path| presets.add_file(path, folder)),
            Err(error) => presets.folder_error = Some(error),
        }
        presets
    }

    fn add_file(&mut self, path: PathBuf, folder: &Path) {
        let name = match checked_name(&folder::stem(&path).unwrap_or_default()) {
            Ok(name) => name,
            Err(error) => {
                self.misnamed.insert(path.clone(), error.at(path.display()));
                return;
            }
        };
        let bytes = folder::read(&path, folder);
        let mask_file = bytes.as_ref().ok().and_then(|bytes| file::mask_named_in(bytes, &path));
        let preset = match self.by_name.get(&name).and_then(|entry| entry.path.as_ref()) {
            Some(other) => {
                let help = format!("rename or remove it, or {}", other.display());
                Err(ConfigError::new("two files have the same name", help).at(path.display()))
            }
            None => bytes.and_then(|bytes| Preset::parse(&bytes, &path)),
        };
        self.by_name.insert(name, Entry { path: Some(path), mask_file, preset });
    }

    /// Lists everything that is wrong with any preset.
    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        let refused = self.by_name.values().filter_map(|entry| entry.preset.as_ref().err());
        ConfigError::combine(
            self.folder_error.iter().chain(self.misnamed.values()).chain(refused).cloned(),
        )
    }

    /// The files of the presets' masks.
    pub(crate) fn mask_files(&self) -> impl Iterator<Item = PathBuf> {
        self.by_name.values().filter_map(|entry| entry.mask_file.clone())
    }

    /// The player's own files, even those that are refused.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.own_files().chain(self.misnamed.keys().map(PathBuf::as_path))
    }

    /// The files that are not just copies of a built-in preset.
    pub(crate) fn own_files(&self) -> impl Iterator<Item = &Path> {
        let is_own = |(name, entry): &(&String, &Entry)| {
            Self::built_in().by_name.get(*name).is_none_or(|it| it.preset != entry.preset)
        };
        self.by_name.iter().filter(is_own).filter_map(|(_, entry)| entry.path.as_deref())
    }

    /// The presets that a config's `run.floors` names.
    pub(in crate::config) fn named_in_floors(
        &self,
        config: &Config,
        settings: &[&Setting],
    ) -> Result<BTreeMap<String, Preset>, ConfigError> {
        let setting = settings.iter().rfind(|setting| setting.key.is("run.floors"));
        let place = setting.map_or("run.floors", |setting| &setting.place);
        let (mut played, mut mistakes) = (BTreeMap::new(), Vec::new());
        for floor in config.run.floors.iter() {
            let Floor::Preset(name) = floor else { continue };
            match self.playable(name, place) {
                Ok(preset) => _ = played.insert(name.clone(), preset),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        ConfigError::combine(mistakes).map(|()| played)
    }

    fn playable(&self, name: &str, place: &str) -> Result<Preset, ConfigError> {
        ConfigError::combine(self.folder_error.clone())?;
        let Some(entry) = self.by_name.get(name) else {
            let known = self
                .by_name
                .keys()
                .map(String::as_str)
                .chain(Scene::VARIANTS.to_vec())
                .chain([Floor::ARENA])
                .chain(self.levels.ids.iter().map(|id| &**id));
            let help = format!(
                "a floor is one of {}, arena, a level's id or file, or a file such as presets/{name}.toml beside the config; {}",
                Scene::VARIANTS.join(", "),
                suggest_or_list(name, known, "floors", '`'),
            );
            let cause = format!("run.floors lists `{name}`, which is no scene and no preset");
            return Err(ConfigError::new(cause, help).at(place));
        };
        let preset = entry.preset.clone()?;
        // A preset without a seed needs no check, because a run resizes it to what can be played.
        if preset.seed.is_some() {
            let mut floor = Config::default();
            preset.apply_to_floor(&mut floor);
            let place = format!("{place}, in the preset {name}");
            floor.check_playable(preset.scene, []).map_err(|error| error.at(place))?;
        }
        Ok(preset)
    }

    /// Writes a preset's file. `None` means that the name is taken, and nothing was written.
    pub(crate) fn save(
        folder: &Path,
        typed_name: &str,
        preset: &Preset,
        version: i32,
        may_replace: bool,
    ) -> Result<Option<PathBuf>, ConfigError> {
        let (name, presets) = (checked_name(typed_name)?, Self::load(folder));
        ConfigError::combine(presets.folder_error)?;
        let taken = presets.by_name.get(&name);
        if taken.is_some() && !may_replace {
            return Ok(None);
        }
        let path = taken.and_then(|entry| entry.path.clone());
        let path = match path {
            Some(path) => path,
            None => folder.join(format!("{}.toml", checked_new_name(typed_name)?)),
        };
        if path.symlink_metadata().is_ok() {
            // Refuse to write to anything that could not be read back as a preset, such as a pipe.
            folder::read(&path, folder)?;
        }
        let text = format!("version = {version}\n{}", preset.to_toml());
        disk::write(&path, text.as_bytes()).map_err(|error| {
            ConfigError::new(format!("cannot save the preset: {error}"), "nothing was changed")
                .at(path.display())
        })?;
        Ok(Some(path))
    }

    /// Removes a preset's file, unless one of these configs could not be read without it.
    pub(crate) fn delete(&self, path: &Path, configs: &[&Config]) -> Result<(), ConfigError> {
        let is_needed = |name: &String| {
            !Self::built_in().by_name.contains_key(name)
                && configs.iter().any(|config| config.presets.contains_key(name))
        };
        let named = self.by_name.iter().find(|(_, entry)| entry.path.as_deref() == Some(path));
        let deleted = match named {
            Some((name, _)) if is_needed(name) => Err(ConfigError::new(
                format!("run.floors plays the preset `{name}`"),
                "take it out of run.floors in the config, and then delete it",
            )),
            _ => disk::remove(path).map_err(|error| {
                ConfigError::new(
                    format!("cannot delete the preset: {error}"),
                    "nothing was changed",
                )
            }),
        };
        deleted.map_err(|error| error.at(path.display()))
    }
}
