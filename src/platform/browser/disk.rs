//! The files that the game itself keeps, as texts in the browser's storage under their paths.
//! `platform/disk.rs` says what each function does.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use web_time::SystemTime;

#[wasm_bindgen(js_namespace = ["deepwarren", "storage"])]
extern "C" {
    fn names() -> Vec<String>;
    fn text(name: &str) -> Option<String>;
    /// Returns when the text was saved, in milliseconds since 1970.
    #[wasm_bindgen(js_name = savedAt)]
    fn saved_at(name: &str) -> Option<f64>;
    #[wasm_bindgen(catch)]
    fn save(name: &str, text: &str) -> Result<(), JsValue>;
    fn forget(name: &str);
}

#[wasm_bindgen(js_namespace = ["deepwarren", "claims"])]
extern "C" {
    #[wasm_bindgen(js_name = isFree)]
    fn is_free(name: &str) -> bool;
    #[wasm_bindgen(js_name = isLost)]
    fn is_lost(name: &str) -> bool;
    fn take(name: &str);
    fn release(name: &str);
}

fn name(path: &Path) -> String {
    path.to_string_lossy().into()
}

pub(crate) fn exists(path: &Path) -> bool {
    saved_at(&name(path)).is_some()
}

pub(crate) use exists as is_file;

/// The time alone tells two saves apart, so the length is given as 0.
pub(crate) fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    Some((0, SystemTime::UNIX_EPOCH + Duration::from_millis(saved_at(&name(path))? as u64)))
}

pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(names()
        .into_iter()
        .map(PathBuf::from)
        .filter(|path| path.parent() == Some(folder))
        .collect())
}

pub(crate) fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = text(&name(path)).ok_or(io::ErrorKind::NotFound)?.into_bytes();
    bytes.truncate(most as usize);
    Ok(bytes)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    save(&name(path), str::from_utf8(bytes).map_err(io::Error::other)?)
        .map_err(|cause| io::Error::other(cause.as_string().unwrap_or_default()))
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read(from, u32::MAX.into())?).and_then(|()| remove(from))
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    forget(&name(path));
    Ok(())
}

/// A lock that keeps other tabs off a file. The page renews it for as long as the tab is awake.
pub(crate) struct Claim(String);

impl Claim {
    pub(crate) fn try_to_take(path: &Path) -> Option<Self> {
        Self::is_free(path).then(|| {
            take(&name(path));
            Self(name(path))
        })
    }

    /// A page cannot wait, and need not: it reads and writes in one step, and only one tab is played.
    pub(crate) fn wait_for(_: &Path) -> Option<Self> {
        None
    }

    pub(crate) fn is_free(path: &Path) -> bool {
        is_free(&name(path))
    }

    pub(crate) fn is_lost(&self) -> bool {
        is_lost(&self.0)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        release(&self.0);
    }
}
