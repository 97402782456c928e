//! A version of the config is a table of defaults, and nothing else. No rule asks which is in use.
//!
//! The newest is [`Config::default`], which a file gets if it names no version. The older ones are
//! in [`migrations::config`].
//!
//! A new version must refuse no keys that the one before accepts. That rules out a smaller map,
//! more rooms, a larger `room_min`, wider corridors and halls.

use std::sync::LazyLock;

use super::{
    Config,
    keys::{KEYS, Key},
    settings::Setting,
    value::Value,
};
use crate::migrations::{self, added_keys::is_added_after};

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
        let version_in = |setting: &Setting| match setting.value {
            Value::Whole(version) if setting.key.is("version") => Some(version),
            _ => None,
        };
        let last_version = settings.clone().into_iter().filter_map(version_in).last();
        let mut config = Self::of_version(last_version.unwrap_or(Self::NEWEST_VERSION));
        let mut named_version = None;
        for setting in settings {
            if let Some(version) = version_in(setting)
                && named_version.replace(version).is_some_and(|overridden| overridden > version)
            {
                config.switch_off_keys_added_after(version);
            }
            setting.key.set(&mut config, setting.value.clone(), &setting.place);
        }
        config
    }

    /// A command or a link of an older release cannot name the keys that came later. So when its
    /// version overrides that of a newer file, it takes back the file's values for them.
    fn switch_off_keys_added_after(&mut self, version: i32) {
        let defaults = Self::of_version(version);
        for key in KEYS.iter().filter(|key| is_added_after(version, key.name)) {
            (key.set)(self, (key.get)(&defaults));
        }
    }
}
