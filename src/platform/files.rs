//! Writes files so that a failure loses nothing.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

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
        let existing = fs::metadata(path).ok();
        // These name an open stream, even where that leads to a file.
        let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
            .iter()
            .any(|name| path.starts_with(name));
        if is_stream || existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return write_to(&fs::File::options().append(true).open(path)?).map(|()| Self(None));
        }
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(
                io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only").into()
            );
        }
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let temporary = tempfile::Builder::new()
            .make_in(folder, |path| fs::File::create_new(path))
            .map_err(without_path)?;
        if let Some(existing) = existing {
            temporary.as_file().set_permissions(existing.permissions())?;
        }
        write_to(temporary.as_file())?;
        temporary.as_file().sync_all()?;
        Ok(Self(Some((temporary, path))))
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        self.0.map_or(Ok(()), |(temporary, path)| {
            temporary.persist(path).map(drop).map_err(|failed| failed.error)
        })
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
