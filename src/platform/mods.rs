//! Finds and reads the files in a folder of mods.

use std::path::{Path, PathBuf};

use super::{
    assets::{
        AssetFile, Layer, Unusable, files_under, has_known_extension, is_visible, lower_case,
        prefer_wav, visible_entries,
    },
    player_folder::{PlayerFolder, is_toml_saved_as_text},
};

fn folder_of(mods: &Path) -> PlayerFolder<'_> {
    PlayerFolder { path: mods, holds: "mods" }
}

/// Whether this is an Ogg file in a folder `music`. Such a file is meant to replace the music,
/// which mods cannot do.
pub(crate) fn is_music(path: &Path) -> bool {
    lower_case(path.parent().and_then(Path::file_name)) == "music"
        && lower_case(path.extension()) == "ogg"
}

fn is_mod(path: &Path) -> bool {
    is_visible(path)
        && (has_known_extension(path) || is_toml_saved_as_text(path))
        && !is_music(path)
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
                if files_under(&path).iter().any(|file| is_mod(file)) {
                    let help = format!(
                        "put each file straight into the folder of its kind, such as {}; if {} is a whole mod, give it with --mods",
                        mods.join("monsters").display(),
                        folder.display()
                    );
                    unusable.push(Unusable::new(&path, "mods lie only one folder deep", help));
                }
            } else if is_mod(&path) {
                paths.push(path);
            }
        }
    }
    prefer_wav(&mut paths);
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

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn ogg_files_are_gathered_unless_a_wav_has_their_name() {
        let mods = tempfile::tempdir().unwrap();
        fs::create_dir(mods.path().join("sounds")).unwrap();
        for name in ["hit.ogg", "Hit.wav", "roar.OGG"] {
            fs::write(mods.path().join("sounds").join(name), "").unwrap();
        }
        let (files, unusable) = read(mods.path());
        let names: Vec<_> =
            files.iter().map(|it| format!("{}.{}", it.name, it.extension)).collect();
        assert_eq!((names, unusable), (vec!["hit.wav".to_owned(), "roar.ogg".to_owned()], vec![]));
    }
}
