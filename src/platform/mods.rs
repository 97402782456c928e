//! Finds and reads the files in a folder of mods.

use std::path::{Path, PathBuf};

use super::{
    assets::{AssetFile, Layer, Unusable, has_known_extension, visible_entries},
    player_folder::{PlayerFolder, is_toml_saved_as_text},
};

fn folder_of(mods: &Path) -> PlayerFolder<'_> {
    PlayerFolder { path: mods, holds: "mods" }
}

/// Every file in the folder and in its folders that is meant for the game.
pub(super) fn list(mods: &Path) -> (Vec<PathBuf>, Vec<Unusable>) {
    let (mut paths, mut unusable) = (Vec::new(), Vec::new());
    let mut pending = vec![(mods.to_owned(), 0)];
    let mut seen = 0;
    while let Some((folder, depth)) = pending.pop() {
        let entries = visible_entries(&folder).unwrap_or_else(|error| {
            unusable.push(Unusable::unreadable(&folder, error));
            Vec::new()
        });
        for path in entries {
            seen += usize::from(depth > 0 || !path.is_dir());
            if let Err(fault) = folder_of(mods).check_count(seen) {
                return (Vec::new(), vec![fault]);
            } else if path.is_dir() && depth == 0 {
                pending.push((path, 1));
            } else if path.is_dir() {
                let help = "put each file straight into biomes/, rooms/, monsters/, weapons/, relics/, art/ or sounds/";
                unusable.push(Unusable::new(&path, "mods lie only one folder deep", help));
            } else if has_known_extension(&path) || is_toml_saved_as_text(&path) {
                paths.push(path);
            }
        }
    }
    paths.sort();
    (paths, unusable)
}

pub(crate) fn read(mods: &Path) -> (Vec<AssetFile>, Vec<Unusable>) {
    let (paths, mut unusable) = list(mods);
    if let Err(fault) = folder_of(mods).check_size(&paths) {
        return (Vec::new(), vec![fault]);
    }
    let mut files = Vec::new();
    for path in paths {
        match folder_of(mods).read(&path) {
            Ok(bytes) => files.push(AssetFile::new(&path, &bytes, Layer::Mod)),
            Err(fault) => unusable.push(fault),
        }
    }
    (files, unusable)
}
