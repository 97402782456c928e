//! Gathers the game's files in three layers: those in the binary, the player's replacements for
//! them under `assets/`, and mods.

use std::{
    collections::HashSet,
    env,
    ffi::OsStr,
    fmt::Display,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use include_dir::{Dir, include_dir};
use web_time::SystemTime;

use super::disk;

/// The folders of `assets/` that the binary carries.
static BUILT_IN: &[(&str, Dir)] = &[
    ("art", include_dir!("$CARGO_MANIFEST_DIR/assets/art")),
    ("sounds", include_dir!("$CARGO_MANIFEST_DIR/assets/sounds")),
    ("content", include_dir!("$CARGO_MANIFEST_DIR/assets/content")),
];

/// Where a file came from. A later layer wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layer {
    BuiltIn,
    Replacement,
    Mod,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AssetFile {
    /// The name of the folder that holds the file. This, `name` (which has no extension) and
    /// `extension` are in lower case.
    pub(crate) folder: String,
    pub(crate) name: String,
    pub(crate) extension: String,
    pub(crate) bytes: Arc<[u8]>,
    pub(crate) layer: Layer,
    /// Which of the folders of mods holds it, counted from 0. A later one wins.
    pub(crate) pack: usize,
    /// The file's path, as messages show it.
    pub(crate) path: String,
}

impl AssetFile {
    pub(crate) fn new(path: &Path, bytes: &[u8], layer: Layer) -> Self {
        Self {
            folder: lower_case(path.parent().and_then(Path::file_name)),
            name: lower_case(path.file_stem()),
            extension: lower_case(path.extension()),
            bytes: bytes.into(),
            layer,
            pack: 0,
            path: path.display().to_string(),
        }
    }
}

pub(crate) fn lower_case(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().trim().to_lowercase()
}

/// A file or folder that cannot be used.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unusable {
    pub(crate) path: PathBuf,
    pub(crate) cause: String,
    pub(crate) help: String,
}

impl Unusable {
    pub(crate) fn new(path: &Path, cause: impl ToString, help: impl ToString) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string(), help: help.to_string() }
    }

    pub(crate) fn unreadable(path: &Path, error: impl Display) -> Self {
        Self::new(path, format!("cannot read it: {error}"), "check the path and its permissions")
    }
}

/// Every `assets/<name>` that exists, the one that wins first: in the working directory, in the
/// checkout that `cargo run` was called for, and beside the executable.
fn find_all(name: &Path) -> impl Iterator<Item = PathBuf> {
    let checkout = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let beside = env::current_exe().ok().and_then(|path| Some(path.parent()?.to_owned()));
    let folders = [Some(PathBuf::new()), checkout, beside].into_iter().flatten();
    folders.map(move |folder| folder.join("assets").join(name)).filter(|path| disk::exists(path))
}

pub(crate) fn find_asset(name: &str) -> Option<PathBuf> {
    find_all(Path::new(name)).next()
}

/// Each folder in the binary that holds files, with its path under `assets/`.
fn built_in_folders() -> impl Iterator<Item = (PathBuf, &'static Dir<'static>)> {
    BUILT_IN.iter().flat_map(|(name, top)| {
        let folders = top.dirs().chain([top]).filter(|folder| folder.files().next().is_some());
        folders.map(move |folder| (Path::new(name).join(folder.path()), folder))
    })
}

pub(crate) fn built_in() -> Vec<AssetFile> {
    let files = built_in_folders().flat_map(|(path, folder)| {
        folder.files().filter(|file| is_visible(file.path())).map(move |file| {
            let path = path.join(file.path().file_name().unwrap_or_default());
            AssetFile::new(&Path::new("assets").join(path), file.contents(), Layer::BuiltIn)
        })
    });
    files.collect()
}

/// One file in the binary, by its path under `assets/`.
pub(crate) fn built_in_bytes(path: &str) -> Option<&'static [u8]> {
    let (top, rest) = path.split_once('/')?;
    Some(BUILT_IN.iter().find(|(name, _)| *name == top)?.1.get_file(rest)?.contents())
}

/// The files of one folder in the binary, without their extensions.
pub(crate) fn built_in_names(folder: &str) -> Vec<&'static str> {
    let files = built_in_folders()
        .filter(|(path, _)| path == Path::new(folder))
        .flat_map(|(_, dir)| dir.files());
    files.filter_map(|file| file.path().file_stem()?.to_str()).collect()
}

/// What operating systems, archivers, file servers and editors leave in a folder, in lower case.
const LITTER: [&str; 16] = [
    "__macosx",
    "__pycache__",
    "$recycle.bin",
    "@eadir",
    "@recycle",
    "cvs",
    "desktop.ini",
    "ehthumbs.db",
    "found.000",
    "lost+found",
    "network trash folder",
    "paxheader",
    "recycler",
    "system volume information",
    "temporary items",
    "thumbs.db",
];

/// Whether a program made a file or folder for its own use.
fn is_litter(path: &Path) -> bool {
    let name = lower_case(path.file_name());
    // The name of a Mac folder's icon ends in a carriage return.
    path.ends_with("Icon\r")
        || LITTER.contains(&name.as_str())
        || ["._", ".#", "~$", "paxheaders."].iter().any(|start| name.starts_with(start))
}

/// Whether a file or folder is neither hidden nor litter.
pub(crate) fn is_visible(path: &Path) -> bool {
    !lower_case(path.file_name()).starts_with(['.', '#', '~']) && !is_litter(path)
}

/// A search ends after this many files and folders, so that a link in a circle cannot make it endless.
const MOST_SEARCHED: usize = 5000;

/// The files at any depth in a folder, in order of name, without litter and what hidden folders hold.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let (mut found, mut next) = (disk::list(folder).unwrap_or_default(), 0);
    while let Some(path) = found.get(next).filter(|_| found.len() < MOST_SEARCHED) {
        if is_visible(path) && path.is_dir() {
            found.extend(disk::list(path).unwrap_or_default());
        }
        next += 1;
    }
    found.retain(|path| !is_litter(path) && !path.is_dir());
    found.sort();
    found
}

/// Lists what a folder holds that is neither hidden nor litter, in order of name.
pub(crate) fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = disk::list(folder)?;
    paths.retain(|path| is_visible(path));
    paths.sort();
    Ok(paths)
}

pub(crate) fn has_known_extension(path: &Path) -> bool {
    ["toml", "png", "wav", "ogg"].contains(&lower_case(path.extension()).as_str())
}

/// Leaves out each Ogg file that has a WAV of its name beside it, which is usually a conversion of it.
pub(super) fn prefer_wav(paths: &mut Vec<PathBuf>) {
    let sound = |path: &Path| (path.parent().map(Path::to_owned), lower_case(path.file_stem()));
    let is_of = |path: &Path, extension: &str| lower_case(path.extension()) == extension;
    let wavs: HashSet<_> = paths.iter().filter(|it| is_of(it, "wav")).map(|it| sound(it)).collect();
    paths.retain(|path| !is_of(path, "ogg") || !wavs.contains(&sound(path)));
}

/// The paths on disk that stand in for the built-in files or add to them.
pub(crate) fn replacement_paths() -> Vec<PathBuf> {
    let folders = built_in_folders().flat_map(|(path, _)| find_all(&path).collect::<Vec<_>>());
    let paths = folders.flat_map(|folder| visible_entries(&folder).unwrap_or_default());
    let mut seen = HashSet::new();
    let is_first = |path: &PathBuf| seen.insert(path.iter().rev().take(2).collect::<PathBuf>());
    paths.filter(|path| has_known_extension(path)).filter(is_first).collect()
}

/// The files on disk that differ from those in the binary.
pub(crate) fn replacements(built_in: &[AssetFile]) -> (Vec<AssetFile>, Vec<Unusable>) {
    let (mut files, mut unusable) = (Vec::new(), Vec::new());
    for path in replacement_paths() {
        match read_plain_file(&path) {
            Ok(bytes) => files.push(AssetFile::new(&path, &bytes, Layer::Replacement)),
            Err(error) => unusable.push(Unusable::unreadable(&path, error)),
        }
    }
    files.retain(|file| {
        !built_in.iter().any(|own| own.name == file.name && own.bytes == file.bytes)
    });
    // This comes last, or the checkout's own copy of a built-in WAV would hide the player's Ogg
    // file.
    let mut kept = files.iter().map(|file| PathBuf::from(&file.path)).collect();
    prefer_wav(&mut kept);
    files.retain(|file| kept.iter().any(|path| path == Path::new(&file.path)));
    (files, unusable)
}

/// Reads a file, and refuses anything but a plain one, because reading a pipe would wait for ever.
fn read_plain_file(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_file() { fs::read(path) } else { Err(io::Error::other("it is not a file")) }
}

/// A value that changes whenever one of some files is saved, added or removed. It reads no
/// contents.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stamp(Vec<(PathBuf, Option<(u64, SystemTime)>)>);

impl Stamp {
    /// Takes the stamp of the replacements and the mods.
    pub(crate) fn now(mods: &[PathBuf]) -> Self {
        let in_mods = mods.iter().flat_map(|folder| {
            let (paths, unusable) = super::mods::list(folder);
            paths.into_iter().chain(unusable.into_iter().map(|it| it.path))
        });
        Self::of(replacement_paths().into_iter().chain(in_mods))
    }

    pub(crate) fn of(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        Self(paths.into_iter().map(|path| (path.clone(), disk::stamp(&path))).collect())
    }
}
