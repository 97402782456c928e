//! Any key that a user can set: one from the table of keys, or one under `content`.

use std::{collections::BTreeSet, fmt};

use super::{
    Config,
    content_keys::{self, ContentKey, PlacedValue},
    keys::{KEYS, Key},
    value::Value,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SettingKey {
    Table(&'static Key),
    Content(ContentKey),
}

impl From<&'static Key> for SettingKey {
    fn from(key: &'static Key) -> Self {
        Self::Table(key)
    }
}

impl From<ContentKey> for SettingKey {
    fn from(key: ContentKey) -> Self {
        Self::Content(key)
    }
}

impl SettingKey {
    /// The key that a file reaches through these sections and this last name.
    pub(super) fn at(path: &[&str]) -> Option<Self> {
        let in_table = || Key::named(&path.join(".")).map(Self::Table);
        ContentKey::at(path).map(Self::Content).or_else(in_table)
    }

    /// The whole table of keys, and then each `content.*` key that one of these configs sets.
    pub(crate) fn all_in(configs: &[&Config]) -> Vec<Self> {
        let content = configs.iter().flat_map(|config| config.content.iter());
        let content: BTreeSet<_> = content.map(|(key, _)| key.clone()).collect();
        KEYS.iter().map(Self::Table).chain(content.into_iter().map(Self::Content)).collect()
    }

    /// Whether this is the key with this name in the table of keys.
    pub(crate) fn is(&self, name: &str) -> bool {
        matches!(self, Self::Table(key) if key.name == name)
    }

    /// The name of the key's section, which is empty for a key at the top of the file.
    pub(crate) fn section(&self) -> &'static str {
        match self {
            Self::Table(key) => key.section(),
            Self::Content(_) => content_keys::SECTION,
        }
    }

    /// The sections above the key in a file, and then the key's own name.
    pub(super) fn path(&self) -> Vec<&str> {
        match self {
            Self::Table(key) => key.name.split('.').collect(),
            Self::Content(key) => [content_keys::SECTION]
                .into_iter()
                .chain(key.parts().iter().map(String::as_str))
                .collect(),
        }
    }

    pub(crate) fn get(&self, config: &Config) -> Value {
        match self {
            Self::Table(key) => (key.get)(config),
            Self::Content(key) => config
                .content
                .get(key)
                .map_or(Value::Unset, |given| Value::Content(given.value.clone())),
        }
    }

    /// Sets the key without any check. The value must be of the key's kind, and `place` says where
    /// it was given.
    pub(crate) fn set(&self, config: &mut Config, value: Value, place: &str) {
        match (self, value) {
            (Self::Table(key), value) => (key.set)(config, value),
            (Self::Content(key), Value::Content(value)) => {
                config.content.set(key, PlacedValue { value, place: place.to_owned() })
            }
            (Self::Content(key), _) => config.content.unset(key),
        }
    }
}

/// Writes the key's whole name, as a file has it.
impl fmt::Display for SettingKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(key) => f.write_str(key.name),
            Self::Content(key) => key.fmt(f),
        }
    }
}
