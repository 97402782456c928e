//! The older versions of `profile.json`.

use serde_json::{Value, json};

use super::{english::add_ids_to_past_run, with_missing_keys};
use crate::platform::store::Migration;

pub(crate) const MIGRATIONS: &[Migration] = &[from_version_1];

fn from_version_1(mut old: Value) -> Option<Value> {
    for past in old.get_mut("history")?.as_array_mut()? {
        add_ids_to_past_run(past)?;
    }
    let dailies = old.get_mut("dailies")?.as_object_mut()?;
    for past in dailies.values_mut().filter(|past| !past.is_null()) {
        add_ids_to_past_run(past)?;
    }
    let feats = old.get_mut("feats")?;
    let added = json!({"mine_kills": 0, "chords": 0, "flawless": 0, "loops": 0});
    *feats = with_missing_keys(feats.take(), added)?;
    // The game fills `best_wins` from the history and the records when it reads them.
    with_missing_keys(old, json!({"spoiled_levels": [], "best_wins": {}}))
}
