//! A folder of the player's files, such as mods or presets: its limits, and reading nothing that
//! lies outside it.

use std::{fs, path::Path};

use super::{
    assets::{Unusable, lower_case},
    disk, web_page,
};

/// The most files in one folder. The folder is looked over several times a second, and a saved run
/// holds what it uses of it.
const MOST_FILES: usize = 1000;
const MOST_MEBIBYTES: u64 = 16;
const MOST_MEBIBYTES_OF_TOML: u64 = 1;
const MOST_MEBIBYTES_OF_MEDIA: u64 = 4;

#[derive(Clone, Copy)]
pub(crate) struct PlayerFolder<'a> {
    pub(crate) path: &'a Path,
    /// What messages call its files, as in "the mods folder".
    pub(crate) holds: &'static str,
}

impl PlayerFolder<'_> {
    pub(crate) fn check_count(self, files: usize) -> Result<(), Unusable> {
        if files <= MOST_FILES {
            return Ok(());
        }
        let cause = format!("the {} folder holds more than {MOST_FILES} files", self.holds);
        Err(Unusable::new(self.path, cause, "move some out of it"))
    }

    /// Checks the total size of the files. A file that is too large by itself does not count,
    /// because it is refused alone.
    pub(crate) fn check_size(self, files: &[impl AsRef<Path>]) -> Result<(), Unusable> {
        let size = |path: &Path| {
            Some(fs::metadata(path).ok()?.len()).filter(|&size| size <= most_mebibytes(path) << 20)
        };
        let bytes: u64 = files.iter().filter_map(|path| size(path.as_ref())).sum();
        if bytes <= MOST_MEBIBYTES << 20 {
            return Ok(());
        }
        let cause = format!("the {} come to more than {MOST_MEBIBYTES} MiB", self.holds);
        Err(Unusable::new(self.path, cause, "move some out of the folder"))
    }

    pub(crate) fn read(self, file: &Path) -> Result<Vec<u8>, Unusable> {
        let unreadable = |error| Unusable::unreadable(file, error);
        // A browser's storage holds only what the game wrote.
        if web_page().is_some() {
            return disk::read(file, most_mebibytes(file) << 20).map_err(unreadable);
        }
        let refuse = |cause: &str, help: &str| Err(Unusable::new(file, cause, help));
        let target = fs::canonicalize(file).map_err(unreadable)?;
        let metadata = fs::metadata(&target).map_err(unreadable)?;
        let (holds, most) = (self.holds, most_mebibytes(file));
        if is_toml_saved_as_text(file) {
            refuse("its name ends in .txt", "end it in .toml")
        } else if !target.starts_with(fs::canonicalize(self.path).map_err(unreadable)?) {
            let cause = format!("it is a link that leads out of the {holds} folder");
            refuse(&cause, "copy the file into the folder")
        } else if !metadata.is_file() {
            refuse("it is not a plain file", &format!("move it out of the {holds} folder"))
        } else if metadata.len() > most << 20 {
            refuse(&format!("it is larger than {most} MiB"), "check that this is the right file")
        } else {
            fs::read(&target).map_err(unreadable)
        }
    }
}

/// Whether the name ends in `.toml.txt`. Notepad adds `.txt`, and Windows hides it.
pub(super) fn is_toml_saved_as_text(path: &Path) -> bool {
    lower_case(path.file_name()).ends_with(".toml.txt")
}

fn most_mebibytes(file: &Path) -> u64 {
    let is_toml = lower_case(file.extension()) == "toml";
    if is_toml { MOST_MEBIBYTES_OF_TOML } else { MOST_MEBIBYTES_OF_MEDIA }
}
