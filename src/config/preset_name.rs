//! What a preset may be called.

use strum::VariantNames;
use unicode_normalization::UnicodeNormalization;

use super::{ConfigError, floors::Floor, shortened, suggestions::simplified_name};
use crate::levels::Scene;

/// The most letters in a name. No file system has longer names.
const MOST_LETTERS: usize = 255;
/// The most letters in a name that the workshop saves, so that it fits on a button.
const MOST_LETTERS_IN_NEW_NAME: usize = 40;

/// Accepts any name that a file can have, except that of a kind of floor.
///
/// The result is in lower case, with its accents composed, single spaces and no `.toml`, so that a
/// file, `run.floors` and every file system agree on it.
pub(super) fn checked_name(typed: &str) -> Result<String, ConfigError> {
    let spaced = typed.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let mut stem = spaced.as_str();
    // Windows hides the extension, so people type it a second time.
    while let Some(shorter) = stem.strip_suffix(".toml") {
        stem = shorter.trim_end();
    }
    let name: String = stem.nfc().collect();
    let help = if Scene::VARIANTS.contains(&simplified_name(&name).as_str()) {
        format!("that is a scene; call it my-{name}")
    } else if simplified_name(&name) == Floor::ARENA {
        format!("that is a kind of floor; call it my-{name}")
    } else if !(1..=MOST_LETTERS).contains(&name.chars().count()) {
        "use a short name, such as my caves".to_owned()
    } else if name.contains(['/', '\\']) || name.contains(char::is_control) {
        "use the name of a file in the presets folder, with no slash or control character"
            .to_owned()
    } else {
        return Ok(name);
    };
    Err(refusal(typed, help))
}

/// Like [`checked_name`], but for a new file, whose name must be valid on every operating system.
pub(super) fn checked_new_name(typed: &str) -> Result<String, ConfigError> {
    let name = checked_name(typed)?;
    let help = if name.chars().count() > MOST_LETTERS_IN_NEW_NAME {
        format!("use at most {MOST_LETTERS_IN_NEW_NAME} letters")
    } else if let Some(letter) = name.chars().find(|letter| ":*?\"<>|".contains(*letter)) {
        format!("leave out the {letter}, which Windows does not allow in the name of a file")
    } else if name.starts_with(['.', '#', '~']) {
        "begin with a letter or a digit, or the file would count as a hidden one".to_owned()
    } else {
        return Ok(name);
    };
    Err(refusal(typed, help))
}

fn refusal(typed: &str, help: String) -> ConfigError {
    ConfigError::new(format!("a preset cannot be called `{}`", shortened(typed)), help)
}
