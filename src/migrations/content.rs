//! The built-in content of earlier releases.

use std::{collections::BTreeMap, sync::LazyLock};

/// The built-in content of version 2, as a save holds it: each file's name and text.
pub(super) static FILES_OF_VERSION_2: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("run/content.json")).expect("the file is JSON")
});

/// Whether a release had this very file built in. A run that was saved then still holds it, and
/// must not count as modded because the built-in file has changed since.
pub(crate) fn was_built_in(name: &str, text: &str) -> bool {
    FILES_OF_VERSION_2.get(name).is_some_and(|released| released == text)
}
