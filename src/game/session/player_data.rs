//! All that the game stores for a player, as one file to keep or to move to another machine.
//!
//! Each part is the JSON of the file that it came from, with that file's version, so it migrates as
//! the file would. Importing replaces what is stored, after writing a backup of it.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    endings::saves_of_ended_runs,
    live_config::LiveConfig,
    profile::Profile,
    recording::{RecordingFile, kept},
    records::Records,
    resuming::find_saved_runs,
    save_file::{SaveFile, recording_path, slot_paths},
    saved_run::SavedRun,
    saving::{self, UnwrittenRuns},
    settings::{Settings, load_settings},
    storage::{Storage, forget_unwritten, load_stored},
};
use crate::{
    config::{ConfigError, encoding, file, shortened, source::Source},
    content::phrase::{Phrase, phrase},
    platform::{
        disk::{self, Claim},
        store::{self, Fault, Migration, Store, Stored, sealed::Sealed},
    },
};

/// Tells this file from any other JSON, which must never be taken for an empty set of data.
const FORMAT: &str = "Deepwarren player data";

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerData {
    format: String,
    settings: Option<Value>,
    profile: Option<Value>,
    records: Option<Value>,
    /// The runs in progress, each with its recording.
    runs: Vec<Value>,
    /// The recordings of finished runs, the oldest first.
    recordings: Vec<Value>,
    /// The text of the config file.
    config: Option<String>,
    /// The text of each of the player's own presets, by the name of its file.
    presets: BTreeMap<String, String>,
}

impl Stored for PlayerData {
    const NAME: &str = "backups/before-import";
    const MIGRATIONS: &[Migration] = &[];
    /// The limit is high because each run and recording holds its mods.
    const MOST_BYTES: u64 = 512 << 20;
}

impl PlayerData {
    /// Reads all that is stored. The config and the presets are those of `source`, if it is given.
    pub(crate) fn gather(store: &Store, source: Option<&Source>) -> Result<Self, ConfigError> {
        Self::gather_without(store, source, &[])
    }

    /// Like [`Self::gather`], but leaves out the saved runs at these paths.
    fn gather_without(
        store: &Store,
        source: Option<&Source>,
        stale_saves: &[PathBuf],
    ) -> Result<Self, ConfigError> {
        let mut data = Self {
            format: FORMAT.to_owned(),
            settings: read_if_there::<Settings>(store.path::<Settings>(1))?,
            profile: read_if_there::<Profile>(store.path::<Profile>(1))?,
            records: read_if_there::<Records>(store.path::<Records>(1))?,
            ..default()
        };
        let is_wanted = |path: &PathBuf| disk::exists(path) && !stale_saves.contains(path);
        for path in slot_paths(store).into_iter().filter(is_wanted) {
            let mut saved: SavedRun = store::read(&path).map_err(|it| unreadable(&path, it))?;
            saved.attach(store::read(&recording_path(&path)).ok());
            data.runs.push(store::to_json(&saved));
        }
        for path in kept::paths_by_age(store) {
            data.recordings.extend(read_if_there::<Sealed<RecordingFile>>(Some(path))?);
        }
        if let Some(source) = source {
            data.config = source.path().map(|path| read_text(&path)).transpose()?;
            for path in source.presets().own_files() {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                data.presets.insert(name.into(), read_text(path)?);
            }
        }
        Ok(data)
    }

    /// Like [`Self::gather`], but includes what the running game holds and could not write.
    pub(crate) fn of_game(world: &World) -> Result<Self, ConfigError> {
        let source = world.resource::<LiveConfig>().source();
        DataInMemory::of(world).over_stored(world.resource::<Storage>(), source)
    }

    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>, ConfigError> {
        let bytes = store::to_bytes(self).expect("the parts are JSON already");
        if bytes.len() as u64 > Self::MOST_BYTES {
            let cause = format!("the data {}", Fault::TooLarge(Self::MOST_BYTES >> 20));
            return Err(ConfigError::new(cause, "remove some recordings, and try again"));
        }
        Ok(bytes)
    }

    pub(crate) fn read(path: &Path) -> Result<Self, ConfigError> {
        let bytes = store::read_bytes::<Self>(path).map_err(|fault| refusal("the file", fault));
        bytes.and_then(|bytes| Self::parse(&bytes)).map_err(|error| error.at(path.display()))
    }

    /// Refuses the whole file if any part of it cannot be used.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, ConfigError> {
        let json = store::parse_json::<Self>(bytes).map_err(|it| refusal("the file", it))?;
        if json["format"] != FORMAT {
            return Err(refusal("the file", "is not an export of a player's data"));
        }
        let data: Self = store::from_json(json).map_err(|it| refusal("the file", it))?;
        check_parts::<Settings>("its settings file", &data.settings)?;
        check_parts::<Profile>("its profile", &data.profile)?;
        check_parts::<Records>("its records file", &data.records)?;
        check_parts::<SavedRun>("a saved run in it", &data.runs)?;
        check_parts::<Sealed<RecordingFile>>("a recording in it", &data.recordings)?;
        match data.presets.keys().find(|name| !is_preset_file_name(name)) {
            Some(name) => {
                Err(refusal(&format!("`{}`", shortened(name)), "is no name for a preset"))
            }
            None => Ok(data),
        }
    }

    /// A summary of the data, as in `12 finished runs, 1 saved run, 10 recordings`.
    pub(crate) fn describe(&self) -> Phrase {
        let profile = self.profile.clone().and_then(|it| store::from_json::<Profile>(it).ok());
        let counts = [
            phrase!("data-finished-runs", count = profile.map_or(0, |it| it.feats.runs)),
            phrase!("data-saved-runs", count = self.runs.len()),
            phrase!("data-recordings", count = self.recordings.len()),
            phrase!("data-presets", count = self.presets.len()),
        ];
        let settings = self.settings.is_some().then(|| phrase!("data-settings"));
        let config = self.config.is_some().then(|| phrase!("data-config"));
        Phrase::list(counts.into_iter().chain(settings).chain(config))
    }

    /// Replaces the player's stored data with this data, and returns the path of the old data's
    /// backup. Presets of other names stay, and so does the config if this data has none.
    pub(crate) fn import(
        &self,
        store: &mut Store,
        source: Option<&Source>,
    ) -> Result<PathBuf, ConfigError> {
        self.import_with_backup_of(|store| Self::gather(store, source), store, source)
    }

    /// Like [`Self::import`], with the data for the backup from `old_data`.
    fn import_with_backup_of(
        &self,
        old_data: impl FnOnce(&Store) -> Result<Self, ConfigError>,
        store: &mut Store,
        source: Option<&Source>,
    ) -> Result<PathBuf, ConfigError> {
        let backup = backup_paths(store).find(|path| !disk::exists(path)).ok_or_else(|| {
            ConfigError::new("there is no folder to store the data in", "nothing was changed")
        })?;
        let slots = slot_paths(store);
        if self.runs.len() > slots.len() || self.recordings.len() > kept::paths_by_age(store).len()
        {
            return Err(refusal("the file", "holds more runs or recordings than the game keeps"));
        }
        let is_used =
            |(index, path): &(usize, &PathBuf)| *index < self.runs.len() || disk::exists(path);
        let claims =
            slots.iter().enumerate().filter(is_used).map(|(_, path)| SaveFile::claim(path));
        let slots: Vec<_> = claims.collect::<Option<_>>().ok_or_else(|| {
            let help = "leave it for the title screen, or close that window; nothing was changed";
            ConfigError::new("a run is being played in another window", help)
        })?;
        set_damaged_files_aside(store);
        disk::write(&backup, &old_data(store)?.to_bytes()?).map_err(|error| {
            ConfigError::new(format!("cannot write the backup: {error}"), "nothing was changed")
                .at(backup.display())
        })?;
        self.write_parts(store, &slots, source).map_err(|error| {
            let help = format!("import it again, or go back with {}", backup.display());
            ConfigError::new(format!("the import broke off: {error}"), help)
        })?;
        Ok(backup)
    }

    fn write_parts(
        &self,
        store: &Store,
        slots: &[SaveFile],
        source: Option<&Source>,
    ) -> io::Result<()> {
        let write = |path: &Path, json: &Value| disk::write(path, &store::lay_out(json)?);
        for (path, part) in [
            (store.path::<Settings>(1), &self.settings),
            (store.path::<Profile>(1), &self.profile),
            (store.path::<Records>(1), &self.records),
        ] {
            let Some(path) = path else { continue };
            let _claim = Claim::wait_for(&path);
            part.as_ref().map_or_else(|| store::remove(&path), |json| write(&path, json))?;
        }
        slots.iter().try_for_each(SaveFile::remove)?;
        for (slot, run) in slots.iter().zip(&self.runs) {
            let mut saved = store::from_json(run.clone()).map_err(io::Error::other)?;
            let written = slot.write(&mut saved);
            written.save.and(written.recording.unwrap_or(Ok(())))?;
        }
        kept::paths_by_age(store).iter().try_for_each(|path| store::remove(path))?;
        for (path, recording) in kept::paths_by_age(store).iter().zip(&self.recordings) {
            write(path, recording)?;
        }
        let Some(source) = source else { return Ok(()) };
        for (name, text) in &self.presets {
            disk::write(&source.presets_folder().join(name), text.as_bytes())?;
        }
        self.config.iter().try_for_each(|text| disk::write(&source.path_to_save(), text.as_bytes()))
    }

    /// Like [`Self::import`], and then loads the data into the running game.
    pub(crate) fn import_into_game(&self, world: &mut World) -> Result<PathBuf, ConfigError> {
        let source = world.resource::<LiveConfig>().source().cloned();
        let in_memory = DataInMemory::of(world);
        let old_data = |store: &Store| in_memory.over_stored(store, source.as_ref());
        let backup = saving::replace_unwritten_runs(world, |world| {
            let mut store = world.resource_mut::<Storage>();
            self.import_with_backup_of(old_data, &mut store, source.as_ref())
        })?;
        forget_unwritten::<Settings>(world);
        forget_unwritten::<Profile>(world);
        forget_unwritten::<Records>(world);
        load_settings(world);
        let (profile, records) = (load_stored::<Profile>(world), load_stored::<Records>(world));
        world.insert_resource(profile.unwrap_or_default());
        world.insert_resource(records.unwrap_or_default());
        find_saved_runs(world);
        Ok(backup)
    }
}

/// What the running game holds, which is newer than the files if they could not be written.
struct DataInMemory {
    settings: Value,
    profile: Value,
    records: Value,
    unwritten_runs: Vec<Value>,
    /// The files that hold an older copy of an unwritten run, or a run that has ended.
    stale_saves: Vec<PathBuf>,
}

impl DataInMemory {
    fn of(world: &World) -> Self {
        let unwritten = &world.resource::<UnwrittenRuns>().runs;
        let older_copies = unwritten.iter().filter_map(|run| Some(run.file.as_ref()?.path.clone()));
        Self {
            settings: store::to_json(world.resource::<Settings>()),
            profile: store::to_json(world.resource::<Profile>()),
            records: store::to_json(world.resource::<Records>()),
            unwritten_runs: unwritten.iter().map(|run| store::to_json(&run.saved)).collect(),
            stale_saves: older_copies.chain(saves_of_ended_runs(world)).collect(),
        }
    }

    /// Reads all that is stored, and puts these parts in the place of their files.
    fn over_stored(
        self,
        store: &Store,
        source: Option<&Source>,
    ) -> Result<PlayerData, ConfigError> {
        let mut data = PlayerData::gather_without(store, source, &self.stale_saves)?;
        data.settings = Some(self.settings);
        data.profile = Some(self.profile);
        data.records = Some(self.records);
        data.runs.extend(self.unwritten_runs);
        Ok(data)
    }
}

/// The paths for backups, in order. Backups are numbered, and never replaced.
fn backup_paths(store: &Store) -> impl Iterator<Item = PathBuf> {
    (1..).map_while(|number| store.path::<PlayerData>(number))
}

/// The backup that the last import made.
pub(crate) fn latest_backup(store: &Store) -> Option<PathBuf> {
    backup_paths(store).take_while(|path| disk::exists(path)).last()
}

/// A damaged file may be the very reason for an import, and must not stop its backup.
fn set_damaged_files_aside(store: &mut Store) {
    fn set_aside<T: Stored>(store: &mut Store, paths: impl IntoIterator<Item = PathBuf>) {
        paths.into_iter().for_each(|path| _ = store.load::<T>(&path));
    }
    set_aside::<Settings>(store, store.path::<Settings>(1));
    set_aside::<Profile>(store, store.path::<Profile>(1));
    set_aside::<Records>(store, store.path::<Records>(1));
    set_aside::<SavedRun>(store, slot_paths(store));
    set_aside::<Sealed<RecordingFile>>(store, kept::paths_by_age(store));
}

fn read_if_there<T: Stored>(path: Option<PathBuf>) -> Result<Option<Value>, ConfigError> {
    let Some(path) = path.filter(|path| disk::exists(path)) else { return Ok(None) };
    let contents: T = store::read(&path).map_err(|fault| unreadable(&path, fault))?;
    Ok(Some(store::to_json(&contents)))
}

fn read_text(path: &Path) -> Result<String, ConfigError> {
    Ok(encoding::decode(&file::read(path)?).map_err(|error| error.at(path.display()))?.0)
}

fn check_parts<'a, T: Stored>(
    name: &str,
    parts: impl IntoIterator<Item = &'a Value>,
) -> Result<(), ConfigError> {
    let check = |json: &Value| store::from_json::<T>(json.clone()).map(drop);
    parts.into_iter().try_for_each(check).map_err(|fault| refusal(name, fault))
}

/// Whether this is the name of a TOML file that cannot lead out of the presets folder on any
/// system.
fn is_preset_file_name(name: &str) -> bool {
    name.trim_end().to_lowercase().ends_with(".toml")
        && !name.contains(['/', '\\', ':'])
        && !name.contains(char::is_control)
}

fn unreadable(path: &Path, fault: Fault) -> ConfigError {
    ConfigError::new(format!("a stored file {fault}"), "mend it or move it away, and try again")
        .at(path.display())
}

fn refusal(subject: &str, fault: impl std::fmt::Display) -> ConfigError {
    let help = "give a file that Export or `deepwarren data export` wrote; nothing was changed";
    ConfigError::new(format!("{subject} {fault}"), help)
}
