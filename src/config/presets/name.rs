//! What a preset may be called.

use strum::VariantNames;
use unicode_normalization::UnicodeNormalization;

use crate::{
    config::{ConfigError, floors::Floor, shortened, value::plain},
    levels::Scene,
};

/// In letters, as for a mod.
const LONGEST: usize = 40;

/// In lower case and with its accents composed, so that every file system agrees on it.
pub(crate) fn checked_name(typed: &str) -> Result<String, ConfigError> {
    let name: String = typed.trim().to_lowercase().nfc().collect();
    let is_allowed = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    let help = if Scene::VARIANTS.contains(&plain(&name).as_str()) {
        format!("that is a scene; call it my-{name}")
    } else if plain(&name) == Floor::ARENA {
        format!("that is a kind of floor; call it my-{name}")
    } else if !(1..=LONGEST).contains(&name.chars().count()) || !name.chars().all(is_allowed) {
        format!("use 1 to {LONGEST} letters, digits, - and _, as in my-caves")
    } else {
        return Ok(name);
    };
    Err(ConfigError::new(format!("a preset cannot be called `{}`", shortened(typed)), help))
}
