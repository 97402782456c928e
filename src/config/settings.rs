//! Reads single settings from a file's text and from flags, each checked against its key.

use std::path::Path;

use toml_edit::{Document, Item, TableLike, TomlError};

use super::{
    Config, ConfigError,
    content_keys::{self, ContentKey},
    content_value::ContentValue,
    floors::Floor,
    keys::{KEYS, Key},
    mask,
    setting_key::SettingKey,
    shortened,
    suggestions::{comma_list, near_match, typo_distance},
    value::{self, Kind, Refusal, Value},
};

/// A key with a value that it accepts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setting {
    pub(crate) key: SettingKey,
    pub(crate) value: Value,
    /// Where the value was given, such as a line of a file or a flag. Messages show this.
    pub(crate) place: String,
}

/// Reads `--set key=value`.
pub(crate) fn from_flag(assignment: &str) -> Result<Setting, ConfigError> {
    let place = format!("--set {}", shortened(assignment));
    let Some((name, text)) = assignment.split_once('=') else {
        return Err(ConfigError::new(
            "--set needs a key and a value",
            "write it like --set dungeon.rooms=8",
        )
        .at(place));
    };
    if let Some(key) = ContentKey::named(name.trim()) {
        // `none` takes back the config file's value, so that the content file decides again.
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Setting { key: key.into(), value: Value::Unset, place });
        }
        return content_setting(key, ContentValue::from_flag(text), place);
    }
    let key = find_key(name.trim(), &place)?;
    // A shell strips quotes, so anything that is not a TOML value is read as text.
    // A name such as 1_000 stays as typed.
    let parsed = text.trim().parse::<toml_edit::Value>().ok().filter(|value| match key.kind {
        Kind::Seed | Kind::Biome | Kind::Plan | Kind::Mask => value.is_str(),
        Kind::Floors | Kind::Biomes => value.is_str() || value.is_array(),
        _ => true,
    });
    setting_or_error(key, key.kind.read(&parsed.unwrap_or_else(|| text.into())), place)
}

/// Reads `--seed TEXT`.
pub(crate) fn from_seed_flag(text: &str) -> Result<Setting, ConfigError> {
    let place = format!("--seed {}", shortened(text));
    setting_or_error(find_key("seed", &place)?, value::read_seed(text), place)
}

/// Checks a value that a program gave, as one in a file is checked.
pub(crate) fn from_code(name: &str, value: Value) -> Result<Setting, ConfigError> {
    let key = find_key(name, name)?;
    match value {
        Value::Whole(_) | Value::Number(_) | Value::Biome(_) | Value::Plan(_) => {
            let given = value.to_toml().expect("it is set");
            setting_or_error(
                key,
                key.kind.read(&given),
                format!("{name} = {}", shortened(&given.to_string())),
            )
        }
        value => setting_or_error(key, Ok(value), name.to_owned()),
    }
}

/// Reads the text of a config file. The error lists every key that is wrong by itself.
/// A mask is looked for beside the file.
pub(crate) fn from_file(text: &str, path: impl AsRef<Path>) -> Result<Vec<Setting>, ConfigError> {
    let FileSettings { settings, mistakes, .. } = read_file(text, path.as_ref())?;
    ConfigError::combine(mistakes).map(|()| settings)
}

/// Reads every key that it can. Only text that is not TOML is an error.
pub(super) fn read_file(text: &str, path: &Path) -> Result<FileSettings, ConfigError> {
    let file = TomlFile { text, name: &path.display().to_string() };
    let mut found = FileSettings::default();
    found.read_table(file, path.parent().unwrap_or(path), file.parse()?.as_table(), &[]);
    Ok(found)
}

/// A file with more mistakes than this is probably not a config, so reading stops there.
const MOST_MISTAKES: usize = 100;

/// What was found in one file.
#[derive(Default)]
pub(super) struct FileSettings {
    pub(super) settings: Vec<Setting>,
    pub(super) mistakes: Vec<ConfigError>,
    /// The sections that hold a refused value.
    pub(super) refused_sections: Vec<&'static str>,
}

impl FileSettings {
    /// Reads the keys of a table and of the tables in it. `above` lists the sections that lead to it.
    fn read_table(&mut self, file: TomlFile, folder: &Path, table: &dyn TableLike, above: &[&str]) {
        for (leaf, item) in table.iter() {
            // Past the limit on content keys the config is refused, so the rest need not be read.
            let is_full = self.settings.len() > KEYS.len() + content_keys::MOST_KEYS;
            if is_full || self.mistakes.len() >= MOST_MISTAKES {
                return;
            }
            let path = [above, &[leaf]].concat();
            let (name, content_key) = (path.join("."), ContentKey::at(&path));
            let first_of_section =
                KEYS.iter().find(|key| !name.is_empty() && key.section() == name);
            let is_section = first_of_section.is_some()
                || content_key
                    .as_ref()
                    .is_some_and(|key| key.parts().len() < ContentKey::MOST_PARTS);
            if let Some(inner) = item.as_table_like().filter(|_| is_section) {
                self.read_table(file, folder, inner, &path);
                continue;
            }
            let place = file.place(table, leaf, &name);
            let read = if let Some(key) = content_key {
                let given = item.as_value().filter(|value| !value.is_inline_table());
                content_setting(key, given.map(ContentValue::new), place)
            } else if let Some(key) = first_of_section {
                let help = format!(
                    "write [{name}] on a line, and under it keys such as {} = {}",
                    key.name_in_section(),
                    key.example()
                );
                Err(ConfigError::new(format!("`{name}` is a section, not a key"), help).at(place))
            } else if item.is_table_like() && above.is_empty() && Key::named(&name).is_none() {
                Err(unknown_section(&name).at(place))
            } else {
                self.read_key(&name, folder, file.written(item), place)
            };
            match read {
                Ok(setting) => self.settings.push(setting),
                Err(mistake) => self.mistakes.push(mistake),
            }
        }
    }

    fn read_key(
        &mut self,
        name: &str,
        folder: &Path,
        written: Option<&str>,
        place: String,
    ) -> Result<Setting, ConfigError> {
        let key = find_key(name, &place)?;
        // A parsed value has dropped its spelling, which a seed such as 1.50 needs.
        let read = match written.and_then(|written| written.parse().ok()) {
            Some(value) => key.kind.read_in(folder, &value),
            None => Err(Refusal { cause: "is a key, not a section".to_owned(), nearest: None }),
        };
        setting_or_error(key, read, place)
            .inspect_err(|_| self.refused_sections.push(key.section()))
    }
}

/// Checks only the form of a `content.*` key. `value` is `None` where a table was given.
fn content_setting(
    key: ContentKey,
    value: Option<ContentValue>,
    place: String,
) -> Result<Setting, ConfigError> {
    let cause = match value {
        _ if key.split().is_none() => "needs a kind, an id and a key",
        _ if key.parts().len() > ContentKey::MOST_PARTS => {
            "lies deeper than any key of a content file"
        }
        None => "takes one value, and not a table",
        Some(value) => return Ok(Setting { key: key.into(), value: Value::Content(value), place }),
    };
    let help = format!("write {}, as in {}", content_keys::PATTERN, content_keys::EXAMPLE);
    Err(ConfigError::new(format!("`{}` {cause}", shortened(&key.to_string())), help).at(place))
}

/// A config or a content file, with its name for messages.
#[derive(Clone, Copy)]
pub(crate) struct TomlFile<'a> {
    pub(crate) text: &'a str,
    pub(crate) name: &'a str,
}

impl<'a> TomlFile<'a> {
    pub(crate) fn parse(self) -> Result<Document<&'a str>, ConfigError> {
        Document::parse(self.text).map_err(|error| self.syntax_error(&error))
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// The text of a value, exactly as the file has it.
    fn written(self, item: &Item) -> Option<&'a str> {
        self.text.get(item.span().filter(|_| item.is_value())?)
    }

    /// Says where a key is, as in `config.toml:12  dungeon.rooms = 60`. `leaf` is the key's name
    /// within the table, and `name` is its whole name.
    pub(crate) fn place(self, table: &dyn TableLike, leaf: &str, name: &str) -> String {
        let item = table.get(leaf);
        let span = table.key(leaf).and_then(|key| key.span()).or(item.and_then(Item::span));
        let line = format!("{}:{}", self.name, self.line_at(span.map_or(0, |span| span.start)));
        match item.and_then(|item| self.written(item)) {
            Some(written) => format!("{line}  {} = {}", shortened(name), shortened(written)),
            None => format!("{line}  [{}]", shortened(name)),
        }
    }

    /// Adds help to the parser's error. The parser knows only the line, so the key is worked out
    /// from that line and the section heading above it.
    fn syntax_error(&self, error: &TomlError) -> ConfigError {
        let last = self.text.trim_end().len();
        let number = self.line_at(error.span().map_or(last, |span| span.start.min(last)));
        let lines: Vec<_> = self.text.lines().take(number).map(str::trim).collect();
        let line = lines.last().copied().unwrap_or_default();
        let section = lines
            .iter()
            .rev()
            .find_map(|line| line.strip_prefix('[')?.split(']').next())
            .unwrap_or_default();
        let leaf = line.split(['=', ':', ' ', '\t']).next().unwrap_or_default();
        let key = Key::named(&format!("{}.{leaf}", section.trim())).or(Key::named(leaf));
        let is_lookalike = |letter: &char| {
            !letter.is_ascii()
                && (letter.is_whitespace() || "“”‘’\u{200b}\u{feff}".contains(*letter))
        };
        let lookalike = self
            .text
            .lines()
            .nth(number - 1)
            .and_then(|line| line.split('#').next()?.chars().find(is_lookalike));
        let help = match key {
            _ if let Some(letter) = lookalike => format!("U+{:04X} only looks like a plain space or quote; type the line again", u32::from(letter)),
            _ if error.message().contains("duplicate") => "give each key and each section once".to_owned(),
            Some(key) => format!("{} takes {}; write it like {} = {}", key.name, key.kind, key.name_in_section(), key.example()),
            None => "a line is a [section], a key = value with text in \"straight quotes\", or a # comment".to_owned(),
        };
        let cause =
            format!("this is not valid TOML: {}", error.message().trim().replace('\n', "; "));
        ConfigError::new(cause, help).at(format!("{}:{number}  {}", self.name, shortened(line)))
    }
}

fn sections() -> impl Iterator<Item = &'static str> {
    KEYS.iter()
        .map(Key::section)
        .filter(|section| !section.is_empty())
        .chain([content_keys::SECTION])
}

fn unknown_section(name: &str) -> ConfigError {
    let help = match near_match(name, sections()) {
        Some(section) => format!("did you mean [{section}]?"),
        None => format!("the sections are {}", comma_list(sections())),
    };
    ConfigError::new(format!("there is no section [{}]", shortened(name)), help)
}

fn find_key(name: &str, place: &str) -> Result<&'static Key, ConfigError> {
    Key::named(name).ok_or_else(|| {
        ConfigError::new(format!("there is no key `{}`", shortened(name)), unknown_key_help(name))
            .at(place)
    })
}

/// Offers a key that was misspelled or put in the wrong section, or else lists what is allowed.
fn unknown_key_help(name: &str) -> String {
    let first_part = name.split('.').next().unwrap_or_default();
    if near_match(first_part, [content_keys::SECTION]).is_some() {
        return format!("did you mean {}, as in {}?", content_keys::PATTERN, content_keys::EXAMPLE);
    }
    let (section, leaf) = name.rsplit_once('.').unwrap_or(("", name));
    let meant_section = near_match(section, sections()).unwrap_or_default();
    let distance = |key: &Key| {
        if key.section() == meant_section {
            return typo_distance(leaf, key.name_in_section());
        }
        // A key of another section is suggested only if its name was typed correctly.
        let without_dot = typo_distance(leaf, &key.name.replace('.', ""));
        [typo_distance(leaf, key.name_in_section()), without_dot].contains(&Some(0)).then_some(0)
    };
    let near = KEYS.iter().filter_map(|key| Some((distance(key)?, key)));
    let nearest = near.min_by_key(|&(distance, key)| (distance, key.section() != meant_section));
    let leaves = || {
        comma_list(KEYS.iter().filter(|it| it.section() == meant_section).map(Key::name_in_section))
    };
    match nearest {
        Some((_, key)) => {
            let right_section = match key.section() {
                right_section if right_section == section => String::new(),
                "" => " In a file it goes above the first section.".to_owned(),
                right_section => format!(" In a file it goes under [{right_section}]."),
            };
            format!("did you mean `{}`?{right_section}", key.name)
        }
        None if meant_section.is_empty() => {
            format!(
                "the sections are {}; the keys above them are {}",
                comma_list(sections()),
                leaves()
            )
        }
        None => format!("the keys of [{meant_section}] are {}", leaves()),
    }
}

fn setting_or_error(
    key: &'static Key,
    read: Result<Value, Refusal>,
    place: String,
) -> Result<Setting, ConfigError> {
    match read {
        Ok(value) => Ok(Setting { key: key.into(), value, place }),
        Err(Refusal { cause, nearest }) => {
            let example = nearest.unwrap_or_else(|| key.example());
            let help = match key.name {
                "version" => format!(
                    "this Deepwarren reads version = 1 to {}; a higher one needs a newer Deepwarren",
                    Config::NEWEST_VERSION
                ),
                "maze.mask" => mask::HELP.to_owned(),
                _ => {
                    format!("it takes {}, such as {} = {example}", key.kind, key.name_in_section())
                }
            };
            Err(ConfigError::new(format!("{} {cause}", key.name), help).at(place))
        }
    }
}

impl Setting {
    /// The file that the mask was read from, if the setting is a mask.
    pub(crate) fn mask_file(&self) -> Option<&Path> {
        if let Value::Mask(Some(mask)) = &self.value { mask.file.as_deref() } else { None }
    }

    /// The level files that the setting names, if it is `run.floors`.
    pub(crate) fn level_files(&self) -> impl Iterator<Item = &Path> {
        let floors = if let Value::Floors(floors) = &self.value { &floors[..] } else { &[] };
        floors
            .iter()
            .filter_map(|it| if let Floor::File(file) = it { Some(&*file.path) } else { None })
    }

    /// The same setting, with the file of its mask read again.
    pub(crate) fn reloaded(&self) -> Result<Self, ConfigError> {
        let (SettingKey::Table(key), Some(path)) = (&self.key, self.mask_file()) else {
            return Ok(self.clone());
        };
        let read = mask::load(path).map_err(|cause| Refusal { cause, nearest: None });
        setting_or_error(key, read.map(|mask| Value::Mask(Some(mask))), self.place.clone())
    }
}
