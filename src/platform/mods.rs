//! Reads a folder of mods, within limits, and nothing that lies outside it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::assets::{AssetFile, Layer, Unusable, has_known_extension, lower_case, visible_entries};

/// The folder is looked over several times a second, and a saved run holds what it uses of it.
const MOST_FILES: usize = 1000;
const MOST_MEBIBYTES: u64 = 16;
const MOST_MEBIBYTES_OF_TOML: u64 = 1;
const MOST_MEBIBYTES_OF_MEDIA: u64 = 4;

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
            if seen > MOST_FILES {
                let cause = format!("the mods folder holds more than {MOST_FILES} files");
                return (Vec::new(), vec![Unusable::new(mods, cause, "move some out of it")]);
            } else if path.is_dir() && depth == 0 {
                pending.push((path, 1));
            } else if path.is_dir() {
                let help =
                    "put each file straight into monsters/, weapons/, relics/, art/ or sounds/";
                unusable.push(Unusable::new(&path, "mods lie only one folder deep", help));
            } else if has_known_extension(&path) {
                paths.push(path);
            } else if lower_case(path.file_name()).ends_with(".toml.txt") {
                unusable.push(Unusable::new(&path, "its name ends in .txt", "end it in .toml"));
            }
        }
    }
    paths.sort();
    (paths, unusable)
}

pub(crate) fn read(mods: &Path) -> (Vec<AssetFile>, Vec<Unusable>) {
    let (paths, mut unusable) = list(mods);
    let (mut files, mut total) = (Vec::new(), 0);
    for path in paths {
        match read_file(&path, mods) {
            Ok(bytes) => {
                total += bytes.len() as u64;
                files.push(AssetFile::new(&path, &bytes, Layer::Mod));
            }
            Err(fault) => unusable.push(fault),
        }
        if total > MOST_MEBIBYTES << 20 {
            let cause = format!("the mods come to more than {MOST_MEBIBYTES} MiB");
            return (Vec::new(), vec![Unusable::new(mods, cause, "move some out of the folder")]);
        }
    }
    (files, unusable)
}

fn read_file(path: &Path, mods: &Path) -> Result<Vec<u8>, Unusable> {
    let unreadable = |error| Unusable::unreadable(path, error);
    let target = fs::canonicalize(path).map_err(unreadable)?;
    if !target.starts_with(fs::canonicalize(mods).map_err(unreadable)?) {
        let help = "copy the file into the folder";
        return Err(Unusable::new(path, "it is a link that leads out of the mods folder", help));
    }
    let metadata = fs::metadata(&target).map_err(unreadable)?;
    let is_toml = lower_case(path.extension()) == "toml";
    let most = if is_toml { MOST_MEBIBYTES_OF_TOML } else { MOST_MEBIBYTES_OF_MEDIA };
    if !metadata.is_file() {
        Err(Unusable::new(path, "it is not a plain file", "move it out of the mods folder"))
    } else if metadata.len() > most << 20 {
        let cause = format!("it is larger than {most} MiB");
        Err(Unusable::new(path, cause, "check that this is the right file"))
    } else {
        fs::read(&target).map_err(unreadable)
    }
}
