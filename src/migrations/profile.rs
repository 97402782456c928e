//! The older versions of `profile.json`.

use serde_json::json;

use super::with_missing_keys;
use crate::platform::store::Migration;

pub(crate) const MIGRATIONS: &[Migration] =
    &[|old| with_missing_keys(old, json!({"spoiled_levels": []}))];
