//! Changes the user's config file, keeping its comments, its order and its encoding.

use std::path::Path;

use toml_edit::{Document, DocumentMut, Item, Table, TableLike};

use super::{
    Config, ConfigError, encoding, file, setting_key::SettingKey, settings::Setting,
    source::Source, value::Value,
};
use crate::{levels::Scene, platform::disk};

/// Puts settings into the file as it is on disk now, keeping its comments, order and encoding.
pub(crate) fn save_edits(path: &Path, edits: &[Setting]) -> Result<(), ConfigError> {
    let bytes = if disk::exists(path) {
        file::read(path)?
    } else {
        Config::default().to_commented_toml().into_bytes()
    };
    let presets = Source { chosen: Some(path.to_owned()), ..Source::default() }.presets();
    Config::resolve_with(file::parse(&bytes, path)?.iter().chain(edits), &presets)?;
    let (text, format) = encoding::decode(&bytes)?;
    let saved = format.encode(&with_edits(&text, edits));
    file::parse(&saved, path)?;
    disk::write(path, &saved).map_err(|error| cannot_save(path, error))
}

/// The text of a config with these settings in it. The text must be one that was read as a config.
pub(crate) fn with_edits(text: &str, edits: &[Setting]) -> String {
    let mut text = text.to_owned();
    if edits.is_empty() {
        return text;
    }
    for edit in edits.iter().filter(|edit| edit.value == Value::Unset) {
        let document = Document::parse(text.clone()).expect("the text has just been parsed");
        for path in paths_of(&edit.key, document.as_table(), &[]) {
            text = without_key(&text, &path);
        }
    }
    let mut document: DocumentMut = text.parse().expect("the text has just been parsed");
    for Setting { key, value, .. } in edits {
        let Some(value) = value.to_toml() else { continue };
        let written = paths_of(key, document.as_table(), &[]).pop();
        let path = written
            .as_ref()
            .map_or_else(|| key.path(), |path| path.iter().map(String::as_str).collect());
        set_value(document.as_table_mut(), &path, value);
    }
    document.to_string()
}

/// Each place where a table sets a key, as the sections above it and its last name. A file may
/// quote a whole name, as in `"maze.width"`, or use a name that the key had before.
fn paths_of(key: &SettingKey, table: &dyn TableLike, above: &[&str]) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    for (name, item) in table.iter() {
        let path = [above, &[name]].concat();
        if let Some(inner) = item.as_table_like() {
            paths.extend(paths_of(key, inner, &path));
        } else if SettingKey::at(&path).as_ref() == Some(key) {
            paths.push(path.into_iter().map(str::to_owned).collect());
        }
    }
    paths
}

/// Sets the value at the end of a path, and makes the sections on the way that are missing.
fn set_value(table: &mut dyn TableLike, path: &[&str], mut value: toml_edit::Value) {
    let [name, rest @ ..] = path else { return };
    match table.get_mut(name) {
        Some(Item::Value(old)) if rest.is_empty() => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        _ if rest.is_empty() => _ = table.insert(name, Item::Value(value)),
        item => match item.and_then(Item::as_table_like_mut) {
            Some(section) => set_value(section, rest, value),
            None => {
                let mut section = Table::new();
                section.set_implicit(true);
                set_value(&mut section, rest, value);
                table.insert(name, Item::Table(section));
            }
        },
    }
}

/// Replaces the file, unless the text has a mistake, gives a level that cannot be played, or is
/// refused by `check_content`.
pub(crate) fn save_text(
    path: &Path,
    text: &str,
    check_content: impl FnOnce(&Config, &[Setting]) -> Result<(), ConfigError>,
) -> Result<(), ConfigError> {
    if text.len() as u64 > file::MOST_BYTES {
        return Err(ConfigError::new("the config is larger than 1 MiB", "shorten it"));
    }
    let presets = Source { chosen: Some(path.to_owned()), ..Source::default() }.presets();
    let settings = file::parse(text.as_bytes(), path)?;
    let config = Config::resolve_with(&settings, &presets)?;
    let playable =
        config.check_playable(Scene::Maze, &settings).and_then(|()| config.check_run_playable());
    ConfigError::combine(
        check_content(&config, &settings).err().into_iter().chain(playable.err()),
    )?;
    disk::write(path, text.as_bytes()).map_err(|error| cannot_save(path, error))
}

fn cannot_save(path: &Path, error: std::io::Error) -> ConfigError {
    ConfigError::new(format!("cannot save the config: {error}"), "the file is as it was")
        .at(path.display())
}

/// Removes a key by turning its line into a comment, which keeps the comments around it. A key
/// that shares its line with other keys is deleted instead.
fn without_key(text: &str, path: &[String]) -> String {
    let count_keys =
        |text: &str| Document::parse(text).ok().map(|file| count_values(file.as_table()));
    let file = Document::parse(text).expect("the text has just been parsed");
    let item = path.iter().try_fold(file.as_item(), |item, name| item.get(name));
    let before = &text[..item.and_then(Item::span).map_or(0, |span| span.start)];
    let (above, rest) = text.split_at(before.rfind('\n').map_or(0, |end| end + 1));
    let commented = format!("{above}# {rest}");
    if count_keys(&commented).map(|count| count + 1) == count_keys(text) {
        return commented;
    }
    let mut file = file.into_mut();
    if let [sections @ .., name] = path {
        let section = sections.iter().try_fold(file.as_item_mut(), |item, name| item.get_mut(name));
        if let Some(section) = section.and_then(Item::as_table_like_mut) {
            section.remove(name);
        }
    }
    file.to_string()
}

fn count_values(table: &dyn TableLike) -> usize {
    table.iter().map(|(_, item)| item.as_table_like().map_or(1, count_values)).sum()
}
