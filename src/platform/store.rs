//! Keeps versioned JSON files in the platform's usual folders. It never overwrites one that it
//! cannot read, and two copies of the game can share it.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use web_time::SystemTime;

use super::{disk, web_page};

/// No file of ours comes near this, not even a run with all the mods that are allowed.
pub(crate) const MOST_BYTES: u64 = 64 << 20;

/// Turns a file of one version into one of the next. `None` if it is damaged.
pub(crate) type Migration = fn(Value) -> Option<Value>;

pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// Of its file, without `.json`.
    const NAME: &str;
    /// Whether it belongs in the config folder and not the data folder.
    const IS_PREFERENCE: bool = false;
    /// The first leads from version 1 to 2, and so on. To change the format, add one.
    const MIGRATIONS: &[Migration];

    /// Whether the values, once read, make sense.
    fn is_sound(&self) -> bool;
}

/// The default has no folders, and keeps nothing.
#[derive(Default)]
pub(crate) struct Store {
    preferences: Option<PathBuf>,
    data: Option<PathBuf>,
    /// Files that could be neither read nor moved aside, and so must not be written.
    untouchable: BTreeSet<PathBuf>,
}

impl Store {
    /// `None` where there is no home folder.
    pub(crate) fn in_usual_folders() -> Option<Self> {
        if web_page().is_some() {
            return Some(Self::in_folders(Path::new(""), Path::new("")));
        }
        let folders = directories::ProjectDirs::from("", "", "deepwarren")?;
        Some(Self::in_folders(folders.config_dir(), folders.data_dir()))
    }

    pub(crate) fn in_folders(preferences: &Path, data: &Path) -> Self {
        Self {
            preferences: Some(preferences.to_owned()),
            data: Some(data.to_owned()),
            ..Self::default()
        }
    }

    /// Slot 1 is `NAME.json`, slot 2 is `NAME-2.json`, and so on.
    pub(crate) fn path<T: Stored>(&self, slot: u32) -> Option<PathBuf> {
        let folder = if T::IS_PREFERENCE { &self.preferences } else { &self.data }.as_ref()?;
        let number = if slot == 1 { String::new() } else { format!("-{slot}") };
        Some(folder.join(format!("{}{number}.json", T::NAME)))
    }

    pub(crate) fn may_write(&self, path: &Path) -> bool {
        !self.untouchable.contains(path)
    }

    /// `None` if there is no such file. One that cannot be used is moved aside, and the error says so.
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
            Ok(()) => format!("It is kept as {}.", aside.display()),
            Err(error) => {
                self.untouchable.insert(path.to_owned());
                format!("It cannot be moved aside ({error}), so it is left alone and not saved to.")
            }
        };
        Err(format!("{} {fault}. {outcome}", path.file_name().unwrap_or_default().display()))
    }
}

pub(crate) fn saved_at(path: &Path) -> Option<SystemTime> {
    disk::stamp(path).map(|(_, time)| time)
}

pub(crate) fn read<T: Stored>(path: &Path) -> Result<T, &'static str> {
    // A pipe would wait for ever.
    match disk::is_file(path).then(|| disk::read(path, MOST_BYTES + 1)) {
        None if !disk::exists(path) => Err("does not exist"),
        Some(Ok(bytes)) if bytes.len() as u64 > MOST_BYTES => Err("is larger than 64 MiB"),
        Some(Ok(bytes)) => parse(&bytes),
        _ => Err("cannot be read"),
    }
}

pub(crate) fn parse<T: Stored>(bytes: &[u8]) -> Result<T, &'static str> {
    const DAMAGED: &str = "is damaged";
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let json: Value = serde_json::from_slice(bytes).or(Err(DAMAGED))?;
    let version = json["version"].as_u64().filter(|&version| version > 0).ok_or(DAMAGED)?;
    let steps = T::MIGRATIONS
        .get(usize::try_from(version - 1).unwrap_or(usize::MAX)..)
        .ok_or("is from a newer Deepwarren")?;
    let migrated = steps.iter().try_fold(json, |json, migrate| migrate(json)).ok_or(DAMAGED)?;
    serde_json::from_value(migrated).ok().filter(T::is_sound).ok_or(DAMAGED)
}

pub(crate) fn write<T: Stored>(path: &Path, contents: &T) -> io::Result<()> {
    disk::write(path, &to_bytes(contents)?)
}

pub(crate) fn to_bytes<T: Stored>(contents: &T) -> serde_json::Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: usize,
        #[serde(flatten)]
        contents: &'a T,
    }
    let versioned = Versioned { version: T::MIGRATIONS.len() + 1, contents };
    // A browser has little room, and nobody reads its files.
    match web_page() {
        Some(_) => serde_json::to_vec(&versioned),
        None => serde_json::to_vec_pretty(&versioned),
    }
}
