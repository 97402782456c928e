//! Reads free text, and the ids of monsters and families.

use super::Reader;
use crate::{
    config::{shortened, suggestions::suggest_or_list, value},
    levels::id::Id,
};

/// The most letters in a line that is shown in play.
const LONGEST_SENTENCE: usize = 120;

impl Reader<'_> {
    /// Reads one line of text for the player. `None` if the key is left out.
    pub(in crate::content) fn sentence(&mut self, key: &'static str) -> Option<String> {
        let given = self.value(key, None)?;
        let text = value::text(given).trim().to_owned();
        if text.chars().count() > LONGEST_SENTENCE
            || text.contains(char::is_control)
            || given.is_array()
        {
            self.refuse(
                key,
                format!("`{key}` cannot be shown"),
                format!("use one line of up to {LONGEST_SENTENCE} letters"),
            );
        }
        Some(text).filter(|text| !text.is_empty())
    }

    /// Reads the id of a monster that exists and is no boss. It is required.
    pub(in crate::content) fn monster(&mut self, key: &'static str) -> Id {
        let given = self.value(key, Some("\"rat\"".to_owned()));
        given.map(|given| self.common_monster(key, given)).unwrap_or_default()
    }

    /// Reads a list of the ids of monsters that are no bosses. It may be left out.
    pub(in crate::content) fn monsters(&mut self, key: &'static str) -> Vec<Id> {
        self.list(key)
            .unwrap_or_default()
            .into_iter()
            .map(|given| self.common_monster(key, given))
            .collect()
    }

    /// Reads the id of a family of relics that exists. With `false`, or without the key, there is none.
    pub(in crate::content) fn family(&mut self) -> Option<Id> {
        let given = self.value("family", None).filter(|given| given.as_bool() != Some(false))?;
        let id = value::id(&value::text(given));
        if !self.known.families.contains(&id) {
            let all = self.known.families.iter().map(|id| &**id);
            let cause = format!("there is no family `{}`", shortened(&id));
            self.refuse("family", cause, suggest_or_list(&id, all, "families", '"'));
        }
        Some(id)
    }

    fn common_monster(&mut self, key: &'static str, given: &toml_edit::Value) -> Id {
        let id = value::id(&value::text(given));
        if !self.common_monsters().contains(&id) {
            let allowed = self.common_monsters().iter().map(|id| &**id);
            let cause = match self.bosses().contains(&id) {
                true => format!("`{id}` is a boss, and fights only in its own place"),
                false => format!("there is no monster `{}`", shortened(&id)),
            };
            self.refuse(key, cause, suggest_or_list(&id, allowed, "monsters allowed here", '"'));
        }
        id
    }
}
