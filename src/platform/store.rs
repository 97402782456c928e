//! Keeps versioned JSON files in the platform's usual folders. It never overwrites one that it
//! cannot read, and two copies of the game can share it.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::files::write_atomically;

/// No file of ours comes near this, not even a run with all the mods that are allowed.
const MOST_BYTES: u64 = 64 << 20;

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

/// While this lives, no other copy of the game gets a claim to the same file. The system ends it
/// with the process, however that ends.
pub(crate) struct Claim(#[expect(dead_code, reason = "it holds the lock")] Option<File>);

impl Store {
    /// `None` where there is no home folder.
    pub(crate) fn in_usual_folders() -> Option<Self> {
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
        if !path.exists() || !self.may_write(path) {
            return Ok(None);
        }
        let fault = match read(path) {
            Ok(contents) => return Ok(Some(contents)),
            Err(fault) => fault,
        };
        let mut asides = (1..).map(|number| path.with_extension(format!("kept-{number}.json")));
        let aside = asides.find(|aside| !aside.exists()).expect("a folder is finite");
        let outcome = match fs::rename(path, &aside) {
            Ok(()) => format!("It is kept as {}.", aside.display()),
            Err(error) => {
                self.untouchable.insert(path.to_owned());
                format!("It cannot be moved aside ({error}), so it is left alone and not saved to.")
            }
        };
        Err(format!("{} {fault}. {outcome}", path.file_name().unwrap_or_default().display()))
    }
}

impl Claim {
    /// `None` if another copy has one. Where no lock can be made, nothing can be written either.
    pub(crate) fn try_to_take(path: &Path) -> Option<Self> {
        _ = path.parent().map(fs::create_dir_all);
        let lock = File::options().append(true).create(true).open(path.with_extension("lock")).ok();
        let is_taken =
            lock.as_ref().is_some_and(|it| matches!(it.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then_some(Self(lock))
    }

    /// For a file that is claimed only while it is changed. A stopped copy holds this one up for
    /// two seconds at most.
    pub(crate) fn wait_for(path: &Path) -> Option<Self> {
        let pause = || std::thread::sleep(Duration::from_millis(10));
        (0..200).find_map(|_| Self::try_to_take(path).ok_or_else(pause).ok())
    }
}

pub(crate) fn saved_at(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

fn read<T: Stored>(path: &Path) -> Result<T, &'static str> {
    let mut bytes = Vec::new();
    if !path.is_file()
        || File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)).is_err()
    {
        return Err("cannot be read");
    }
    parse(&bytes)
}

pub(crate) fn parse<T: Stored>(bytes: &[u8]) -> Result<T, &'static str> {
    const DAMAGED: &str = "is damaged";
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let json: Value = serde_json::from_slice(bytes).or(Err(DAMAGED))?;
    let version = json["version"].as_u64().filter(|&version| version > 0).ok_or(DAMAGED)?;
    let steps = T::MIGRATIONS.get(version as usize - 1..).ok_or("is from a newer Deepwarren")?;
    let migrated = steps.iter().try_fold(json, |json, migrate| migrate(json)).ok_or(DAMAGED)?;
    serde_json::from_value(migrated).ok().filter(T::is_sound).ok_or(DAMAGED)
}

pub(crate) fn write<T: Stored>(path: &Path, contents: &T) -> io::Result<()> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: usize,
        #[serde(flatten)]
        contents: &'a T,
    }
    let bytes =
        serde_json::to_vec_pretty(&Versioned { version: T::MIGRATIONS.len() + 1, contents })?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, &bytes)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    if path.exists() { fs::remove_file(path) } else { Ok(()) }
}
