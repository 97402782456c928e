//! Reads a folder of presets, within the limits of a folder of mods.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::{config::ConfigError, platform::assets::visible_entries};

const MOST_FILES: usize = 1000;
const MOST_MEBIBYTES: u64 = 16;
const MOST_MEBIBYTES_EACH: u64 = 1;

/// Changes whenever a preset is saved, added or removed. It reads no contents.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FolderStamp(Option<Vec<(PathBuf, Option<(u64, SystemTime)>)>>);

impl FolderStamp {
    pub(crate) fn now(folder: &Path) -> Self {
        let stamp = |path: PathBuf| {
            let metadata = fs::metadata(&path).ok();
            (path, metadata.and_then(|it| Some((it.len(), it.modified().ok()?))))
        };
        Self(list(folder).ok().map(|paths| paths.into_iter().map(stamp).collect()))
    }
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
        entries => entries.map_err(|error| unreadable(folder, error))?,
    };
    paths.retain(|path| stem(path).is_some());
    let sizes = paths.iter().filter_map(|path| fs::metadata(path).ok()).map(|it| it.len());
    // One file that is too large is refused alone.
    let bytes: u64 = sizes.filter(|&size| size <= MOST_MEBIBYTES_EACH << 20).sum();
    let cause = if paths.len() > MOST_FILES {
        format!("there are more than {MOST_FILES} presets")
    } else if bytes > MOST_MEBIBYTES << 20 {
        format!("the presets come to more than {MOST_MEBIBYTES} MiB")
    } else {
        return Ok(paths);
    };
    Err(ConfigError::new(cause, "move some out of the folder").at(folder.display()))
}

pub(super) fn read(path: &Path, folder: &Path) -> Result<Vec<u8>, ConfigError> {
    let failed = |error| unreadable(path, error);
    let refuse = |cause: &str, help| Err(ConfigError::new(cause, help).at(path.display()));
    let target = fs::canonicalize(path).map_err(failed)?;
    let metadata = fs::metadata(&target).map_err(failed)?;
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt")) {
        refuse("its name ends in .txt", "end it in .toml")
    } else if !target.starts_with(fs::canonicalize(folder).map_err(failed)?) {
        refuse("it is a link that leads out of the presets folder", "copy the file into the folder")
    } else if !metadata.is_file() {
        refuse("it is not a plain file", "move it out of the presets folder")
    } else if metadata.len() > MOST_MEBIBYTES_EACH << 20 {
        let cause = format!("it is larger than {MOST_MEBIBYTES_EACH} MiB");
        refuse(&cause, "check that this is the right file")
    } else {
        fs::read(&target).map_err(failed)
    }
}

fn unreadable(path: &Path, error: io::Error) -> ConfigError {
    ConfigError::new(format!("cannot read it: {error}"), "check the path and its permissions")
        .at(path.display())
}
