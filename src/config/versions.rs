//! A version of the config is a table of defaults, and nothing else. No rule asks which is in use.
//!
//! The newest is [`Config::default`], which a file gets if it names no version. The older ones are
//! in [`migrations::config`].
//!
//! A new version must refuse no keys that the one before accepts. That rules out a smaller map,
//! more rooms, a larger `room_min`, wider corridors and halls.

use std::sync::LazyLock;

use super::{Config, keys::Key, settings::Setting, value::Value};
use crate::migrations;

/// The defaults of each version, from version 1.
static DEFAULTS: LazyLock<Vec<Config>> =
    LazyLock::new(|| (1..=Config::NEWEST_VERSION).map(read_defaults).collect());

fn read_defaults(version: i32) -> Config {
    let mut config = Config::default();
    for (name, text) in migrations::config::defaults_of(version) {
        let key = Key::named(name).expect("the frozen table names real keys");
        let read = |text: &str| key.kind.read(&text.parse().ok()?).ok();
        let value = text.map_or(Some(Value::Unset), read);
        (key.set)(&mut config, value.expect("the frozen table holds accepted values"));
    }
    config
}

impl Config {
    /// The defaults of a version that exists.
    pub(crate) fn of_version(version: i32) -> Self {
        DEFAULTS[version as usize - 1].clone()
    }

    /// Advice to upgrade, if the newest version has other defaults than this config's version.
    pub(crate) fn upgrade_note(&self) -> Option<String> {
        let newest = Self::NEWEST_VERSION;
        let has_other_defaults =
            Self { version: newest, ..Self::of_version(self.version) } != Self::default();
        has_other_defaults.then(|| format!("version = {newest} in the config brings more"))
    }

    /// The defaults of the version that these settings name, or else of the newest, with the
    /// settings applied in order. Nothing is checked.
    pub(crate) fn with<'a>(settings: impl IntoIterator<Item = &'a Setting> + Clone) -> Self {
        let apply = |mut config: Self| {
            settings.clone().into_iter().for_each(|setting| config.set(setting));
            config
        };
        apply(Self::of_version(apply(Self::default()).version))
    }

    fn set(&mut self, setting: &Setting) {
        setting.key.set(self, setting.value.clone(), &setting.place);
    }
}
