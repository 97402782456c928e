//! Finds what a path leads to: a file that can be replaced, or a stream that cannot.

use std::{
    fs, io, iter,
    path::{self, Component, Path, PathBuf, Prefix},
};

/// The most symbolic links that are followed, which is as many as Linux follows.
const MAX_LINKS: usize = 40;

/// A file that is about to be created or replaced.
pub(super) struct Destination {
    /// The file's path. It is never a link, which a rename would replace.
    pub(super) path: PathBuf,
    /// The permissions of the old file, if there is one.
    pub(super) permissions: Option<fs::Permissions>,
}

impl Destination {
    pub(super) fn find(path: &Path) -> io::Result<Self> {
        let path = link_chain(path).last().filter(|end| !end.is_symlink()).ok_or_else(|| {
            io::Error::other("its symbolic links form a loop, so they lead to no file")
        })?;
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Ok(Self { path, permissions })
    }

    pub(super) fn folder(&self) -> &Path {
        folder_of(&self.path)
    }
}

/// Whether `path` leads to a device, a pipe or an open descriptor such as `/dev/stdout`.
///
/// A stream is written directly, and no file belongs beside it.
pub(crate) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
        || link_chain(path).any(|step| is_descriptor(&step) || is_windows_device(&step))
}

/// Whether the path names an open descriptor, which is a stream even where the shell has pointed it
/// at a file.
fn is_descriptor(path: &Path) -> bool {
    fs::canonicalize(folder_of(path)).is_ok_and(|folder| {
        folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
    })
}

/// Whether the path names a Windows device. `NUL`, `CON` and named pipes lie under `\\.\`, as do
/// drives such as `\\.\C:`.
fn is_windows_device(path: &Path) -> bool {
    path::absolute(path).is_ok_and(|path| {
        matches!(path.components().next(), Some(Component::Prefix(prefix))
            if matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.to_string_lossy().ends_with(':')))
    })
}

/// Returns `path`, then each link's target in turn. Unlike with `canonicalize`, the last need not
/// exist.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    iter::successors(Some(path.to_owned()), |link| {
        fs::read_link(link).ok().map(|target| folder_of(link).join(target))
    })
    .take(1 + MAX_LINKS)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::{
        fd::AsRawFd,
        unix::{fs::symlink, net::UnixListener},
    };

    use super::*;

    #[test]
    fn devices_sockets_and_descriptors_are_streams_and_so_are_links_to_them() {
        let folder = tempfile::tempdir().unwrap();
        let (socket, link) = (folder.path().join("socket"), folder.path().join("link"));
        UnixListener::bind(&socket).unwrap();
        let file = tempfile::NamedTempFile::new().unwrap();
        let descriptor = PathBuf::from(format!("/dev/fd/{}", file.as_raw_fd()));
        for path in [Path::new("/dev/null"), Path::new("/dev/stdout"), &socket, &descriptor] {
            symlink(path, &link).unwrap();
            assert!(is_stream(path) && is_stream(&link), "{path:?}");
            fs::remove_file(&link).unwrap();
        }
    }

    #[test]
    fn files_folders_and_new_names_are_not_streams() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("file"), "").unwrap();
        fs::create_dir(path("fd")).unwrap();
        symlink("new", path("dangling")).unwrap();
        symlink("loop", path("loop")).unwrap();
        for name in ["file", "fd", "fd/1", "new", "dangling", "loop"] {
            assert!(!is_stream(&path(name)), "{name}");
        }
    }
}
