//! The live config: the file, watched by comparing its contents, with flags and edits on top.

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
    time::Duration,
};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{Mode, Session};
use crate::{
    config::{
        Config, ConfigError,
        keys::{KEYS, Key},
        mask,
        presets::{Presets, folder},
        settings::{self, Setting},
        source::{self, Source},
        value::Value,
        write::{save_edits, save_text},
    },
    content::Content,
    game::core::{notices::Notices, schedule::FrameSystems},
    levels::{Scene, Seed},
    platform::assets::Stamp,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |live_config: Res<LiveConfig>| live_config.log_problem());
    app.add_systems(
        Update,
        (watch_presets_and_masks, watch_config_file)
            .chain()
            .in_set(FrameSystems::Listen)
            .run_if(on_real_timer(Duration::from_millis(100))),
    );
}

/// The file's name and bytes, or `None` where there is no file.
type Reading = Option<(PathBuf, Result<Vec<u8>, ConfigError>)>;

#[derive(Resource)]
pub(crate) struct LiveConfig {
    /// `None` if no file is to be looked at.
    source: Option<Source>,
    /// The last good file's settings, the flags, and the unsaved edits made in the game.
    file: Vec<Setting>,
    flags: Vec<Setting>,
    edits: Vec<Setting>,
    config: Config,
    problem: Option<ConfigError>,
    /// The contents last acted on, and last seen.
    taken: Reading,
    glimpsed: Reading,
    /// As they are on disk. The config keeps the last good copy of those that it names.
    presets: Presets,
    /// Their folder and the masks' files when they were last loaded, and last seen.
    presets_taken: (Stamp, Stamp),
    presets_glimpsed: (Stamp, Stamp),
}

impl LiveConfig {
    /// A config that watches no file.
    pub(crate) fn fixed(config: &Config) -> Self {
        let setting = |key: &'static Key| Setting {
            key,
            value: (key.get)(config),
            place: "the config".to_owned(),
        };
        let file = KEYS.iter().map(setting).collect();
        Self {
            source: None,
            file,
            flags: Vec::new(),
            edits: Vec::new(),
            config: config.clone(),
            problem: None,
            taken: None,
            glimpsed: None,
            presets: Presets::built_in().clone(),
            presets_taken: default(),
            presets_glimpsed: default(),
        }
    }

    /// A bad file becomes the [`Self::problem`], over the defaults. Bad flags are refused.
    pub(crate) fn open(source: Source, scene: Option<Scene>) -> Result<Self, ConfigError> {
        let reading = read(&source);
        let mut live_config = Self {
            file: settings::without_file(),
            flags: source.flags.clone(),
            source: Some(source),
            ..Self::fixed(&Config::default())
        };
        live_config.load_presets();
        live_config.take(reading);
        let presets = &live_config.presets;
        if let Some(problem) = &live_config.problem {
            live_config.config = Config::resolve_with(live_config.settings(), presets)
                .map_err(|_| problem.clone())?;
        }
        if let (Some(scene), Ok(by_flags)) =
            (scene, Config::resolve_with(&live_config.flags, presets))
        {
            by_flags.check_playable(scene, &live_config.flags)?;
        }
        Ok(live_config)
    }

    pub(crate) fn config(&self) -> &Config {
        &self.config
    }

    /// A change has been seen once, and counts if the next look agrees.
    pub(crate) fn is_being_saved(&self) -> bool {
        self.glimpsed != self.taken || self.presets_glimpsed != self.presets_taken
    }

    /// What is wrong with the file, or with playing this scene by it.
    pub(crate) fn problem(&self, scene: Scene) -> Option<ConfigError> {
        self.problem.clone().or_else(|| self.config.check_playable(scene, self.settings()).err())
    }

    /// Each biome that it names and that the content lacks.
    pub(crate) fn unknown_biomes(&self, content: &Content) -> Option<ConfigError> {
        self.config.check_biomes(&content.biome_ids(), self.settings()).err()
    }

    /// `None` for a config that watches no file.
    pub(crate) fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    /// The file in use.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.taken.as_ref().map(|(path, _)| path.as_path())
    }

    pub(crate) fn presets(&self) -> &Presets {
        &self.presets
    }

    pub(crate) fn unsaved_edits(&self) -> usize {
        self.edits.len()
    }

    /// Changes keys without touching the file. If the result is refused, nothing changes.
    pub(crate) fn edit(
        &mut self,
        changes: impl IntoIterator<Item = (&'static Key, Value)>,
        scene: Scene,
    ) -> Result<(), ConfigError> {
        let (mut edits, mut touched) = (self.edits.clone(), Vec::new());
        for (key, value) in changes {
            touched.push(key);
            edits.retain(|edit| edit.key != key);
            if value != value_of(key, self.file.iter().chain(&self.flags)) {
                edits.push(workshop_setting(key, value));
            }
        }
        let settings = || self.file.iter().chain(&self.flags).chain(&edits);
        let config = Config::resolve_with(settings(), &Presets::kept_by(&self.config))?;
        config.check_playable(scene, settings())?;
        (self.config, self.edits) = (config, edits);
        self.retry_refused_file(&touched);
        Ok(())
    }

    /// Drops the edits, unless the file is valid only with them.
    pub(crate) fn discard_edits(&mut self) -> Result<(), ConfigError> {
        let (edits, problem) = (std::mem::take(&mut self.edits), self.problem.clone());
        self.retry_refused_file(&[]);
        match Config::resolve_with(self.settings(), &Presets::kept_by(&self.config)) {
            Ok(config) => self.config = config,
            Err(error) => {
                (self.edits, self.problem) = (edits, problem);
                return Err(error);
            }
        }
        Ok(())
    }

    /// Writes the edits into the file, which is made if there is none.
    pub(crate) fn save(&mut self) -> Result<PathBuf, ConfigError> {
        self.save_pinning(None)
    }

    /// As [`Self::save`], and writes the seed too if one is given.
    pub(crate) fn save_pinning(&mut self, seed: Option<&Seed>) -> Result<PathBuf, ConfigError> {
        let source = self.source.clone().unwrap_or_default();
        // What an editor saved a moment ago is newer than our edit of the same key.
        let latest = read(&source);
        if latest != self.taken {
            self.take(latest);
        }
        let seed_key = Key::named("seed").expect("the key exists");
        let pin = seed.map(|seed| workshop_setting(seed_key, Value::Seed(seed.clone())));
        let edits: Vec<_> = self.edits.iter().cloned().chain(pin).collect();
        let path = self.path_to_save();
        save_edits(&path, &edits)?;
        self.edits.clear();
        self.flags.retain(|flag| edits.iter().all(|edit| edit.key != flag.key));
        self.take(read(&source));
        Ok(path)
    }

    /// The file as it was last read, or the one that saving would make.
    pub(crate) fn text(&self) -> String {
        static FRESH: LazyLock<String> = LazyLock::new(|| Config::newest().to_commented_toml());
        let decoded =
            self.taken.as_ref().and_then(|(_, bytes)| source::decode(bytes.as_ref().ok()?).ok());
        decoded.map_or_else(|| FRESH.clone(), |(text, _)| text)
    }

    /// Replaces the file. A key that this changes loses its flag, as it does when an edit is saved.
    pub(crate) fn save_text(&mut self, text: &str) -> Result<(), ConfigError> {
        let path = self.path_to_save();
        save_text(&path, text)?;
        let file = source::parse(text.as_bytes(), &path)?;
        self.flags.retain(|flag| value_of(flag.key, &file) == value_of(flag.key, &self.file));
        self.take(Some((path, Ok(text.into()))));
        Ok(())
    }

    fn path_to_save(&self) -> PathBuf {
        self.source
            .clone()
            .unwrap_or_default()
            .path()
            .unwrap_or_else(|| "assets/config.toml".into())
    }

    /// A file may have been refused only for a clash with edits that have changed since.
    fn retry_refused_file(&mut self, newer_edits: &[&Key]) {
        if self.problem.is_some() {
            self.take_keeping(self.taken.clone(), newer_edits);
        }
    }

    fn settings(&self) -> impl Iterator<Item = &Setting> + Clone {
        self.file.iter().chain(&self.flags).chain(&self.edits)
    }

    fn load_presets(&mut self) {
        if let Some(folder) = self.source.as_ref().map(Source::presets_folder) {
            self.presets_taken.0 = folder::stamp(&folder);
            self.presets = Presets::load(&folder);
        }
    }

    /// Of every mask that the file, a flag or a preset names.
    fn mask_stamp(&self) -> Stamp {
        let in_file = self
            .taken
            .as_ref()
            .and_then(|(path, bytes)| mask::file_named_in(bytes.as_ref().ok()?, path));
        let in_flags = self.flags.iter().filter_map(Setting::mask_file).map(Path::to_owned);
        Stamp::of(in_file.into_iter().chain(in_flags).chain(self.presets.mask_files()))
    }

    /// Acts on the file's new contents, and returns the keys that they changed.
    fn take(&mut self, reading: Reading) -> Vec<&'static Key> {
        self.take_keeping(reading, &[])
    }

    /// A key that the file changed loses its edit, unless that is one of the newer ones.
    fn take_keeping(&mut self, reading: Reading, newer_edits: &[&Key]) -> Vec<&'static Key> {
        let parsed = match &reading {
            Some((path, bytes)) => bytes.clone().and_then(|bytes| source::parse(&bytes, path)),
            None => Ok(settings::without_file()),
        };
        (self.glimpsed, self.taken) = (reading.clone(), reading);
        self.presets_taken.1 = self.mask_stamp();
        let changed = parsed.and_then(|file| {
            let flags: Vec<_> =
                self.flags.iter().map(Setting::reloaded).collect::<Result<_, _>>()?;
            let changed: Vec<_> = KEYS
                .iter()
                .filter(|key| value_of(key, &file) != value_of(key, &self.file))
                .collect();
            let stays = |key| newer_edits.contains(&key) || !changed.contains(&key);
            let edits: Vec<_> = self.edits.iter().filter(|edit| stays(edit.key)).cloned().collect();
            let settings = file.iter().chain(&flags).chain(&edits);
            self.config = Config::resolve_with(settings, &self.presets)?;
            (self.file, self.flags, self.edits) = (file, flags, edits);
            Ok(changed)
        });
        self.problem = changed.as_ref().err().cloned();
        changed.unwrap_or_default()
    }

    fn log_problem(&self) {
        if let Some(problem) = &self.problem {
            warn!("the config was refused\n{problem}");
        }
    }
}

fn workshop_setting(key: &'static Key, value: Value) -> Setting {
    Setting { key, place: format!("the workshop  {} = {value}", key.name), value }
}

/// What these settings make a key: the last that names it, else its default in their version.
fn value_of<'a>(key: &Key, settings: impl IntoIterator<Item = &'a Setting> + Clone) -> Value {
    (key.get)(&Config::with(settings))
}

fn read(source: &Source) -> Reading {
    source.path().map(|path| (path.clone(), source::read(&path)))
}

fn watch_presets_and_masks(
    mut live_config: ResMut<LiveConfig>,
    session: Res<Session>,
    mut notices: ResMut<Notices>,
) {
    let Some(folder) = live_config.source.as_ref().map(Source::presets_folder) else { return };
    let stamp = (folder::stamp(&folder), live_config.mask_stamp());
    // An editor empties a file before it writes, so a change counts once it is seen twice running.
    let glimpsed = &mut live_config.bypass_change_detection().presets_glimpsed;
    if std::mem::replace(glimpsed, stamp.clone()) != stamp || stamp == live_config.presets_taken {
        return;
    }
    let (before, reading) = (live_config.config.clone(), live_config.taken.clone());
    live_config.load_presets();
    live_config.take(reading);
    live_config.log_problem();
    if session.mode == Mode::Run && live_config.config != before {
        notices.tell("A preset or a mask was saved: it applies to the next run.");
    }
}

fn watch_config_file(
    mut live_config: ResMut<LiveConfig>,
    session: Res<Session>,
    mut notices: ResMut<Notices>,
) {
    // A pipe can be read only once.
    let is_watchable =
        |source: &&Source| source.path().is_none_or(|path| path.is_file() || !path.exists());
    let Some(reading) = live_config.source.as_ref().filter(is_watchable).map(read) else { return };
    // An editor empties the file or moves it away before it writes, so contents count only once
    // they have been seen twice running.
    let is_settled =
        std::mem::replace(&mut live_config.bypass_change_detection().glimpsed, reading.clone())
            == reading;
    if !is_settled || reading == live_config.taken {
        return;
    }
    let changed = live_config.take(reading);
    live_config.log_problem();
    for flag in live_config.flags.iter().filter(|flag| changed.contains(&flag.key)) {
        notices.warn(format!("{} was edited, but {} overrides it", flag.key.name, flag.place));
    }
    if live_config.path().is_none() {
        notices.warn("The config file is gone, so the defaults apply.".to_owned());
    }
    if session.mode == Mode::Run && !changed.is_empty() {
        notices.tell("Config saved: it applies to free play and the next run.");
    }
}
