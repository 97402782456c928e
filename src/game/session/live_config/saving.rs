//! Writes the live config's flags and edits, or a whole new text, into the config file.

use std::{
    path::PathBuf,
    sync::{Arc, LazyLock},
};

use super::{LiveConfig, changed_keys, reloading::read, workshop_setting};
use crate::{
    config::{
        Config, ConfigError, encoding, file,
        keys::Key,
        save::{save_edits, save_text},
        setting_key::SettingKey,
        settings::Setting,
        value::Value,
    },
    content::Content,
    levels::Seed,
};

impl LiveConfig {
    /// Whether saving would change a key of the file.
    pub(crate) fn has_unsaved_keys(&self) -> bool {
        !self.edits.is_empty() || !self.unsaved_flags().is_empty()
    }

    /// The flags that give something other than the file does. The seed is saved only if it is
    /// pinned, and a version never is, because it would change every key that the file leaves out.
    fn unsaved_flags(&self) -> Vec<Setting> {
        let stored = Config::with(&self.file);
        let is_unsaved = |key: &&SettingKey| match self.opened_scene {
            _ if ["seed", "version", "scene"].iter().any(|name| key.is(name)) => false,
            // Written into the file, the scene's usual biome would become that of every floor.
            Some(scene) if key.is("biome") => self.config.biome_of(scene) != stored.biome_of(scene),
            _ => key.get(&self.config) != key.get(&stored),
        };
        let unsaved = self.flags.iter().map(|flag| &flag.key).filter(is_unsaved);
        unsaved.map(|key| workshop_setting(key.clone(), key.get(&self.config))).collect()
    }

    /// Writes the edits, and the keys that flags or a link gave, into the file, which is made if there is none.
    pub(crate) fn save(&mut self) -> Result<PathBuf, ConfigError> {
        self.save_pinning(None)
    }

    /// Like [`Self::save`], but also writes the seed if one is given.
    pub(crate) fn save_pinning(&mut self, seed: Option<&Seed>) -> Result<PathBuf, ConfigError> {
        // What an editor saved a moment ago is newer than our edit of the same key.
        self.reread();
        let seed_key = Key::named("seed").expect("the key exists");
        let pin = seed.map(|seed| workshop_setting(seed_key.into(), Value::Seed(seed.clone())));
        let edits = [self.unsaved_flags(), self.edits.clone(), Vec::from_iter(pin)].concat();
        let path = self.path_to_save();
        // A file that would be refused once it is saved must not take the edits with it.
        if let Some((_, Ok(bytes))) = self.file_watch.loaded() {
            self.resolve_and_check(file::parse(bytes, &path)?.iter().chain(&edits))?;
        }
        save_edits(&path, &edits)?;
        self.edits.clear();
        self.flags.retain(|flag| edits.iter().all(|edit| edit.key != flag.key));
        self.load(read(&self.source.clone().unwrap_or_default()));
        Ok(path)
    }

    /// The file as it was last read, or the one that saving would make.
    pub(crate) fn text(&self) -> String {
        static FRESH: LazyLock<String> = LazyLock::new(|| Config::default().to_commented_toml());
        let bytes = self.file_watch.loaded().as_ref().and_then(|(_, bytes)| bytes.as_ref().ok());
        let decoded = bytes.and_then(|bytes| encoding::decode(bytes).ok());
        decoded.map_or_else(|| FRESH.clone(), |(text, _)| text)
    }

    /// Replaces the file. A key that this changes loses its flag, as it does when an edit is saved.
    pub(crate) fn save_text(
        &mut self,
        text: &str,
        content: &Arc<Content>,
    ) -> Result<(), ConfigError> {
        let path = self.path_to_save();
        save_text(&path, text, |config, settings| {
            content.checked_with_settings(config, settings).map(drop)
        })?;
        let changed = changed_keys(&self.file, &file::parse(text.as_bytes(), &path)?);
        self.flags.retain(|flag| !changed.contains(&flag.key));
        self.load(Some((path, Ok(text.into()))));
        Ok(())
    }

    /// The file in use, or the one that saving would make.
    pub(crate) fn path_to_save(&self) -> PathBuf {
        self.source.clone().unwrap_or_default().path_to_save()
    }
}
