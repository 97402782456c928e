//! Which hero sets out, with what and under which challenges, where the command line chooses that.

use std::collections::{BTreeMap, BTreeSet};

use super::{Content, hero::DEFAULT_HERO};
use crate::{
    config::{ConfigError, shortened, suggestions::suggest_or_list, value},
    levels::id::Id,
};

/// The most times that `--relic` may be given, which is far more relics than a run gives.
const MOST_RELICS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outfit {
    pub(crate) hero: Option<Id>,
    pub(crate) weapon: Option<Id>,
    pub(crate) relics: Vec<Id>,
    pub(crate) challenges: BTreeSet<Id>,
}

impl Outfit {
    /// Reads the ids as they were typed after `--hero`, `--weapon` and `--relic`.
    pub(crate) fn read(
        hero: Option<&str>,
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
            hero: hero.map(|typed| find(["hero", "heroes"], typed, &content.heroes)).transpose()?,
            weapon: weapon
                .map(|typed| find(["weapon", "weapons"], typed, &content.weapons))
                .transpose()?,
            relics: relics
                .iter()
                .map(|typed| find(["relic", "relics"], typed, &content.relics))
                .collect::<Result<_, _>>()?,
            challenges: BTreeSet::new(),
        })
    }

    /// Adds the challenges whose ids were typed after `--challenge`.
    pub(crate) fn with_challenges(
        self,
        typed: &[String],
        content: &Content,
    ) -> Result<Self, ConfigError> {
        let ids = typed.iter().map(|id| find(["challenge", "challenges"], id, &content.challenges));
        Ok(Self { challenges: ids.collect::<Result<_, _>>()?, ..self })
    }

    /// The chosen hero, or the default one if none was chosen or an edited mod has lost it.
    pub(crate) fn hero_in(&self, content: &Content) -> Id {
        let chosen = self.hero.clone().filter(|id| content.heroes.contains_key(id));
        chosen.unwrap_or_else(|| Id::new(DEFAULT_HERO))
    }
}

fn find<T>(
    [kind, plural]: [&str; 2],
    typed: &str,
    known: &BTreeMap<Id, T>,
) -> Result<Id, ConfigError> {
    let id = value::id(typed);
    if known.contains_key(&id) {
        return Ok(id);
    }
    let help = suggest_or_list(&id, known.keys().map(|id| &**id), plural, '`');
    Err(ConfigError::new(format!("there is no {kind} `{}`", shortened(typed)), help)
        .at(format!("--{kind}")))
}
