//! The text in the Config tab's editor, and how it is stored without undoing what was saved meanwhile.

use std::{path::Path, sync::Arc};

use crate::{
    config::{
        Config, ConfigError, file,
        save::with_edits,
        setting_key::SettingKey,
        settings::{self, Setting},
        shortened,
        value::Value,
    },
    content::Content,
    game::session::live_config::LiveConfig,
};

#[derive(Default)]
pub(super) struct Draft {
    pub(super) text: String,
    /// The stored text that the typing began from.
    base: String,
}

impl Draft {
    /// Copies the stored text into the editor, unless that would lose some typing.
    pub(super) fn follow(&mut self, stored: &str) {
        if self.base != stored && (self.text == self.base || self.text == stored) {
            self.reset(stored);
        }
    }

    /// Drops the typing.
    pub(super) fn reset(&mut self, stored: &str) {
        *self = Self { text: stored.to_owned(), base: stored.to_owned() };
    }

    /// Whether Save or another tab has changed the stored config since the typing began.
    pub(super) fn is_behind(&self, stored: &str) -> bool {
        self.base != stored
    }

    /// Stores the text, with every key that was saved since the typing began.
    ///
    /// If a key was both typed and saved, nothing is stored and the error names it. Applying again
    /// then stores the typed value.
    pub(super) fn apply(
        &mut self,
        live_config: &mut LiveConfig,
        content: &Arc<Content>,
    ) -> Result<(), ConfigError> {
        live_config.reread();
        self.catch_up(&live_config.text(), &live_config.path_to_save())?;
        live_config.save_text(&self.text, content)?;
        self.reset(&live_config.text());
        Ok(())
    }

    /// Writes into the text each key that differs between its base and the stored text.
    fn catch_up(&mut self, stored: &str, path: &Path) -> Result<(), ConfigError> {
        let typed = file::parse_text(&self.text, path)?;
        // A stored text with a mistake is not in force, so it has no keys to keep.
        let Ok(saved) = settings::from_file(stored, path) else { return Ok(()) };
        let base = settings::from_file(&self.base, path).unwrap_or_default();
        let (mut kept, mut conflicts) = (Vec::new(), Vec::new());
        let configs = [&base, &typed, &saved].map(Config::with);
        for key in SettingKey::all_in(&configs.each_ref()) {
            let [base, typed, saved] = [&base, &typed, &saved].map(|file| given(&key, file));
            if saved == base || saved == typed {
                continue;
            }
            if typed == base {
                kept.push(Setting { key, value: saved, place: path.display().to_string() });
            } else {
                conflicts.push(conflict(&key, &saved, &typed));
            }
        }
        *self = Self { text: with_edits(&self.text, &kept), base: stored.to_owned() };
        ConfigError::combine(conflicts)
    }
}

/// The value that a file names, which is `Unset` if it leaves the key out.
fn given(key: &SettingKey, file: &[Setting]) -> Value {
    let setting = file.iter().rfind(|setting| setting.key == *key);
    setting.map_or(Value::Unset, |setting| setting.value.clone())
}

fn conflict(key: &SettingKey, saved: &Value, typed: &Value) -> ConfigError {
    let [saved, typed] = [saved, typed].map(|value| shortened(&value.to_string()));
    ConfigError::new(
        format!("{key} was saved as {saved} while you typed, and your text has {typed}"),
        "change the text, or press Apply again to store it as it is",
    )
}
