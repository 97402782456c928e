//! A file in `challenges/`: a rule that a player may add to a run. `docs/challenges.md` explains
//! each key.

use std::collections::BTreeSet;

use super::{Content, reader::Reader};
use crate::{
    config::{Config, changes::Change},
    levels::id::Id,
};

/// The picture of a challenge whose file names none.
const PLAIN_PICTURE: &str = "icon-challenge";

#[derive(Clone)]
pub(crate) struct Challenge {
    pub(crate) name: String,
    pub(crate) picture: Id,
    /// The rule, as the player reads it.
    pub(crate) advice: String,
    changes: Vec<Change>,
}

impl Challenge {
    pub(super) fn read(keys: &mut Reader) -> Self {
        let advice = keys.sentence("advice").unwrap_or_else(|| {
            keys.refuse("advice", "a challenge must state its rule", "add advice = \"a sentence\"");
            String::new()
        });
        let mut changes = Vec::new();
        for (key, value) in keys.config_numbers("set") {
            changes.push(Change { key, times: 0.0, add: value });
        }
        for (key, times) in keys.config_numbers("times") {
            changes.push(Change { key, times, add: 0.0 });
        }
        for (key, add) in keys.config_numbers("add") {
            changes.push(Change { key, times: 1.0, add });
        }
        Self {
            name: keys.name(),
            picture: keys.picture(false).map_or(Id::new(PLAIN_PICTURE), |(name, _)| name),
            advice,
            changes,
        }
    }
}

impl Content {
    /// Returns a config with the changes of these challenges, in the order of their ids.
    pub(crate) fn with_challenges(&self, config: &Config, chosen: &BTreeSet<Id>) -> Config {
        let mut config = config.clone();
        let challenges = self.challenges.iter().filter(|(id, _)| chosen.contains(*id));
        for &change in challenges.flat_map(|(_, challenge)| &challenge.changes) {
            config.change(change);
        }
        config
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mod_adds_a_challenge_that_combines_with_a_built_in_one() {
        let file =
            "name = 'Swarm'\nadvice = 'More.'\ntimes.boards.wave_size = 2\nadd.boards.flags = 1";
        let content = Content::with_mods(&[("challenges/swarm.toml", file)]).unwrap();
        let (plain, chosen) = (Config::default(), ["swarm", "one-flag"].map(Id::new).into());
        let boards = content.with_challenges(&plain, &chosen).boards;
        assert_eq!((boards.flags, boards.wave_size), (2, 2.0 * plain.boards.wave_size));
    }

    #[test]
    fn a_challenge_without_a_rule_or_with_a_mistyped_key_is_refused() {
        let file = "name = 'Dim'\nset.challenge.fade_second = 1";
        let error = Content::with_mods(&[("challenges/dim.toml", file)]).unwrap_err().to_string();
        for part in ["must state its rule", "dim.toml:2", "`challenge.fade_seconds`"] {
            assert!(error.contains(part), "{error}");
        }
    }
}
