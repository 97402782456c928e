//! The hidden file that holds new contents until it is renamed over the old.
//!
//! Its owner keeps it locked. The system releases the locks of a process that dies, so one that
//! is not locked has been abandoned.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    thread,
};

use tempfile::NamedTempFile;

use super::{Destination, interrupt::RemoveOnInterrupt, retry, without_path};

const PREFIX: &str = ".deepwarren-";
/// Letters and digits between the prefix and the suffix.
const RANDOM_LENGTH: usize = 12;
const SUFFIX: &str = ".tmp";

/// A temporary file. It is removed when dropped, unless it was committed.
pub(super) struct Temporary {
    file: NamedTempFile,
    destination: PathBuf,
    /// This field comes after `file`, so that it is dropped last.
    _interrupt: RemoveOnInterrupt,
}

impl Temporary {
    /// Writes the contents to a new temporary file. It also clears the folder of temporary files
    /// that were abandoned.
    pub(super) fn write(destination: Destination, mut contents: impl Read) -> io::Result<Self> {
        remove_abandoned(destination.folder());
        let (mut file, _interrupt) = RemoveOnInterrupt::create(|| {
            tempfile::Builder::new()
                .prefix(PREFIX)
                .rand_bytes(RANDOM_LENGTH)
                .suffix(SUFFIX)
                .make_in(destination.folder(), create_locked)
        })
        .map_err(without_path)?;
        if let Some(permissions) = destination.permissions {
            file.as_file().set_permissions(permissions)?;
        }
        io::copy(&mut contents, file.as_file_mut())?;
        file.as_file().sync_all()?;
        Ok(Self { file, destination: destination.path, _interrupt })
    }

    pub(super) fn commit(mut self) -> io::Result<()> {
        let rename = || fs::rename(self.file.path(), &self.destination);
        if cfg!(windows) { retry::while_busy(rename, thread::sleep) } else { rename() }?;
        self.file.disable_cleanup(true);
        Ok(())
    }
}

fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // On a file system without locks, nobody can take the file for abandoned either.
    if file.lock().is_ok() && !path.exists() {
        // Another writer removed it before it was locked. This error asks for a new name.
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Removes a folder's abandoned temporary files. What cannot be removed is left for the next write,
/// and is no reason to fail this one.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_temporary_name(&entry.file_name())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock_shared().is_ok()
        {
            // The lock is held until the file is gone, which `create_locked` relies on.
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn is_temporary_name(name: &OsStr) -> bool {
    name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)).is_some_and(
        |random| random.len() == RANDOM_LENGTH && random.chars().all(|c| c.is_ascii_alphanumeric()),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::files::{Staged, write_atomically};

    #[test]
    fn a_write_spares_the_temporary_file_of_a_live_writer() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run");
        let live = Staged::write(&path, |out| out.write_all(b"live")).unwrap();
        write_atomically(&folder.path().join("records"), b"").unwrap();
        live.commit().unwrap();
        assert_eq!(fs::read(path).unwrap(), b"live");
    }

    #[test]
    fn a_write_removes_an_abandoned_file_and_nothing_that_only_looks_like_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        let abandoned = ".deepwarren-0123456789aB.tmp";
        let others = [
            ".tmpAb12Cd",
            ".deepwarren-notes.tmp",
            ".deepwarren-my own notes.tmp",
            ".deepwarren-0123456789aB.tmp.bak",
            "deepwarren-0123456789aB.tmp",
        ];
        for name in others.into_iter().chain([abandoned]) {
            fs::write(path(name), "").unwrap();
        }
        write_atomically(&path("run"), b"").unwrap();
        assert!(!path(abandoned).exists());
        assert!(others.into_iter().all(|name| path(name).exists()));
    }

    #[test]
    fn writers_that_share_a_folder_never_fail_each_other() {
        let folder = tempfile::tempdir().unwrap();
        thread::scope(|scope| {
            for name in ["a", "b", "c", "d"] {
                let path = folder.path().join(name);
                scope.spawn(move || (0..50).for_each(|n| write_atomically(&path, &[n]).unwrap()));
            }
        });
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
    }
}
