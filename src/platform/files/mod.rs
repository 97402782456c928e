//! Writes files so that a failure loses nothing and leaves nothing behind.

mod destination;
mod interrupt;
mod retry;
mod temporary;

use std::{
    fs::File,
    io::{self, BufWriter, Seek, Write},
    path::Path,
};

use destination::Destination;
pub(crate) use destination::is_stream;
use temporary::Temporary;

/// A file written in full beside its destination, which is untouched until [`Self::commit`].
pub(crate) struct Staged(Option<Temporary>);

impl Staged {
    /// Writes the new contents, without replacing the file yet. A link is followed, permissions are
    /// kept, and a device or a pipe is written directly.
    ///
    /// This takes the process's one Ctrl-C handler if it is free, so a program that wants its own
    /// installs that first. `write_atomically` never takes it.
    pub(crate) fn write<E: From<io::Error>>(
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<Self, E> {
        let write_to = |file: &File| -> Result<(), E> {
            let mut buffer = BufWriter::new(file);
            write(&mut buffer)?;
            Ok(buffer.flush()?)
        };
        if is_stream(path) {
            return write_to(&open_stream(path)?).map(|()| Self(None));
        }
        let destination = Destination::find(path)?;
        // `write` may run for hours, and the system frees a nameless file however we die.
        // Such a file cannot be renamed, hence the copy.
        let mut nameless = tempfile::tempfile_in(destination.folder()).map_err(without_path)?;
        write_to(&nameless)?;
        nameless.rewind()?;
        interrupt::install_handler();
        Ok(Self(Some(Temporary::write(destination, nameless)?)))
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        self.0.map_or(Ok(()), Temporary::commit)
    }
}

/// Replaces a file whole or not at all, and treats `path` as [`Staged::write`] does.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return open_stream(path)?.write_all(bytes);
    }
    Temporary::write(Destination::find(path)?, bytes)?.commit()
}

/// Checks that a file could be written. Use it for a file that is written only after long work.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    if is_stream(path) {
        return Ok(());
    }
    tempfile::tempfile_in(Destination::find(path)?.folder()).map(drop).map_err(without_path)
}

fn open_stream(path: &Path) -> io::Result<File> {
    File::options().append(true).open(path)
}

/// Takes the path of the temporary file out of an error, because it means nothing to the user.
fn without_path(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), error.to_string().split(" at path ").next().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.txt");
        write_atomically(&path, b"old").unwrap();
        let failed = Staged::write(&path, |out| {
            out.write_all(b"new").and(Err(io::Error::other("disk full")))
        });
        assert!(failed.is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
