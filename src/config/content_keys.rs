//! The keys `content.KIND.ID.KEY`, each of which sets one key of one content file.
//!
//! The config only holds them. `content/overrides.rs` checks and applies them, because only the
//! content knows which things and keys exist.

use std::{collections::BTreeMap, fmt};

use super::{content_value::ContentValue, value};
use crate::migrations;

/// The first part of the name of every content key.
pub(crate) const SECTION: &str = "content";

/// How a content key is written, for messages and help.
pub(crate) const PATTERN: &str = "content.KIND.ID.KEY";
pub(crate) const HELP: &str = "Sets any key of any content file, after mods";
pub(crate) const EXAMPLE: &str = "content.monsters.rat.health = 9";

/// The most content keys in one config. A config that needs more is better written as a mod.
pub(super) const MOST_KEYS: usize = 1000;

/// The kinds of content that a preset may change for its own floor. The others last from one floor
/// to the next, or are drawn between floors.
const KINDS_OF_ONE_FLOOR: [&str; 5] = ["biomes", "rooms", "monsters", "elites", "weapons"];

/// The parts of a name after `content`: the kind, the id, and the key with the sections above it.
///
/// A key with fewer parts stands for every key under it, as in `--set content=none`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ContentKey(Vec<String>);

impl ContentKey {
    /// The most parts in a name: the kind, the id, and the deepest key that a content file can have.
    pub(super) const MOST_PARTS: usize = 6;

    pub(crate) fn new<'a>(parts: impl IntoIterator<Item = &'a str>) -> Self {
        let part = |(index, part): (usize, &str)| {
            let is_kind_or_id = index < 2;
            if is_kind_or_id { value::id(part).to_string() } else { part.to_owned() }
        };
        Self(parts.into_iter().enumerate().map(part).collect())
    }

    /// Reads a name with dots in it. `None` if it is not under `content`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = migrations::config::todays_name(name);
        let quoted = toml_edit::Key::parse(&name);
        let parts: Vec<_> = match &quoted {
            Ok(keys) => keys.iter().map(|key| key.get()).collect(),
            // An id may have letters that TOML allows only in quotes, which a shell strips.
            Err(_) => name.split('.').collect(),
        };
        Self::under_section(&parts)
    }

    /// The key that a file reaches through these sections and this last name.
    pub(super) fn at(path: &[&str]) -> Option<Self> {
        Self::under_section(path).or_else(|| Self::named(&path.join(".")))
    }

    fn under_section(parts: &[&str]) -> Option<Self> {
        parts.strip_prefix(&[SECTION]).map(|rest| Self::new(rest.iter().copied()))
    }

    pub(crate) fn parts(&self) -> &[String] {
        &self.0
    }

    /// The kind, the id, and the path within the file. `None` unless it has all three.
    pub(crate) fn split(&self) -> Option<(&str, &str, &[String])> {
        match &self.0[..] {
            [kind, id, path @ ..] if !path.is_empty() => Some((kind, id, path)),
            _ => None,
        }
    }

    /// Whether `other` is this key, or lies under it.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        other.0.starts_with(&self.0)
    }

    /// Whether the key affects more than one floor, so that no floor's preset can change it.
    pub(super) fn belongs_to_whole_run(&self) -> bool {
        self.0.first().is_none_or(|kind| !KINDS_OF_ONE_FLOOR.contains(&kind.as_str()))
    }
}

/// Writes the key's whole name, as a file has it.
impl fmt::Display for ContentKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(SECTION)?;
        self.0.iter().try_for_each(|part| write!(f, ".{}", toml_edit::Key::new(part)))
    }
}

/// A value, and where it was given. The place does not count when two are compared.
#[derive(Clone, Debug)]
pub(crate) struct PlacedValue {
    pub(crate) value: ContentValue,
    pub(crate) place: String,
}

impl PartialEq for PlacedValue {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

/// The keys that a config or a preset sets. Each has a kind, an id and a path, and none lies under another.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ContentKeys(BTreeMap<ContentKey, PlacedValue>);

impl ContentKeys {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The keys, in the order of their names.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (&ContentKey, &PlacedValue)> {
        self.0.iter()
    }

    pub(crate) fn get(&self, key: &ContentKey) -> Option<&PlacedValue> {
        self.0.get(key)
    }

    /// Removes a key, and every key under it.
    pub(super) fn unset(&mut self, key: &ContentKey) {
        while let Some((first, _)) =
            self.0.range(key..).next().filter(|(first, _)| key.covers(first))
        {
            self.0.remove(&first.clone());
        }
    }

    /// Sets a key. A name cannot be both a key and a section, so this replaces any key above or under it.
    pub(super) fn set(&mut self, key: &ContentKey, value: PlacedValue) {
        self.unset(key);
        for length in 1..key.0.len() {
            self.0.remove(&ContentKey(key.0[..length].to_vec()));
        }
        self.0.insert(key.clone(), value);
    }
}
