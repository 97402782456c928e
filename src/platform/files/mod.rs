//! Writes files so that a failure loses nothing.

mod destination;
mod retry;

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    thread,
};

use destination::Destination;
pub(crate) use destination::is_stream;

/// A file written in full beside its destination, which is untouched until [`Self::commit`].
pub(crate) struct Staged(Option<(tempfile::NamedTempFile, PathBuf)>);

impl Staged {
    /// A link is followed, permissions are kept, and a device or a pipe is written directly.
    pub(crate) fn write<E: From<io::Error>>(
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<Self, E> {
        let write_to = |file: &fs::File| -> Result<(), E> {
            let mut buffer = BufWriter::new(file);
            write(&mut buffer)?;
            Ok(buffer.flush()?)
        };
        if is_stream(path) {
            return write_to(&fs::File::options().append(true).open(path)?).map(|()| Self(None));
        }
        let destination = Destination::find(path)?;
        let temporary = tempfile::Builder::new()
            .make_in(destination.folder(), |path| fs::File::create_new(path))
            .map_err(without_path)?;
        if let Some(permissions) = destination.permissions {
            temporary.as_file().set_permissions(permissions)?;
        }
        write_to(temporary.as_file())?;
        temporary.as_file().sync_all()?;
        Ok(Self(Some((temporary, destination.path))))
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        let Some((mut temporary, path)) = self.0 else { return Ok(()) };
        let rename = || fs::rename(temporary.path(), &path);
        if cfg!(windows) { retry::while_busy(rename, thread::sleep) } else { rename() }?;
        temporary.disable_cleanup(true);
        Ok(())
    }
}

/// The error names the temporary file, which means nothing to the user.
fn without_path(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), error.to_string().split(" at path ").next().unwrap_or_default())
}

/// Replaces a file whole or not at all.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Staged::write(path, |out| out.write_all(bytes))?.commit()
}

#[cfg(test)]
mod tests {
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
