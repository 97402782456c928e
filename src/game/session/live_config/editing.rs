//! Changes to the live config that are made in the game, key by key or by loading a preset.

use std::path::Path;

use super::{LiveConfig, links::OpenedLink, workshop_setting};
use crate::{
    config::{
        Config, ConfigError,
        presets::{Preset, Presets},
        setting_key::SettingKey,
        value::Value,
    },
    levels::{Scene, Seed},
};

impl LiveConfig {
    pub(crate) fn unsaved_edits(&self) -> usize {
        self.edits.len()
    }

    /// Changes keys without touching the file. If the result is refused, nothing changes.
    pub(crate) fn edit(
        &mut self,
        changes: impl IntoIterator<Item = (impl Into<SettingKey>, Value)>,
        scene: Scene,
    ) -> Result<(), ConfigError> {
        let (mut edits, mut touched) = (self.edits.clone(), Vec::new());
        let unedited = self.without_edits();
        for (key, value) in changes {
            let key = key.into();
            edits.retain(|edit| edit.key != key);
            if value != key.get(&unedited) {
                edits.push(workshop_setting(key.clone(), value));
            }
            touched.push(key);
        }
        let settings = || self.file.iter().chain(&self.flags).chain(&edits);
        let config = Config::resolve_with(settings(), &Presets::copied_from(&self.config))?;
        config.check_playable(scene, settings())?;
        (self.config, self.edits) = (config, edits);
        self.retry_refused_file(&touched);
        Ok(())
    }

    /// Drops the edits, unless the file is valid only with them.
    pub(crate) fn discard_edits(&mut self) -> Result<(), ConfigError> {
        let (edits, problem) = (std::mem::take(&mut self.edits), self.problem.clone());
        self.retry_refused_file(&[]);
        match Config::resolve_with(self.settings(), &Presets::copied_from(&self.config)) {
            Ok(config) => self.config = config,
            Err(error) => {
                (self.edits, self.problem) = (edits, problem);
                return Err(error);
            }
        }
        Ok(())
    }

    /// Returns the current level's settings as a preset. Loading that preset gives the level again.
    pub(crate) fn as_preset(&self, scene: Scene, seed: Option<Seed>) -> Preset {
        Preset::of(&self.config, scene, seed).with_differences(&self.config, &self.under_presets())
    }

    /// Makes edits of a preset's keys. The level's other keys lose their edits, so that a preset
    /// loads the same whatever was loaded or tuned before it.
    pub(crate) fn load_preset(&mut self, preset: &Preset) -> Result<(), ConfigError> {
        let (base, scene) = (self.under_presets(), preset.scene);
        let is_reset = |key: &SettingKey| match key {
            SettingKey::Table(key) => {
                key.decides_level(scene) && key.section() != "free_play" && !preset.names(key)
            }
            SettingKey::Content(key) => preset.content.get(key).is_none(),
        };
        let reset = SettingKey::all_in(&[&base, &self.config]).into_iter().filter(is_reset);
        let reset = reset.map(|key| (key.clone(), key.get(&base)));
        // The panel has no control for a run's keys, so it would be saving changes unseen.
        let named = preset.keys.iter().filter(|(key, _)| key.section() != "run");
        let named = named.map(|&(key, ref value)| match value {
            // As an edit, the scene's usual biome would become that of every floor.
            Value::Biome(biome) if biome == base.biome_of(scene) => (key.into(), (key.get)(&base)),
            value => (key.into(), value.clone()),
        });
        let content = preset
            .content
            .iter()
            .map(|(key, given)| (key.clone().into(), Value::Content(given.value.clone())));
        self.edit(reset.chain(named).chain(content), scene)
    }

    /// The config that a loaded preset takes its missing keys from.
    fn under_presets(&self) -> Config {
        match &self.link {
            Some(OpenedLink::Level { stored }) => (**stored).clone(),
            _ => self.without_edits(),
        }
    }

    /// Removes a preset's file, unless a run needs it.
    pub(crate) fn delete_preset(&mut self, path: &Path) -> Result<(), ConfigError> {
        // A flag may hide the floors that the file lists.
        let stored = Config::resolve_with(&self.file, &self.presets).ok();
        let configs: Vec<_> = stored.iter().chain([&self.config]).collect();
        self.presets.delete(path, &configs)?;
        self.reload_presets_and_masks();
        Ok(())
    }
}
