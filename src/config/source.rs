//! Finds the config file, and the mods and presets beside it.

use std::path::PathBuf;

use super::{
    ConfigError,
    file::{parse, read},
    listed_levels::KnownLevels,
    presets::Presets,
    settings::Setting,
};
use crate::platform::assets::find_asset;

/// Where a config comes from: a file, and the flags that override it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    /// The file that `--config` names.
    pub(crate) chosen: Option<PathBuf>,
    /// The folders that `--mods` names, in order.
    pub(crate) chosen_mods: Vec<PathBuf>,
    pub(crate) flags: Vec<Setting>,
}

impl Source {
    /// The config file. `None` means that the newest defaults apply.
    pub(crate) fn path(&self) -> Option<PathBuf> {
        self.chosen.clone().or_else(|| find_asset("config.toml"))
    }

    /// The config file, or the one that saving would make if there is none.
    pub(crate) fn path_to_save(&self) -> PathBuf {
        self.path().unwrap_or_else(|| "assets/config.toml".into())
    }

    /// The folders of mods, in the order in which they apply.
    pub(crate) fn mods(&self) -> Vec<PathBuf> {
        if !self.chosen_mods.is_empty() {
            return self.chosen_mods.clone();
        }
        let usual = match self.path() {
            Some(path) => Some(path.with_file_name("mods")).filter(|mods| mods.is_dir()),
            None => find_asset("mods"),
        };
        usual.into_iter().collect()
    }

    /// The folder of the player's presets, which may not exist yet.
    pub(crate) fn presets_folder(&self) -> PathBuf {
        let beside_config = self.path().map(|path| path.with_file_name("presets"));
        beside_config.or_else(|| find_asset("presets")).unwrap_or_else(|| "assets/presets".into())
    }

    pub(crate) fn presets(&self) -> Presets {
        let mut presets = Presets::load(&self.presets_folder());
        presets.levels = KnownLevels::with_mods(&self.mods());
        presets
    }

    /// The flags in the order in which they apply. The version comes first, so that it can take
    /// back keys of the file, but never another flag.
    pub(crate) fn flags_in_order(&self) -> Vec<Setting> {
        let mut flags = self.flags.clone();
        flags.sort_by_key(|flag| !flag.key.is("version"));
        flags
    }

    /// The file's settings, then the flags.
    pub(crate) fn settings(&self) -> Result<Vec<Setting>, ConfigError> {
        let file = self.path().map(|path| parse(&read(&path)?, &path)).transpose()?;
        Ok([file.unwrap_or_default(), self.flags_in_order()].concat())
    }
}
