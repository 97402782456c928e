//! The built-in content of earlier releases.

use std::{collections::BTreeMap, sync::LazyLock};

use serde_json::{Value, json};
use toml_edit::DocumentMut;

/// The only hero that there was before version 3.
const KNIGHT: &str = include_str!("run/knight.toml");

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

/// Adds the knight, and marks the monsters that passed for loot because they looked like a chest.
pub(super) fn update_content(content: &mut Value) -> Option<()> {
    content.as_object_mut()?.entry("heroes/knight.toml").or_insert(KNIGHT.into());
    // The code gave this biome its look by its id.
    let classic = content.get_mut("biomes/classic.toml")?;
    let mut file: DocumentMut = classic.as_str()?.parse().ok()?;
    (file["plain"], file["floor_palettes"]) = (toml_edit::value(true), toml_edit::value(true));
    *classic = file.to_string().into();
    let files = content.as_object_mut()?.iter_mut();
    for (_, text) in files.filter(|(name, _)| name.starts_with("monsters/")) {
        let mut file: DocumentMut = text.as_str()?.parse().ok()?;
        let disguise = file.get("disguise").and_then(toml_edit::Item::as_str).unwrap_or_default();
        if matches!(disguise.trim().to_lowercase().as_str(), "chest" | "chest.png") {
            file["looks_like_loot"] = toml_edit::value(true);
            *text = file.to_string().into();
        }
    }
    Some(())
}
