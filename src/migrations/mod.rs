//! Everything that knows an older format. Each file here brings one kind of stored file up to date.
//!
//! A migration works on plain data, with tables that never change. It never reads today's defaults, content or
//! types, so a later change to those cannot change what an old file means.

pub(crate) mod added_keys;
pub(crate) mod config;
pub(crate) mod content;
#[cfg(feature = "game")]
pub(crate) mod english;
pub(crate) mod level_json;
#[cfg(feature = "game")]
pub(crate) mod profile;
#[cfg(feature = "game")]
pub(crate) mod recording;
#[cfg(feature = "game")]
pub(crate) mod records;
#[cfg(feature = "game")]
pub(crate) mod run;
#[cfg(feature = "game")]
pub(crate) mod settings;

#[cfg(test)]
mod tests;

use serde_json::Value;

/// Gives a JSON object each of these keys that it lacks. Returns `None` if it is not an object.
fn with_missing_keys(mut object: Value, keys: Value) -> Option<Value> {
    let Value::Object(keys) = keys else { return None };
    for (key, value) in keys {
        object.as_object_mut()?.entry(key).or_insert(value);
    }
    Some(object)
}
