//! The config in force: the file on disk, with the flags and the workshop's edits on top.

mod editing;
mod links;
mod reloading;
mod saving;

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::file_watch::FileWatch;
use crate::{
    config::{
        Config, ConfigError, presets::Presets, setting_key::SettingKey, settings::Setting,
        source::Source, value::Value,
    },
    content::Content,
    levels::Scene,
    platform::assets::Stamp,
};
use links::OpenedLink;
use reloading::FileContents;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(reloading::plugin);
}

#[derive(Resource)]
pub(crate) struct LiveConfig {
    /// Where the file is. `None` if no file is to be looked at.
    source: Option<Source>,
    /// The settings of the last file that was accepted.
    file: Vec<Setting>,
    /// The settings of the command line, or of a link.
    flags: Vec<Setting>,
    /// The changes that were made in the game and are not saved.
    edits: Vec<Setting>,
    /// The link that gave the flags, if one did.
    link: Option<OpenedLink>,
    /// The scene that the flags were given for.
    opened_scene: Option<Scene>,
    config: Config,
    /// The content that must accept a file's biomes and `content.*` keys. `None` until it is loaded.
    content: Option<Arc<Content>>,
    /// Why the file on disk was refused, if it was.
    problem: Option<ConfigError>,
    /// The presets as they are on disk. The config keeps the last good copy of those that it names.
    presets: Presets,
    file_watch: FileWatch<FileContents>,
    presets_watch: FileWatch<Stamp>,
    masks_watch: FileWatch<Stamp>,
}

impl LiveConfig {
    /// A config that watches no file.
    pub(crate) fn fixed(config: &Config) -> Self {
        let setting = |key: SettingKey| Setting {
            value: key.get(config),
            key,
            place: "the config".to_owned(),
        };
        Self {
            source: None,
            file: SettingKey::all_in(&[config]).into_iter().map(setting).collect(),
            flags: Vec::new(),
            edits: Vec::new(),
            link: None,
            opened_scene: None,
            config: config.clone(),
            content: None,
            problem: None,
            presets: Presets::built_in().clone(),
            file_watch: default(),
            presets_watch: default(),
            masks_watch: default(),
        }
    }

    /// Reads the file and watches it. A bad file becomes the [`Self::problem`], over the defaults. Bad flags are refused.
    pub(crate) fn open(source: Source, scene: Option<Scene>) -> Result<Self, ConfigError> {
        Self::open_with(source, scene, None)
    }

    fn open_with(
        source: Source,
        scene: Option<Scene>,
        link: Option<OpenedLink>,
    ) -> Result<Self, ConfigError> {
        let contents = reloading::read(&source);
        let mut live_config = Self {
            file: Vec::new(),
            flags: source.flags_in_order(),
            source: Some(source),
            link,
            opened_scene: scene,
            ..Self::fixed(&Config::default())
        };
        live_config.load_presets();
        live_config.load(contents);
        live_config.split_content_flags();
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

    /// What is wrong with the file, or with playing this scene by it.
    pub(crate) fn problem(&self, scene: Scene) -> Option<ConfigError> {
        self.problem.clone().or_else(|| self.config.check_playable(scene, self.settings()).err())
    }

    /// Gives the config for these settings, unless its own rules or the content refuse it.
    fn resolve_and_check<'a>(
        &self,
        settings: impl IntoIterator<Item = &'a Setting>,
    ) -> Result<Config, ConfigError> {
        let settings: Vec<_> = settings.into_iter().cloned().collect();
        let config = Config::resolve_with(&settings, &self.presets)?;
        if let Some(content) = &self.content {
            content.checked_with_settings(&config, &settings)?;
        }
        Ok(config)
    }

    /// Each biome and each `content.*` key of the config that this content refuses.
    pub(crate) fn refused_by(&self, content: &Arc<Content>) -> Option<ConfigError> {
        content
            .checked_with_settings(&self.config, &self.settings().cloned().collect::<Vec<_>>())
            .err()
    }

    /// Where the file is. `None` for a config that watches no file.
    pub(crate) fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    /// The file in use.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.file_watch.loaded().as_ref().map(|(path, _)| path.as_path())
    }

    pub(crate) fn presets(&self) -> &Presets {
        &self.presets
    }

    /// The file's settings, then the flags, then the edits.
    fn settings(&self) -> impl Iterator<Item = &Setting> + Clone {
        self.file.iter().chain(&self.flags).chain(&self.edits)
    }

    /// The config that the file and the flags give without the edits. It is not checked.
    fn without_edits(&self) -> Config {
        Config::with(self.file.iter().chain(&self.flags))
    }

    /// Replaces the flags under `content` by one flag for each single key that they set or take
    /// back. `--set content=none` is about many keys, and each must be saved or overridden alone.
    fn split_content_flags(&mut self) {
        let flags = self.flags.extract_if(.., |flag| matches!(flag.key, SettingKey::Content(_)));
        let flags: Vec<_> = flags.collect();
        let (stored, flagged) =
            (Config::with(&self.file), Config::with(self.file.iter().chain(&flags)));
        for key in SettingKey::all_in(&[&stored, &flagged]) {
            let SettingKey::Content(single) = &key else { continue };
            let covering =
                |flag: &&Setting| matches!(&flag.key, SettingKey::Content(it) if it.covers(single));
            if let Some(Setting { place, .. }) = flags.iter().rfind(covering) {
                self.flags.push(Setting { value: key.get(&flagged), key, place: place.clone() });
            }
        }
        // Taking a key back also takes back those under it, so that must come first.
        self.flags.sort_by_key(|flag| flag.value != Value::Unset);
    }
}

fn workshop_setting(key: SettingKey, value: Value) -> Setting {
    Setting { place: format!("the workshop  {key} = {value}"), key, value }
}

/// The keys that have other values in `new` than in `old`.
fn changed_keys(old: &[Setting], new: &[Setting]) -> Vec<SettingKey> {
    let (old, new) = (Config::with(old), Config::with(new));
    let mut keys = SettingKey::all_in(&[&old, &new]);
    keys.retain(|key| key.get(&old) != key.get(&new));
    keys
}
