//! The files that the game itself keeps, on a desktop. `browser/disk.rs` has the same functions.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use super::files::write_atomically;

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// Returns a file's length, and when it was last written.
pub(crate) fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// Reads a file, and stops after `most` bytes.
pub(crate) fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes).map(|_| bytes)
}

/// Writes a file whole or not at all. The folder is made if there is none.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, bytes)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    if path.exists() { fs::remove_file(path) } else { Ok(()) }
}

/// While this lives, no other copy of the game gets a claim to the same file. The system ends it
/// with the process, however that ends.
pub(crate) struct Claim(#[expect(dead_code, reason = "it holds the lock")] Option<File>);

impl Claim {
    /// Takes a claim to a file, or returns `None` if another copy has one. Where no lock can be
    /// made, nothing can be written either.
    pub(crate) fn try_to_take(path: &Path) -> Option<Self> {
        _ = path.parent().map(fs::create_dir_all);
        let lock = open_lock_file(path).ok();
        let is_taken =
            lock.as_ref().is_some_and(|it| matches!(it.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then_some(Self(lock))
    }

    /// Waits for a claim to a file that is claimed only while it is changed. A stopped copy holds
    /// this one up for two seconds at most.
    pub(crate) fn wait_for(path: &Path) -> Option<Self> {
        let pause = || std::thread::sleep(Duration::from_millis(10));
        (0..200).find_map(|_| Self::try_to_take(path).ok_or_else(pause).ok())
    }

    pub(crate) fn is_free(path: &Path) -> bool {
        Self::try_to_take(path).is_some()
    }

    /// Whether the claim has been lost. That happens only to a browser's tab that sleeps.
    pub(crate) fn is_lost(&self) -> bool {
        false
    }
}

/// Opens the lock file for reading and writing, because Windows refuses to lock a file that is
/// opened only for appending.
fn open_lock_file(claimed: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false).open(claimed.with_extension("lock"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_holds_until_it_is_dropped_and_its_file_has_the_access_that_windows_needs() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.json");
        let claim = Claim::try_to_take(&path).unwrap();
        assert!(!Claim::is_free(&path));
        drop(claim);
        assert!(Claim::is_free(&path));
        assert_eq!(open_lock_file(&path).unwrap().read(&mut [0]).unwrap(), 0);
    }
}
