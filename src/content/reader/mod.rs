//! Takes typed values out of a table. A mistake is noted and a stand-in is returned, so that one
//! reading finds them all. Keys that nobody asked for are mistakes too.

mod config_keys;
mod lists;
mod media;
mod names;

use std::{collections::BTreeMap, ops::RangeInclusive, str::FromStr};

use strum::VariantNames;

use super::{
    biome::Habitat,
    document::{Entry, Node, Table},
    verbs::Verbs,
};
use crate::{
    art::Art,
    config::{
        ConfigError,
        biomes::no_such_biome,
        shortened,
        suggestions::suggest_or_list,
        value::{self, Kind, Refusal, SimpleField, Value},
    },
    levels::id::Id,
    platform::assets::AssetFile,
};

const LONGEST_NAME: usize = 30;

#[derive(Default)]
pub(super) struct Findings {
    pub(super) mistakes: Vec<ConfigError>,
    /// The files that were named and are not built in.
    pub(super) media: Vec<AssetFile>,
    /// What each key that was read accepts, by the place where the key is written.
    pub(super) kinds_by_place: BTreeMap<String, Kind>,
}

/// What a file can name.
pub(super) struct Known<'a> {
    pub(super) art: &'a Art,
    pub(super) biomes: Vec<&'a str>,
    /// The ids of all monsters but the bosses.
    pub(super) common_monsters: Vec<Id>,
    pub(super) bosses: Vec<Id>,
    pub(super) families: Vec<Id>,
}

impl<'a> Known<'a> {
    /// What a file that is read after all the content can name.
    pub(super) fn of(content: &'a super::Content) -> Self {
        let (bosses, common_monsters) =
            content.monsters.keys().cloned().partition(|id| content.monsters[id].is_boss);
        let families = content.families.keys().cloned().collect();
        Self { art: content.art(), biomes: content.biome_ids(), common_monsters, bosses, families }
    }
}

pub(crate) struct Reader<'a> {
    table: &'a Table,
    known: &'a Known<'a>,
    findings: &'a mut Findings,
    asked: Vec<&'static str>,
    /// Whether unknown keys are reported. It is false once it is not known which keys belong here.
    judges_keys: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn read<T>(
        table: &'a Table,
        known: &'a Known<'a>,
        findings: &'a mut Findings,
        read: impl FnOnce(&mut Reader) -> T,
    ) -> T {
        let mut reader = Self { table, known, findings, asked: Vec::new(), judges_keys: true };
        let thing = read(&mut reader);
        let Reader { findings, asked, judges_keys, .. } = reader;
        for entry in
            table.entries.iter().filter(|it| judges_keys && !asked.contains(&it.key.as_str()))
        {
            let help = suggest_or_list(&entry.key, asked.iter().copied(), "keys here", '`');
            let cause = format!("there is no key `{}`", shortened(&entry.key));
            findings.mistakes.push(ConfigError::new(cause, help).at(&entry.place));
        }
        thing
    }

    /// Notes a mistake in a key, or in the table if the key is missing.
    pub(crate) fn refuse(&mut self, key: &str, cause: impl Into<String>, help: impl Into<String>) {
        self.note(ConfigError::new(cause, help).at(self.place_of(key)));
    }

    /// Where a key is written, or where its table is if it is missing.
    pub(super) fn place_of(&self, key: &str) -> String {
        self.table.get(key).map_or(&self.table.place, |entry| &entry.place).clone()
    }

    /// How many mistakes have been noted so far, in this file and those before it.
    pub(super) fn mistakes(&self) -> usize {
        self.findings.mistakes.len()
    }

    pub(super) fn note(&mut self, mistake: ConfigError) {
        self.findings.mistakes.push(mistake);
    }

    /// Whether any of the keys comes from a player's file.
    pub(super) fn is_edited(&self) -> bool {
        self.table.is_edited()
    }

    pub(super) fn common_monsters(&self) -> &'a [Id] {
        &self.known.common_monsters
    }

    pub(super) fn bosses(&self) -> &'a [Id] {
        &self.known.bosses
    }

    fn entry(&mut self, key: &'static str) -> Option<&'a Entry> {
        self.asked.push(key);
        self.table.get(key)
    }

    /// Returns the value of a key. With an example the key is required.
    fn value(
        &mut self,
        key: &'static str,
        example: Option<String>,
    ) -> Option<&'a toml_edit::Value> {
        match (self.entry(key).map(|entry| &entry.node), example) {
            (Some(Node::Value(given)), _) => return Some(given),
            (Some(Node::Table(_)), _) => self.refuse(
                key,
                format!("`{key}` is a key, not a section"),
                format!("write {key} = …"),
            ),
            (None, Some(example)) => {
                self.refuse(key, format!("`{key}` is missing"), format!("add {key} = {example}"))
            }
            (None, None) => {}
        }
        None
    }

    /// Reads a key whose value must be of this kind. Without a default the key is required.
    fn of_kind(&mut self, key: &'static str, kind: Kind, default: Option<Value>) -> Value {
        self.findings
            .kinds_by_place
            .extend(self.table.get(key).map(|entry| (entry.place.clone(), kind)));
        let stand_in = default.clone().unwrap_or_else(|| kind.example());
        let example = default.is_none().then(|| format!("{stand_in}; it takes {kind}"));
        match self.value(key, example).map(|given| kind.read(given)) {
            Some(Ok(accepted)) => accepted,
            Some(Err(Refusal { cause, nearest })) => {
                let nearest = nearest.unwrap_or(stand_in);
                self.refuse(
                    key,
                    format!("{key} {cause}"),
                    format!("it takes {kind}, such as {key} = {nearest}"),
                );
                nearest
            }
            None => stand_in,
        }
    }

    pub(crate) fn whole(
        &mut self,
        key: &'static str,
        range: RangeInclusive<i32>,
        default: Option<i32>,
    ) -> i32 {
        let kind = Kind::Whole(*range.start(), *range.end());
        SimpleField::from_value(self.of_kind(key, kind, default.map(Value::Whole)))
            .expect("the kind fits")
    }

    pub(crate) fn number(
        &mut self,
        key: &'static str,
        range: RangeInclusive<f64>,
        default: Option<f64>,
    ) -> f32 {
        let kind = Kind::Number(*range.start(), *range.end());
        f64::from_value(self.of_kind(key, kind, default.map(Value::Number))).expect("the kind fits")
            as f32
    }

    pub(crate) fn switch(&mut self, key: &'static str, default: bool) -> bool {
        self.of_kind(key, Kind::Switch, Some(Value::Switch(default))) == Value::Switch(true)
    }

    pub(crate) fn choice<T: VariantNames + FromStr>(
        &mut self,
        key: &'static str,
        default: &'static str,
    ) -> T {
        let chosen = self.of_kind(key, Kind::Choice(T::VARIANTS), Some(Value::Choice(default)));
        let name = if let Value::Choice(name) = chosen { name } else { default };
        name.parse().ok().expect("each variant parses from its name")
    }

    /// Reads the name of one variant of `T`, or returns `None` if the key is left out.
    pub(super) fn optional_choice<T: VariantNames + FromStr>(
        &mut self,
        key: &'static str,
    ) -> Option<T> {
        if self.table.get(key).is_none() {
            self.asked.push(key);
            return None;
        }
        Some(self.choice(key, T::VARIANTS[0]))
    }

    /// Reads a list, or one thing alone. `None` if the key is left out.
    fn list(&mut self, key: &'static str) -> Option<Vec<&'a toml_edit::Value>> {
        let given = self.value(key, None)?;
        Some(given.as_array().map_or(vec![given], |list| list.iter().collect()))
    }

    /// Reads a list of whole numbers that may be left out.
    pub(super) fn wholes(&mut self, key: &'static str, range: RangeInclusive<i32>) -> Vec<i32> {
        let kind = Kind::Whole(*range.start(), *range.end());
        let listed = self.list(key).unwrap_or_default();
        let read = |given| match kind.read(given) {
            Ok(number) => SimpleField::from_value(number),
            Err(Refusal { cause, .. }) => {
                let cause =
                    format!("{key} lists {}, which {cause}", shortened(&value::text(given)));
                self.refuse(key, cause, format!("it takes a list of numbers from {kind}; a file that changes another's map must set it too"));
                None
            }
        };
        listed.into_iter().filter_map(read).collect()
    }

    /// Reads text of several lines, or a list of the lines. It is required.
    pub(super) fn lines(
        &mut self,
        key: &'static str,
        example: &str,
    ) -> Option<(&'a Entry, String)> {
        let given = self.value(key, Some(example.to_owned()))?;
        let lines: Vec<_> = given
            .as_array()
            .map_or(vec![value::text(given)], |list| list.iter().map(value::text).collect());
        Some((self.table.get(key)?, lines.join("\n")))
    }

    pub(super) fn colour(&mut self, key: &'static str, default: [u8; 3]) -> [u8; 3] {
        let Some(given) = self.value(key, None).map(value::text) else { return default };
        let digits = given.trim().trim_start_matches('#');
        let number = u32::from_str_radix(digits, 16)
            .ok()
            .filter(|_| digits.len() == 6 && !digits.starts_with('+'));
        let Some([_, red, green, blue]) = number.map(u32::to_be_bytes) else {
            self.refuse(
                key,
                format!("{key} is not a colour"),
                format!("write it like {key} = \"#ffcd7d\""),
            );
            return default;
        };
        [red, green, blue]
    }

    /// Reads what the player calls the thing.
    pub(super) fn name(&mut self) -> String {
        let example = "\"Dire rat\", or start from another thing with like = \"ID\"".to_owned();
        let Some(given) = self.value("name", Some(example)) else { return String::new() };
        let name = value::text(given).trim().to_owned();
        let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
        if !fits || name.contains(char::is_control) || given.is_array() {
            self.refuse(
                "name",
                "the name cannot be shown",
                format!("use one line of 1 to {LONGEST_NAME} letters"),
            );
        }
        name
    }

    pub(super) fn habitat(&mut self) -> Habitat {
        Habitat {
            weight: self.whole("weight", 0..=1000, Some(1)) as u32,
            biomes: self.biomes("biomes"),
        }
    }

    /// Reads ids of biomes that exist. `None` if the key is left out.
    pub(super) fn biomes(&mut self, key: &'static str) -> Option<Vec<Id>> {
        let ids: Vec<_> =
            self.list(key)?.into_iter().map(|given| value::id(&value::text(given))).collect();
        for id in ids.iter().filter(|id| !self.known.biomes.contains(&&***id)) {
            let place = self.table.get(key).map_or("", |entry| &entry.place);
            self.findings.mistakes.push(no_such_biome(id, &self.known.biomes).at(place));
        }
        Some(ids)
    }

    /// Reads the table under a key. `None` if there is none, which is a mistake.
    pub(crate) fn section<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&mut Reader) -> T,
    ) -> Option<T> {
        if let Some(Node::Table(table)) = self.entry(key).map(|entry| &entry.node) {
            return Some(Reader::read(table, self.known, self.findings, read));
        }
        let help = format!("write [{key}] on a line, and its keys under it");
        self.refuse(key, format!("there must be a section [{key}]"), help);
        None
    }

    /// As [`Self::section`], where it may be left out, or be taken away by setting it to `false`.
    pub(super) fn section_if_given<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&mut Reader) -> T,
    ) -> Option<T> {
        let is_off = |entry: &Entry| matches!(&entry.node, Node::Value(given) if given.as_bool() == Some(false));
        if self.table.get(key).is_none_or(is_off) {
            self.asked.push(key);
            return None;
        }
        self.section(key, read)
    }

    /// As [`Self::section`], where every key has a default.
    pub(super) fn optional_section<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&mut Reader) -> T,
    ) -> T {
        let given = self.table.get(key).and_then(|_| self.section(key, &read));
        given.unwrap_or_else(|| {
            self.asked.push(key);
            Reader::read(&Table::default(), self.known, self.findings, read)
        })
    }

    /// Each key of a section whose keys are the file's own choice, with its text and its place.
    pub(super) fn pairs(&mut self, key: &'static str) -> Vec<(&'a str, String, &'a str)> {
        let pair = |entry: &'a Entry| {
            let text = if let Node::Value(given) = &entry.node {
                value::text(given)
            } else {
                String::new()
            };
            (entry.key.as_str(), text, entry.place.as_str())
        };
        match self.entry(key).map(|entry| &entry.node) {
            Some(Node::Table(table)) => return table.entries.iter().map(pair).collect(),
            Some(_) => _ = self.section(key, |_| ()),
            None => {}
        }
        Vec::new()
    }

    /// Hands the table to the verb that it names.
    pub(super) fn verb<T>(&mut self, verbs: &Verbs<T>) -> Option<T> {
        let mistakes = self.findings.mistakes.len();
        let chosen = self.of_kind("verb", Kind::Choice(verbs.names), None);
        self.judges_keys = self.findings.mistakes.len() == mistakes;
        let index = verbs.names.iter().position(|&name| Value::Choice(name) == chosen)?;
        self.judges_keys.then(|| verbs.readers[index](self))
    }
}
