//! Reads lists of texts, and lists of sections.

use super::Reader;
use crate::{
    config::{ConfigError, shortened, value},
    content::document::{Entry, Node},
};

impl<'a> Reader<'a> {
    /// Reads a list of texts, or one text alone. It may be left out.
    pub(in crate::content) fn texts(&mut self, key: &'static str) -> Vec<String> {
        self.list(key).unwrap_or_default().into_iter().map(value::text).collect()
    }

    /// Reads a list of texts, or text of several lines, each with its own place. Blank ones are
    /// left out. It is required.
    pub(in crate::content) fn placed_lines(
        &mut self,
        key: &'static str,
        example: &str,
    ) -> Vec<(String, String)> {
        let Some((given, entry)) =
            self.value(key, Some(example.to_owned())).zip(self.table.get(key))
        else {
            return Vec::new();
        };
        let lines: Vec<_> = match given.as_array() {
            Some(list) => list.iter().map(value::text).collect(),
            None => value::text(given).lines().map(str::to_owned).collect(),
        };
        let placed = lines.into_iter().enumerate().filter(|(_, line)| !line.trim().is_empty());
        placed
            .map(|(nth, line)| (line.trim().to_owned(), entry.place_of_line(nth, &line)))
            .collect()
    }

    /// Reads each table under a key, in order. One that is set to `false` has been taken away.
    pub(in crate::content) fn sections<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&mut Reader) -> T,
    ) -> Vec<T> {
        self.named_sections(key, read).into_iter().map(|(.., thing)| thing).collect()
    }

    /// As [`Self::sections`], with the name and the place of each.
    pub(in crate::content) fn named_sections<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&mut Reader) -> T,
    ) -> Vec<(&'a str, &'a str, T)> {
        let Some(entry) = self.entry(key) else { return Vec::new() };
        let entries = match &entry.node {
            Node::Table(table) => &table.entries[..],
            Node::Value(_) => std::slice::from_ref(entry),
        };
        let read_one = |entry: &'a Entry| match &entry.node {
            Node::Table(table) => Some((
                &*entry.key,
                &*entry.place,
                Reader::read(table, self.known, self.findings, &read),
            )),
            Node::Value(given) if given.as_bool() == Some(false) => None,
            Node::Value(_) => {
                let help = format!("write [{key}.NAME] on a line, and its keys under it");
                let cause = format!("`{}` must be a section", shortened(&entry.key));
                self.findings.mistakes.push(ConfigError::new(cause, help).at(&entry.place));
                None
            }
        };
        entries.iter().filter_map(read_one).collect()
    }
}
