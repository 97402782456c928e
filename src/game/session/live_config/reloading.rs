//! Loads the config again when its file, a preset, a mask or a level file is saved.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{LiveConfig, changed_keys, links::OpenedLink};
use crate::{
    config::{
        Config, ConfigError, file, listed_levels::KnownLevels, presets::folder,
        setting_key::SettingKey, settings::Setting, source::Source,
    },
    content::Content,
    game::{
        core::{
            notices::{Notice, Notices},
            schedule::FrameSystems,
        },
        session::{Mode, Session, file_watch::FileWatch},
    },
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

/// The config file's name and bytes, or `None` where there is no file.
pub(super) type FileContents = Option<(PathBuf, Result<Vec<u8>, ConfigError>)>;

pub(super) fn read(source: &Source) -> FileContents {
    source.path().map(|path| (path.clone(), file::read(&path)))
}

impl LiveConfig {
    /// Whether a change to a file has been seen, and has not been loaded yet.
    pub(crate) fn is_being_saved(&self) -> bool {
        self.file_watch.is_being_saved()
            || self.presets_watch.is_being_saved()
            || self.masks_watch.is_being_saved()
    }

    /// Looks at the file now, without waiting for the next regular look.
    pub(crate) fn reread(&mut self) {
        let latest = read(&self.source.clone().unwrap_or_default());
        if latest != *self.file_watch.loaded() {
            self.load(latest);
        }
    }

    /// Loads a refused file again, because it may have clashed only with edits that have changed since.
    pub(super) fn retry_refused_file(&mut self, newer_edits: &[SettingKey]) {
        if self.problem.is_some() {
            self.load_keeping(self.file_watch.loaded().clone(), newer_edits);
        }
    }

    /// Starts to check the file against the content. A file that the content refuses gives way to
    /// the defaults, as any bad file does when the game opens.
    pub(in crate::game::session) fn set_first_content(&mut self, content: &Arc<Content>) {
        self.content = Some(content.clone());
        let is_refused = self.refused_by(content).is_some()
            || self.has_linked_level() && self.resolve_and_check(&self.file).is_err();
        if self.source.is_none() || !is_refused {
            return;
        }
        // The flags may be valid only with the file, which must then stay.
        let Ok(config) = self.resolve_and_check(self.flags.iter().chain(&self.edits)) else {
            return;
        };
        (self.config, self.file) = (config, Vec::new());
        if let Some(OpenedLink::Level { stored }) = &mut self.link {
            **stored = Config::default();
        }
        self.load(self.file_watch.loaded().clone());
    }

    /// Checks files against this content from now on. A refused file is tried again, because a new
    /// mod may have what it names. Returns whether that changed the problem.
    pub(in crate::game::session) fn replace_content(&mut self, content: &Arc<Content>) -> bool {
        let problem = self.problem.clone();
        self.content = Some(content.clone());
        if let Some(source) = &self.source {
            self.presets.levels = KnownLevels::with_mods(&source.mods());
        }
        self.retry_refused_file(&[]);
        self.problem != problem
    }

    pub(super) fn load_presets(&mut self) {
        if let Some(source) = &self.source {
            self.presets_watch = FileWatch::new(folder::stamp(&source.presets_folder()));
            self.presets = source.presets();
        }
    }

    pub(super) fn reload_presets_and_masks(&mut self) {
        self.load_presets();
        self.load(self.file_watch.loaded().clone());
    }

    /// The sizes and times of every mask and level file that the file, a flag or a preset names.
    fn mask_stamp(&self) -> Stamp {
        let contents = self.file_watch.loaded().as_ref();
        let in_file =
            contents.and_then(|(path, bytes)| file::mask_named_in(bytes.as_ref().ok()?, path));
        let in_flags = self.flags.iter().filter_map(Setting::mask_file).map(Path::to_owned);
        let levels = contents
            .and_then(|(path, bytes)| Some(file::level_files_named_in(bytes.as_ref().ok()?, path)));
        let levels = levels
            .into_iter()
            .flatten()
            .chain(self.flags.iter().flat_map(Setting::level_files).map(Path::to_owned));
        Stamp::of(
            in_file.into_iter().chain(in_flags).chain(levels).chain(self.presets.mask_files()),
        )
    }

    /// Acts on the file's new contents, and returns the keys that they changed.
    pub(super) fn load(&mut self, contents: FileContents) -> Vec<SettingKey> {
        self.load_keeping(contents, &[])
    }

    /// Like [`Self::load`]. A key that the file changed loses its edit, unless it is among
    /// `newer_edits`.
    fn load_keeping(
        &mut self,
        contents: FileContents,
        newer_edits: &[SettingKey],
    ) -> Vec<SettingKey> {
        let parsed = match &contents {
            Some((path, bytes)) => bytes.clone().and_then(|bytes| file::parse(&bytes, path)),
            None => Ok(Vec::new()),
        };
        self.file_watch = FileWatch::new(contents);
        self.masks_watch = FileWatch::new(self.mask_stamp());
        let changed = parsed.and_then(|file| {
            let flags: Vec<_> =
                self.flags.iter().map(Setting::reloaded).collect::<Result<_, _>>()?;
            let changed = changed_keys(&self.file, &file);
            let stays = |key| newer_edits.contains(key) || !changed.contains(key);
            let edits: Vec<_> =
                self.edits.iter().filter(|edit| stays(&edit.key)).cloned().collect();
            let settings = file.iter().chain(&flags).chain(&edits);
            let config = self.resolve_and_check(settings)?;
            if self.has_linked_level() {
                let stored = Box::new(self.resolve_and_check(&file)?);
                self.link = Some(OpenedLink::Level { stored });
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

fn watch_presets_and_masks(
    mut live_config: ResMut<LiveConfig>,
    session: Res<Session>,
    mut notices: ResMut<Notices>,
) {
    let Some(folder) = live_config.source.as_ref().map(Source::presets_folder) else { return };
    let masks = live_config.mask_stamp();
    let LiveConfig { presets_watch, masks_watch, .. } = live_config.bypass_change_detection();
    let saved =
        [presets_watch.should_reload(&folder::stamp(&folder)), masks_watch.should_reload(&masks)];
    if !saved.contains(&true) {
        return;
    }
    let before = live_config.config.clone();
    live_config.reload_presets_and_masks();
    live_config.log_problem();
    if session.mode == Mode::Run && live_config.config != before {
        notices.tell(Notice::PresetSaved);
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
    let Some(contents) = live_config.source.as_ref().filter(is_watchable).map(read) else { return };
    if !live_config.bypass_change_detection().file_watch.should_reload(&contents) {
        return;
    }
    let changed = live_config.load(contents);
    live_config.log_problem();
    for flag in live_config.flags.iter().filter(|flag| changed.contains(&flag.key)) {
        notices.warn(format!("{} was edited, but {} overrides it", flag.key, flag.place));
    }
    if live_config.path().is_none() {
        notices.warn("The config file is gone, so the defaults apply.".to_owned());
    }
    if session.mode == Mode::Run && !changed.is_empty() {
        notices.tell(Notice::ConfigSaved);
    }
}
