//! The older versions of `records.json`.

use serde_json::json;

use crate::platform::store::Migration;

/// Version 1 was one tally for all runs.
pub(crate) const MIGRATIONS: &[Migration] = &[|old| Some(json!({"tallies": [old]}))];
