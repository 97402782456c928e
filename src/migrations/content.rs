//! The built-in content of earlier releases.

use std::{collections::BTreeMap, sync::LazyLock};

use serde_json::{Value, json};

use super::run::update_content;

/// The built-in content of version 2, as a save holds it: each file's name and text.
pub(super) static FILES_OF_VERSION_2: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("run/content.json")).expect("the file is JSON")
});

/// A built-in file of version 2, as a migrated save holds it. Such a run must not count as modded
/// because the built-in file has changed since.
pub(crate) fn as_released(name: &str) -> Option<&'static str> {
    static MIGRATED: LazyLock<Value> = LazyLock::new(|| {
        let mut files = json!(*FILES_OF_VERSION_2);
        update_content(&mut files).expect("the released files are sound");
        files
    });
    MIGRATED.get(name)?.as_str()
}
