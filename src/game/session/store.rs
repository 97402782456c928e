//! Keeps JSON files in the platform's usual folders, and never overwrites one it cannot read.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{game::core::notices::Notices, platform::files::write_atomically};

/// No file of ours comes near this, not even a run with all the mods that are allowed.
const MOST_BYTES: u64 = 64 << 20;

/// Turns a file of one version into one of the next. `None` if it is damaged.
pub(crate) type Migration = fn(Value) -> Option<Value>;

pub(crate) trait Stored: Serialize + DeserializeOwned {
    const FILE: &str;
    /// Whether it belongs in the config folder and not the data folder.
    const IS_PREFERENCE: bool = false;
    /// The first leads from version 1 to 2, and so on. To change the format, add one.
    const MIGRATIONS: &[Migration] = &[];
    const VERSION: usize = Self::MIGRATIONS.len() + 1;

    /// Whether the values, once read, make sense.
    fn is_sound(&self) -> bool;
}

/// The default keeps nothing.
#[derive(Resource, Default)]
pub(crate) struct Store {
    preferences: Option<PathBuf>,
    data: Option<PathBuf>,
    /// Files that could be neither read nor moved aside, and so must not be written.
    untouchable: Vec<&'static str>,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: usize,
    #[serde(flatten)]
    contents: &'a T,
}

impl Store {
    pub(crate) fn in_usual_folders() -> Self {
        let Some(folders) = directories::ProjectDirs::from("", "", "deepwarren") else {
            warn!("there is no home folder, so nothing will be saved");
            return Self::default();
        };
        Self {
            preferences: Some(folders.config_dir().to_owned()),
            data: Some(folders.data_dir().to_owned()),
            ..default()
        }
    }

    #[cfg(test)]
    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self { preferences: Some(folder.to_owned()), data: Some(folder.to_owned()), ..default() }
    }

    fn path<T: Stored>(&self) -> Option<PathBuf> {
        let folder = if T::IS_PREFERENCE { &self.preferences } else { &self.data };
        folder
            .as_ref()
            .filter(|_| !self.untouchable.contains(&T::FILE))
            .map(|folder| folder.join(T::FILE))
    }
}

/// `None` if there is no such file, or none that can be used, in which case the player is told.
pub(super) fn load<T: Stored>(world: &mut World) -> Option<T> {
    let path = world.resource::<Store>().path::<T>().filter(|path| path.exists())?;
    let fault = match read(&path) {
        Ok(contents) => return Some(contents),
        Err(fault) => fault,
    };
    let aside = (1..)
        .map(|number| path.with_extension(format!("kept-{number}.json")))
        .find(|aside| !aside.exists())?;
    let outcome = match fs::rename(&path, &aside) {
        Ok(()) => format!("It is kept as {}.", aside.display()),
        Err(error) => {
            world.resource_mut::<Store>().untouchable.push(T::FILE);
            format!("It cannot be moved aside ({error}), so it is left alone and not saved to.")
        }
    };
    world.resource_mut::<Notices>().warn(format!("{} {fault}. {outcome}", T::FILE));
    None
}

fn read<T: Stored>(path: &Path) -> Result<T, &'static str> {
    let mut bytes = Vec::new();
    if !path.is_file()
        || fs::File::open(path)
            .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
            .is_err()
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

pub(super) fn save<T: Stored>(world: &mut World, contents: &T) {
    change::<T>(world, |path| {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        write_atomically(
            path,
            &serde_json::to_vec_pretty(&Versioned { version: T::VERSION, contents })?,
        )
    });
}

pub(super) fn remove<T: Stored>(world: &mut World) {
    change::<T>(world, |path| if path.exists() { fs::remove_file(path) } else { Ok(()) });
}

fn change<T: Stored>(world: &mut World, change: impl FnOnce(&Path) -> io::Result<()>) {
    if let Some(path) = world.resource::<Store>().path::<T>()
        && let Err(error) = change(&path)
    {
        world
            .resource_mut::<Notices>()
            .warn(format!("Cannot save {}: {error}. The game goes on without it.", path.display()));
    }
}
