//! Reads a section whose keys are the config's.

use super::Reader;
use crate::{
    config::{
        ConfigError,
        keys::{KEYS, Key},
        shortened,
        suggestions::suggest_or_list,
        value::{Kind, Value},
    },
    content::document::{Entry, Node},
};

/// The largest amount that is accepted. No key's range is wider, so no larger amount could mean
/// anything.
const LARGEST: f64 = 10_000.0;

impl Reader<'_> {
    /// Reads lines such as `dungeon.shops = 1`, for the keys that one floor can have its own value
    /// of.
    pub(in crate::content) fn config_numbers(
        &mut self,
        section: &'static str,
    ) -> Vec<(&'static Key, f64)> {
        let Some(entry) = self.entry(section) else { return Vec::new() };
        let mut lines = Vec::new();
        flatten(entry, String::new(), &mut lines);
        let read = |(name, given, place): (String, &toml_edit::Value, &str)| {
            let changeable = || KEYS.iter().filter(|key| key.can_be_changed_by_a_way());
            let key = changeable().find(|key| key.name == name).ok_or_else(|| {
                let names = changeable().map(|key| key.name);
                let offer = suggest_or_list(&name, names, "keys allowed", '`');
                let help = format!(
                    "under [{section}] write a number of one floor, but not its size; {offer}"
                );
                ConfigError::new(format!("this file cannot change `{}`", shortened(&name)), help)
            });
            let amount = match Kind::Number(-LARGEST, LARGEST).read(given) {
                Ok(Value::Number(amount)) => Ok(amount),
                _ => Err(ConfigError::new(
                    format!("`{}` needs a number", shortened(&name)),
                    format!("use one from -{LARGEST} to {LARGEST}"),
                )),
            };
            key.and_then(|key| Ok((key, amount?)))
                .map_err(|mistake| self.note(mistake.at(place)))
                .ok()
        };
        lines.into_iter().filter_map(read).collect()
    }
}

fn flatten<'a>(
    entry: &'a Entry,
    name: String,
    lines: &mut Vec<(String, &'a toml_edit::Value, &'a str)>,
) {
    match &entry.node {
        Node::Value(given) => lines.push((name, given, &entry.place)),
        Node::Table(table) => table.entries.iter().for_each(|inner| {
            flatten(
                inner,
                format!("{name}.{}", inner.key).trim_start_matches('.').to_owned(),
                lines,
            )
        }),
    }
}
