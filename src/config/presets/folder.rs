//! Finds and reads the files in a folder of presets.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{
    config::ConfigError,
    platform::{
        assets::{Stamp, Unusable, visible_entries},
        player_folder::PlayerFolder,
    },
};

fn preset_folder(path: &Path) -> PlayerFolder<'_> {
    PlayerFolder { path, holds: "presets" }
}

/// The sizes and times of the folder's presets, which change whenever a preset is saved, added or removed.
pub(crate) fn stamp(folder: &Path) -> Stamp {
    Stamp::of(list(folder).unwrap_or_else(|_| vec![folder.to_owned()]))
}

/// The name of a file that is meant as a preset, without its extension.
pub(super) fn stem(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy().trim().to_lowercase();
    name.strip_suffix(".toml").or(name.strip_suffix(".toml.txt")).map(str::to_owned)
}

/// Every file that is meant as a preset. A missing folder has none.
pub(super) fn list(folder: &Path) -> Result<Vec<PathBuf>, ConfigError> {
    let mut paths = match visible_entries(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        entries => entries.map_err(|error| Unusable::unreadable(folder, error))?,
    };
    paths.retain(|path| stem(path).is_some());
    preset_folder(folder).check_count(paths.len())?;
    preset_folder(folder).check_size(&paths)?;
    Ok(paths)
}

pub(super) fn read(path: &Path, folder: &Path) -> Result<Vec<u8>, ConfigError> {
    Ok(preset_folder(folder).read(path)?)
}
