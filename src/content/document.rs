//! A content file as a tree of keys, each of which remembers where it was written.

use toml_edit::{Item, TableLike};

use crate::{
    config::{ConfigError, encoding, settings::TomlFile, shortened, suggestions, value},
    platform::assets::{AssetFile, Layer},
};

/// The most keys in one file. No thing needs more, and each unknown key is compared with every
/// known one.
const MOST_KEYS: usize = 200;
/// A plan has up to five keys for each of its rooms.
const MOST_KEYS_OF_A_PLAN: usize = 1000;
const DEEPEST: usize = 5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    /// The entries, in the order in which they were written.
    pub(super) entries: Vec<Entry>,
    pub(super) place: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(super) key: String,
    pub(super) node: Node,
    /// The file, the line, and the key as it was written.
    pub(super) place: String,
    pub(super) layer: Layer,
    /// For a string that stands in the file just as it reads: the file, and where its text begins.
    pub(super) text_start: Option<(String, usize, usize)>,
    /// For a list: the file and the line of each of its first items.
    pub(super) item_lines: Vec<String>,
}

impl Entry {
    /// The place of one item of a list, or of one line of a string.
    pub(super) fn place_of_line(&self, index: usize, excerpt: &str) -> String {
        match (self.item_lines.get(index), &self.text_start) {
            (Some(line), _) => format!("{line}  {}", shortened(excerpt)),
            (None, Some((file, line, _))) => {
                format!("{file}:{}  {}", line + index, shortened(excerpt))
            }
            (None, None) => format!("{}, entry {}  {}", self.place, index + 1, shortened(excerpt)),
        }
    }

    /// The place of one character of a string, which is this many lines and characters into it.
    pub(super) fn place_in_text(&self, lines: usize, characters: usize, excerpt: &str) -> String {
        let excerpt = shortened(excerpt);
        let Some((file, line, column)) = &self.text_start else {
            return format!(
                "{}, row {}, column {}  {excerpt}",
                self.place,
                lines + 1,
                characters + 1
            );
        };
        let (line, column) = (line + lines, characters + if lines == 0 { *column } else { 1 });
        format!("{file}:{line}:{column}  {excerpt}  (line {line}, column {column})")
    }
}

#[derive(Clone, Debug)]
pub(super) enum Node {
    Value(toml_edit::Value),
    Table(Table),
}

impl Table {
    /// Whether any key, at any depth, comes from a player's file.
    pub(super) fn is_edited(&self) -> bool {
        self.entries.iter().any(|entry| {
            entry.layer != Layer::BuiltIn
                || matches!(&entry.node, Node::Table(inner) if inner.is_edited())
        })
    }
}

/// The file's text, and its keys.
pub(super) fn parse(file: &AssetFile) -> Result<(String, Table), ConfigError> {
    let (text, spelling) = encoding::decode(&file.bytes).map_err(|error| error.at(&file.path))?;
    let toml = TomlFile { text: &text, name: &file.path };
    let most_keys = if file.folder == "plans" { MOST_KEYS_OF_A_PLAN } else { MOST_KEYS };
    let mut parser =
        Parser { toml, layer: file.layer, is_legacy: spelling.is_legacy(), keys: 0, most_keys };
    let table = parser.table(toml.parse()?.as_table(), &[], format!("{}:1", file.path))?;
    Ok((text, table))
}

struct Parser<'a> {
    toml: TomlFile<'a>,
    layer: Layer,
    is_legacy: bool,
    keys: usize,
    most_keys: usize,
}

impl Parser<'_> {
    fn text_start(&self, item: &Item) -> Option<(String, usize, usize)> {
        let (span, text) = (item.span()?, item.as_str()?);
        let written = self.toml.text.get(span.clone())?;
        let quotes =
            if written.starts_with("\"\"\"") || written.starts_with("'''") { 3 } else { 1 };
        let start = span.end.checked_sub(quotes + text.len())?;
        let before =
            self.toml.text.get(..start).filter(|_| self.toml.text[start..].starts_with(text))?;
        let column = before.rsplit('\n').next()?.chars().count() + 1;
        Some((self.toml.name.to_owned(), before.matches('\n').count() + 1, column))
    }

    fn item_lines(&self, item: &Item) -> Vec<String> {
        let starts = item.as_array().into_iter().flatten().filter_map(|it| Some(it.span()?.start));
        let (mut counted, mut line) = (0, 1);
        let lines = starts.take(self.most_keys).map(|start| {
            line +=
                self.toml.text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
            format!("{}:{line}", self.toml.name)
        });
        lines.collect()
    }

    fn table(
        &mut self,
        table: &dyn TableLike,
        path: &[&str],
        place: String,
    ) -> Result<Table, ConfigError> {
        let mut entries = Vec::new();
        for (key, item) in table.iter() {
            let path = [path, &[key]].concat();
            let place = self.toml.place(table, key, &path.join("."));
            let refuse = |cause: &str, help| Err(ConfigError::new(cause, help).at(&place));
            self.keys += 1;
            let node = match (item.as_table_like(), item) {
                _ if self.keys > self.most_keys || path.len() > DEEPEST => {
                    let cause =
                        format!("a file holds at most {} keys, {DEEPEST} deep", self.most_keys);
                    return refuse(&cause, "check that this is the right file");
                }
                (Some(inner), _) => Node::Table(self.table(inner, &path, place.clone())?),
                (_, Item::Value(given))
                    if self.is_legacy && !given.as_str().unwrap_or("").is_ascii() =>
                {
                    return refuse("the text is in an unknown encoding", "save the file as UTF-8");
                }
                (_, Item::Value(given)) => Node::Value(plain(given)),
                _ => {
                    return refuse("[[…]] is not used here", "name each one, as in [attacks.bite]");
                }
            };
            let (text_start, item_lines) = (self.text_start(item), self.item_lines(item));
            entries.push(Entry {
                key: key.to_owned(),
                node,
                place,
                layer: self.layer,
                text_start,
                item_lines,
            });
        }
        Ok(Table { entries, place })
    }
}

/// Returns the value without its comments and its spelling.
fn plain(given: &toml_edit::Value) -> toml_edit::Value {
    match given {
        toml_edit::Value::Integer(number) => (*number.value()).into(),
        toml_edit::Value::Float(number) => (*number.value()).into(),
        toml_edit::Value::Boolean(is_on) => (*is_on.value()).into(),
        toml_edit::Value::Array(list) => list.iter().map(plain).collect(),
        other => value::text(other).into(),
    }
}

impl Table {
    pub(super) fn get(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// A value's text, in the lower case of ids.
    pub(super) fn word(&self, key: &str) -> Option<String> {
        match &self.get(key)?.node {
            Node::Value(given) => Some(value::text(given).trim().to_lowercase()),
            Node::Table(_) => Some(String::new()),
        }
    }

    /// Changes the keys that `changes` names. A table that names another verb starts afresh,
    /// because the old verb's keys would mean nothing to it.
    pub(super) fn lay_over(&mut self, changes: &Self) {
        let verb =
            |table: &Self| table.word("verb").map(|verb| suggestions::simplified_name(&verb));
        self.place.clone_from(&changes.place);
        for change in &changes.entries {
            let Some(old) = self.entries.iter_mut().find(|old| old.key == change.key) else {
                self.entries.push(change.clone());
                continue;
            };
            match (&mut old.node, &change.node) {
                (Node::Table(old), Node::Table(new))
                    if verb(new).is_none() || verb(new) == verb(old) =>
                {
                    old.lay_over(new)
                }
                _ => *old = change.clone(),
            }
        }
    }

    pub(crate) fn to_toml(&self) -> String {
        toml_edit::DocumentMut::from(self.to_toml_table()).to_string()
    }

    fn to_toml_table(&self) -> toml_edit::Table {
        let item = |entry: &Entry| match &entry.node {
            Node::Value(given) => Item::Value(given.clone()),
            Node::Table(table) => Item::Table(table.to_toml_table()),
        };
        let mut table: toml_edit::Table =
            self.entries.iter().map(|it| (&it.key, item(it))).collect();
        table.set_implicit(!self.entries.is_empty());
        table
    }

    pub(crate) fn to_json(&self) -> serde_json::Map<String, serde_json::Value> {
        let node = |entry: &Entry| match &entry.node {
            Node::Value(given) => json_of(given),
            Node::Table(table) => table.to_json().into(),
        };
        self.entries.iter().map(|entry| (entry.key.clone(), node(entry))).collect()
    }
}

fn json_of(given: &toml_edit::Value) -> serde_json::Value {
    match given {
        toml_edit::Value::Integer(number) => (*number.value()).into(),
        toml_edit::Value::Float(number) => (*number.value()).into(),
        toml_edit::Value::Boolean(is_on) => (*is_on.value()).into(),
        toml_edit::Value::Array(list) => list.iter().map(json_of).collect(),
        other => other.as_str().into(),
    }
}
