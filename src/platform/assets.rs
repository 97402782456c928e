//! Finds files under `assets/`, on disk or in the binary.

use std::{env, fs, path::PathBuf};

/// The first `assets/<name>` that exists: in the working directory, the checkout that `cargo run`
/// was called for, or beside the executable.
pub(crate) fn find_asset(name: &str) -> Option<PathBuf> {
    let checkout = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let beside = env::current_exe().ok().and_then(|path| Some(path.parent()?.to_owned()));
    let folders = [Some(PathBuf::new()), checkout, beside].into_iter().flatten();
    folders.map(|folder| folder.join("assets").join(name)).find(|path| path.exists())
}

/// A file under `assets/` of which the binary carries a copy.
#[derive(Clone, Copy)]
pub(crate) struct Bundled {
    pub(crate) name: &'static str,
    pub(crate) built_in: &'static [u8],
}

macro_rules! bundled {
    ($($name:expr),+) => {
        $crate::platform::assets::Bundled {
            name: concat!($($name),+),
            built_in: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($name),+)),
        }
    };
}
pub(crate) use bundled;

impl Bundled {
    /// Decodes the player's file if there is one, else the built-in copy. An error names the file.
    pub(crate) fn load<T>(&self, decode: impl Fn(&[u8]) -> Result<T, String>) -> Result<T, String> {
        let Some(path) = find_asset(self.name) else { return decode(self.built_in) };
        let bytes = if path.is_file() {
            fs::read(&path).map_err(|error| error.to_string())
        } else {
            Err("it is not a file".to_owned())
        };
        bytes
            .and_then(|bytes| decode(&bytes))
            .map_err(|cause| format!("cannot use {}: {cause}", path.display()))
    }
}
