//! The older versions of `records.json`.
//!
//! A record tells presets and mods apart by a digest of their keys, which no migration can rewrite.
//! So a digest is always taken of the keys as version 2 spelled them.

use serde_json::{Value, json};

use super::{
    config::{former_name, order_in_version_2, todays_name},
    english::read_mode,
    with_missing_keys,
};
use crate::platform::store::Migration;

pub(crate) const MIGRATIONS: &[Migration] =
    &[wrap_in_list_of_tallies, |old| add_heroes(read_modes(rename_content_keys(old)?)?)];

/// Version 1 was one tally for all runs.
fn wrap_in_list_of_tallies(old: Value) -> Option<Value> {
    Some(json!({"tallies": [old]}))
}

/// Every run of version 2 was the knight's, with no challenge.
fn add_heroes(mut old: Value) -> Option<Value> {
    for tally in old.get_mut("tallies")?.as_array_mut()? {
        if let Some(rules) = tally.get_mut("rules").filter(|rules| !rules.is_null()) {
            *rules = with_missing_keys(rules.take(), json!({"hero": "knight", "challenges": []}))?;
        }
    }
    Some(old)
}

/// Version 2 had a mode's English name where version 3 has its parts.
fn read_modes(mut old: Value) -> Option<Value> {
    for tally in old.get_mut("tallies")?.as_array_mut()? {
        if let Some(mode) = tally.pointer_mut("/rules/mode").filter(|mode| !mode.is_null()) {
            *mode = read_mode(mode.as_str()?)?;
        }
    }
    Some(old)
}

/// Version 2 had `chaser.speed = 3.0` where version 3 has `content.monsters.rat.speed = 3`. Such
/// lines now come last, in the order of their names.
fn rename_content_keys(mut old: Value) -> Option<Value> {
    for tally in old.get_mut("tallies")?.as_array_mut()? {
        let Some(lines) = tally.pointer_mut("/rules/keys") else { continue };
        let (mut kept, mut renamed) = (Vec::new(), Vec::new());
        for line in lines.as_array()? {
            let line = line.as_str()?;
            match line.split_once(" = ").filter(|(name, _)| todays_name(name) != *name) {
                Some((name, value)) => renamed.push(format!(
                    "{} = {}",
                    todays_name(name),
                    value.strip_suffix(".0").unwrap_or(value)
                )),
                None => kept.push(line.to_owned()),
            }
        }
        renamed.sort();
        *lines = json!([kept, renamed].concat());
    }
    Some(old)
}

/// A preset's pairs of a key and its value, with the names, the spelling and the order that its
/// digest is taken of.
pub(crate) fn preset_keys_for_digest(mut keys: Vec<(String, String)>) -> Vec<(String, String)> {
    for (name, value) in &mut keys {
        let Some(former) = former_name(name) else { continue };
        let had_a_fraction = former.ends_with("speed") || former.ends_with("seconds");
        if had_a_fraction && value.parse::<i32>().is_ok() {
            value.push_str(".0");
        }
        *name = former;
    }
    keys.sort_by_key(|(name, _)| order_in_version_2(name));
    keys
}

/// A modded thing's keys, as the JSON that its digest is taken of. The classic biome now has
/// keys that version 2 lacked. They are left out while they say what version 2 always did.
pub(crate) fn mod_keys_for_digest(thing: &str, keys: String) -> String {
    match serde_json::from_str(&keys) {
        Ok(Value::Object(mut keys)) if thing == "biomes/classic" => {
            let added = json!({"plain": true, "floor_palettes": true, "weight": 0, "act": 1});
            keys.retain(|key, value| added.get(key) != Some(value));
            Value::Object(keys).to_string()
        }
        _ => keys,
    }
}
