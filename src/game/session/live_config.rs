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
        presets::{Preset, Presets, folder},
        settings::Setting,
        source::{self, Source},
        value::{Kind, Value},
        write::{save_edits, save_text},
    },
    content::Content,
    game::core::{notices::Notices, schedule::FrameSystems},
    levels::{Scene, Seed, id::Id},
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

/// What the link that opened the game is for. Its seed and keys are held as flags.
#[derive(Clone, Debug, PartialEq)]
enum Link {
    /// It names a scene, so it is for free play alone. A run takes `stored`, the file's own config.
    Level { stored: Box<Config> },
    /// It names no scene, so it opens the title screen and New run takes it.
    Run,
}

#[derive(Resource)]
pub(crate) struct LiveConfig {
    /// `None` if no file is to be looked at.
    source: Option<Source>,
    /// The last good file's settings, the flags, and the unsaved edits made in the game.
    file: Vec<Setting>,
    flags: Vec<Setting>,
    edits: Vec<Setting>,
    /// `None` unless the flags came from a link.
    link: Option<Link>,
    /// The scene that the flags were given for.
    opened_scene: Option<Scene>,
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
            link: None,
            opened_scene: None,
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
        Self::open_with(source, scene, None)
    }

    /// As [`Self::open`], where the flags come from a link.
    ///
    /// A link that names a scene and a version, as every copied one does, gives the same level to
    /// every reader. The keys of the level that it leaves out take that version's defaults.
    pub(crate) fn open_link(mut source: Source, scene: Option<Scene>) -> Result<Self, ConfigError> {
        let link = match scene {
            _ if source.flags.is_empty() => None,
            Some(_) => Some(Link::Level { stored: Box::new(Config::default()) }),
            None => Some(Link::Run),
        };
        if let Some(scene) = scene
            && source.flags.iter().any(|flag| flag.key.name == "version")
        {
            source.flags = whole_level(source.flags, scene);
        }
        // A stored config with a mistake opens over the defaults, and would hide that of the link.
        let presets = source.presets();
        let file = Source { flags: Vec::new(), ..source.clone() }.settings().ok();
        let file = file.filter(|file| Config::resolve_with(file, &presets).is_ok());
        let file = file.unwrap_or_default();
        Config::resolve_with(file.iter().chain(&source.flags), &presets)?;
        Self::open_with(source, scene, link)
    }

    fn open_with(
        source: Source,
        scene: Option<Scene>,
        link: Option<Link>,
    ) -> Result<Self, ConfigError> {
        let reading = read(&source);
        let mut live_config = Self {
            file: Vec::new(),
            flags: source.flags.clone(),
            source: Some(source),
            link,
            opened_scene: scene,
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

    /// The config of a new run. A link to a level has no part in it.
    pub(crate) fn run_config(&self) -> &Config {
        match &self.link {
            Some(Link::Level { stored }) => stored,
            _ => &self.config,
        }
    }

    /// Whether a link opened one level in free play.
    pub(crate) fn has_linked_level(&self) -> bool {
        matches!(self.link, Some(Link::Level { .. }))
    }

    /// The seed and the keys that a link gives to a new run.
    pub(crate) fn linked_run_settings(&self) -> &[Setting] {
        if self.link == Some(Link::Run) { &self.flags } else { &[] }
    }

    /// Drops the link's seed and keys, unless the file or the edits are valid only with them.
    pub(crate) fn forget_link(&mut self) -> Result<(), ConfigError> {
        self.config = Config::resolve_with(self.file.iter().chain(&self.edits), &self.presets)?;
        (self.link, self.flags) = (None, Vec::new());
        self.retry_refused_file(&[]);
        Ok(())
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

    /// Whether saving would change a key of the file.
    pub(crate) fn has_unsaved_keys(&self) -> bool {
        !self.edits.is_empty() || !self.unsaved_flags().is_empty()
    }

    /// The flags that give something other than the file does. The seed is saved only if it is
    /// pinned, and a version never is, because it would change every key that the file leaves out.
    fn unsaved_flags(&self) -> Vec<Setting> {
        let stored = Config::with(&self.file);
        let is_unsaved = |key: &&Key| match (key.name, self.opened_scene) {
            ("seed" | "version" | "scene", _) => false,
            // Written into the file, the scene's usual biome would become that of every floor.
            ("biome", Some(scene)) => self.config.biome_of(scene) != stored.biome_of(scene),
            _ => (key.get)(&self.config) != (key.get)(&stored),
        };
        let flagged = self.flags.iter().map(|flag| flag.key);
        flagged
            .filter(is_unsaved)
            .map(|key| workshop_setting(key, (key.get)(&self.config)))
            .collect()
    }

    /// The level in force as a preset, which gives it again when it is loaded.
    pub(crate) fn as_preset(&self, scene: Scene, seed: Option<Seed>) -> Preset {
        Preset::of(&self.config, scene, seed).with_differences(&self.config, &self.under_presets())
    }

    /// Makes edits of a preset's keys. The level's other keys lose their edits, so that a preset
    /// loads the same whatever was loaded or tuned before it.
    pub(crate) fn load_preset(&mut self, preset: &Preset) -> Result<(), ConfigError> {
        let (base, scene) = (self.under_presets(), preset.scene);
        let is_reset = |key: &&Key| {
            key.decides_level(scene) && key.section() != "free_play" && !preset.names(key)
        };
        let reset = KEYS.iter().filter(is_reset).map(|key| (key, (key.get)(&base)));
        // The panel has no control for a run's keys, so it would be saving changes unseen.
        let named = preset.keys.iter().filter(|(key, _)| key.section() != "run");
        let is_usual = |biome: &Id| biome == base.biome_of(scene);
        let named = named.map(|&(key, ref value)| match value {
            // As an edit, the scene's usual biome would become that of every floor.
            Value::Biome(biome) if is_usual(biome) => (key, (key.get)(&base)),
            value => (key, value.clone()),
        });
        self.edit(reset.chain(named), scene)
    }

    /// The config that a loaded preset takes its missing keys from.
    fn under_presets(&self) -> Config {
        match &self.link {
            Some(Link::Level { stored }) => (**stored).clone(),
            _ => Config::with(self.file.iter().chain(&self.flags)),
        }
    }

    /// Removes a preset's file, unless a run needs it.
    pub(crate) fn delete_preset(&mut self, path: &Path) -> Result<(), ConfigError> {
        // A flag may hide the floors that the file lists.
        let stored = Config::resolve_with(&self.file, &self.presets).ok();
        let configs: Vec<_> = stored.iter().chain([&self.config]).collect();
        self.presets.delete(path, &configs)?;
        self.load_presets();
        self.take(self.taken.clone());
        Ok(())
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

    /// Writes the edits, and the keys that flags or a link gave, into the file, which is made if there is none.
    pub(crate) fn save(&mut self) -> Result<PathBuf, ConfigError> {
        self.save_pinning(None)
    }

    /// As [`Self::save`], and writes the seed too if one is given.
    pub(crate) fn save_pinning(&mut self, seed: Option<&Seed>) -> Result<PathBuf, ConfigError> {
        // What an editor saved a moment ago is newer than our edit of the same key.
        self.reread();
        let seed_key = Key::named("seed").expect("the key exists");
        let pin = seed.map(|seed| workshop_setting(seed_key, Value::Seed(seed.clone())));
        let edits = [self.unsaved_flags(), self.edits.clone(), Vec::from_iter(pin)].concat();
        let path = self.path_to_save();
        save_edits(&path, &edits)?;
        self.edits.clear();
        self.flags.retain(|flag| edits.iter().all(|edit| edit.key != flag.key));
        self.take(read(&self.source.clone().unwrap_or_default()));
        Ok(path)
    }

    /// Looks at the file now, without waiting for the next regular look.
    pub(crate) fn reread(&mut self) {
        let latest = read(&self.source.clone().unwrap_or_default());
        if latest != self.taken {
            self.take(latest);
        }
    }

    /// The file as it was last read, or the one that saving would make.
    pub(crate) fn text(&self) -> String {
        static FRESH: LazyLock<String> = LazyLock::new(|| Config::default().to_commented_toml());
        let decoded =
            self.taken.as_ref().and_then(|(_, bytes)| source::decode(bytes.as_ref().ok()?).ok());
        decoded.map_or_else(|| FRESH.clone(), |(text, _)| text)
    }

    /// Replaces the file. A key that this changes loses its flag, as it does when an edit is saved.
    pub(crate) fn save_text(&mut self, text: &str, content: &Content) -> Result<(), ConfigError> {
        let path = self.path_to_save();
        save_text(&path, text, &content.biome_ids())?;
        let file = source::parse(text.as_bytes(), &path)?;
        self.flags.retain(|flag| value_of(flag.key, &file) == value_of(flag.key, &self.file));
        self.take(Some((path, Ok(text.into()))));
        Ok(())
    }

    /// The file in use, or the one that saving would make.
    pub(crate) fn path_to_save(&self) -> PathBuf {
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
            None => Ok(Vec::new()),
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
            let config = Config::resolve_with(settings, &self.presets)?;
            if let Some(Link::Level { stored }) = &mut self.link {
                **stored = Config::resolve_with(&file, &self.presets)?;
            }
            self.config = config;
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

/// Flags that name every key of a scene's level, in place of those that name a version and some keys.
///
/// The version itself is left out, so that it changes none of the reader's other keys.
fn whole_level(mut flags: Vec<Setting>, scene: Scene) -> Vec<Setting> {
    let linked = Config::with(&flags);
    flags.retain(|flag| flag.key.name != "version");
    for key in KEYS.iter().filter(|key| key.decides_level(scene)) {
        if flags.iter().all(|flag| flag.key != key) {
            let value = match key.kind {
                Kind::Biome => Value::Biome(linked.biome_of(scene).clone()),
                _ => (key.get)(&linked),
            };
            flags.push(Setting { key, value, place: "the link".to_owned() });
        }
    }
    flags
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
