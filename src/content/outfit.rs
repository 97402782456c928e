//! What the hero sets out with, where that is not left to the seed.

use std::collections::BTreeMap;

use super::Content;
use crate::{
    config::{ConfigError, shortened, suggestions::suggest_or_list, value},
    levels::id::Id,
};

/// Far more than a run gives.
const MOST_RELICS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outfit {
    pub(crate) weapon: Option<Id>,
    pub(crate) relics: Vec<Id>,
}

impl Outfit {
    /// From ids as they were typed after `--weapon` and `--relic`.
    pub(crate) fn read(
        weapon: Option<&str>,
        relics: &[String],
        content: &Content,
    ) -> Result<Self, ConfigError> {
        if relics.len() > MOST_RELICS {
            return Err(ConfigError::new(
                format!("--relic is given {} times", relics.len()),
                format!("give it at most {MOST_RELICS} times"),
            ));
        }
        Ok(Self {
            weapon: weapon.map(|typed| find("weapon", typed, &content.weapons)).transpose()?,
            relics: relics
                .iter()
                .map(|typed| find("relic", typed, &content.relics))
                .collect::<Result<_, _>>()?,
        })
    }
}

fn find<T>(kind: &str, typed: &str, known: &BTreeMap<Id, T>) -> Result<Id, ConfigError> {
    let id = value::id(typed);
    if known.contains_key(&id) {
        return Ok(id);
    }
    let help = suggest_or_list(&id, known.keys().map(|id| &**id), &format!("{kind}s"), '`');
    Err(ConfigError::new(format!("there is no {kind} `{}`", shortened(typed)), help)
        .at(format!("--{kind}")))
}
