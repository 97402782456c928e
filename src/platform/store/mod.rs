//! Keeps versioned JSON files in the platform's usual folders. It never overwrites one that it
//! cannot read, and two copies of the game can share it.

pub(crate) mod diff;
pub(crate) mod incremental;
pub(crate) mod packed;
pub(crate) mod sealed;

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use web_time::SystemTime;

use super::{disk, quoting::shortened, web_page};
use incremental::changes_path;

/// The limit on a stored file's size. No file of ours comes near this, not even a run with all the
/// mods that are allowed.
pub(crate) const MOST_BYTES: u64 = 64 << 20;

/// Turns a file of one version into one of the next. `None` if it is damaged.
pub(crate) type Migration = fn(Value) -> Option<Value>;

pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// The name of the file, without `.json`.
    const NAME: &str;
    /// Whether the file belongs in the config folder and not the data folder.
    const IS_PREFERENCE: bool = false;
    /// The limit on the file's size. A larger file is refused.
    const MOST_BYTES: u64 = MOST_BYTES;
    /// The steps from each version to the next. The first leads from version 1 to 2, and so on. To
    /// change the format, add one.
    const MIGRATIONS: &[Migration];

    /// Whether the values, once read, make sense. The error is the key of the first that does not.
    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }
}

/// One step of [`Stored::check`].
pub(crate) fn require(key: &'static str, is_sound: bool) -> Result<(), &'static str> {
    is_sound.then_some(()).ok_or(key)
}

/// Why a file cannot be used, as the rest of a sentence that begins with its name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("does not exist")]
    Missing,
    #[error("is not a plain file")]
    NotAFile,
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("is larger than {0} MiB")]
    TooLarge(u64),
    #[error("is from a newer Deepwarren")]
    Newer,
    #[error("is damaged: {0}")]
    NotJson(#[from] serde_json::Error),
    #[error("is damaged: a key of version {0} is missing or wrong")]
    NotOfVersion(u64),
    #[error("is damaged: `{0}` has no value that makes sense")]
    Unsound(&'static str),
    #[error("is damaged: {0}")]
    Mistyped(String),
    #[error("has a file of changes that {0}")]
    InChanges(Box<Fault>),
}

impl From<serde_path_to_error::Error<serde_json::Error>> for Fault {
    fn from(error: serde_path_to_error::Error<serde_json::Error>) -> Self {
        let [key, cause] = [error.path().to_string(), error.inner().to_string()];
        let [key, cause] = [shortened(&key), shortened(&cause)];
        let is_top = error.path().iter().next().is_none();
        Self::Mistyped(if is_top { cause } else { format!("at `{key}`, {cause}") })
    }
}

/// The folders that hold the stored files. The default has no folders, and keeps nothing.
#[derive(Default)]
pub(crate) struct Store {
    preferences: Option<PathBuf>,
    data: Option<PathBuf>,
    /// Where the player finds what the game exports. A browser has its own way.
    downloads: Option<PathBuf>,
    /// Files that could be neither read nor moved aside, and so must not be written.
    untouchable: BTreeSet<PathBuf>,
}

impl Store {
    /// Returns the store in the platform's usual folders, or `None` where there is no home folder.
    pub(crate) fn in_usual_folders() -> Option<Self> {
        if web_page().is_some() {
            return Some(Self::in_folders(Path::new(""), Path::new("")));
        }
        let folders = directories::ProjectDirs::from("", "", "deepwarren")?;
        let downloads = directories::UserDirs::new().map(|user| {
            user.download_dir().map_or_else(|| user.home_dir().join("Downloads"), Path::to_owned)
        });
        Some(Self::in_folders(folders.config_dir(), folders.data_dir()).with_downloads(downloads))
    }

    pub(crate) fn in_folders(preferences: &Path, data: &Path) -> Self {
        Self {
            preferences: Some(preferences.to_owned()),
            data: Some(data.to_owned()),
            ..Self::default()
        }
    }

    pub(crate) fn with_downloads(self, downloads: Option<PathBuf>) -> Self {
        Self { downloads, ..self }
    }

    pub(crate) fn downloads(&self) -> Option<&Path> {
        self.downloads.as_deref()
    }

    /// Returns the path of a slot's file. Slot 1 is `NAME.json`, slot 2 is `NAME-2.json`, and so
    /// on.
    pub(crate) fn path<T: Stored>(&self, slot: u32) -> Option<PathBuf> {
        let folder = if T::IS_PREFERENCE { &self.preferences } else { &self.data }.as_ref()?;
        let number = if slot == 1 { String::new() } else { format!("-{slot}") };
        Some(folder.join(format!("{}{number}.json", T::NAME)))
    }

    pub(crate) fn may_write(&self, path: &Path) -> bool {
        !self.untouchable.contains(path)
    }

    /// Reads a file, or returns `None` if there is no such file. One that cannot be used is moved
    /// aside, and the error says so.
    pub(crate) fn load<T: Stored>(&mut self, path: &Path) -> Result<Option<T>, String> {
        if !disk::exists(path) || !self.may_write(path) {
            return Ok(None);
        }
        let fault = match read(path) {
            Ok(contents) => return Ok(Some(contents)),
            Err(fault) => fault,
        };
        let mut asides = (1..).map(|number| path.with_extension(format!("kept-{number}.json")));
        let aside = asides.find(|aside| !disk::exists(aside)).expect("a folder is finite");
        let outcome = match disk::rename(path, &aside) {
            Ok(()) => {
                // Most files have no changes. Any that stay behind apply to no other file.
                _ = disk::rename(&changes_path(path), &changes_path(&aside));
                format!("It is kept as {}.", aside.display())
            }
            Err(error) => {
                self.untouchable.insert(path.to_owned());
                format!("It cannot be moved aside ({error}), so it is left alone and not saved to.")
            }
        };
        Err(format!("{} {fault}. {outcome}", path.file_name().unwrap_or_default().display()))
    }
}

/// When the file, or its changes, were last written. `None` if there is no such file.
pub(crate) fn saved_at(path: &Path) -> Option<SystemTime> {
    let written_at = |path: &Path| disk::stamp(path).map(|(_, time)| time);
    written_at(path).and_then(|time| Some(time).max(written_at(&changes_path(path))))
}

/// Removes the file with its changes. It is no error if there is none.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    disk::remove(path)?;
    disk::remove(&changes_path(path))
}

pub(crate) fn read<T: Stored>(path: &Path) -> Result<T, Fault> {
    let mut json = parse_json::<T>(&read_bytes::<T>(path)?)?;
    incremental::apply_changes(path, &mut json)?;
    from_json(json)
}

pub(crate) fn read_bytes<T: Stored>(path: &Path) -> Result<Vec<u8>, Fault> {
    // A pipe would wait for ever.
    if !disk::is_file(path) {
        return Err(if disk::exists(path) { Fault::NotAFile } else { Fault::Missing });
    }
    Ok(disk::read(path, T::MOST_BYTES + 1)?)
}

#[cfg(test)]
pub(crate) fn parse<T: Stored>(bytes: &[u8]) -> Result<T, Fault> {
    from_json(parse_json::<T>(bytes)?)
}

pub(crate) fn parse_json<T: Stored>(bytes: &[u8]) -> Result<Value, Fault> {
    if bytes.len() as u64 > T::MOST_BYTES {
        return Err(Fault::TooLarge(T::MOST_BYTES >> 20));
    }
    Ok(serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))?)
}

/// Reads the JSON of a file of any version.
pub(crate) fn from_json<T: Stored>(json: Value) -> Result<T, Fault> {
    let contents: T = serde_path_to_error::deserialize(migrated(json, T::MIGRATIONS)?)?;
    contents.check().map_err(Fault::Unsound)?;
    Ok(contents)
}

/// The file's JSON, in the newest version.
fn migrated(json: Value, migrations: &[Migration]) -> Result<Value, Fault> {
    let version =
        json["version"].as_u64().filter(|&version| version > 0).ok_or(Fault::Unsound("version"))?;
    let done = usize::try_from(version - 1).unwrap_or(usize::MAX);
    let steps = migrations.get(done..).ok_or(Fault::Newer)?;
    steps.iter().try_fold(json, |json, migrate| migrate(json)).ok_or(Fault::NotOfVersion(version))
}

pub(crate) fn write<T: Stored>(path: &Path, contents: &T) -> io::Result<()> {
    disk::write(path, &to_bytes(contents)?)
}

/// A file's contents, led by the number of its version.
#[derive(Serialize)]
struct Versioned<'a, T> {
    version: usize,
    #[serde(flatten)]
    contents: &'a T,
}

impl<'a, T: Stored> Versioned<'a, T> {
    fn of(contents: &'a T) -> Self {
        Self { version: T::MIGRATIONS.len() + 1, contents }
    }
}

pub(crate) fn to_json<T: Stored>(contents: &T) -> Value {
    serde_json::to_value(Versioned::of(contents)).expect("all that is stored has text for keys")
}

pub(crate) fn to_bytes<T: Stored>(contents: &T) -> serde_json::Result<Vec<u8>> {
    lay_out(&Versioned::of(contents))
}

/// Writes a value as JSON. A desktop's files are indented for people to read. A browser has little
/// room for that.
pub(crate) fn lay_out(contents: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    match web_page() {
        Some(_) => serde_json::to_vec(contents),
        None => serde_json::to_vec_pretty(contents),
    }
}
