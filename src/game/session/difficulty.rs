//! The easier mode, and the five harder ones. Each harder mode adds one rule to the last.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    config::{Config, changes::Change, keys::Key},
    content::phrase::{Phrase, phrase},
};

/// The id of each harder mode, a config key, and the two numbers that it multiplies and adds to that key.
const HARDER: [(&str, &str, [f64; 2]); 5] = [
    ("crowded", "monsters.per_room", [4.0 / 3.0, 0.0]),
    ("parched", "loot.potion_heals", [0.5, 0.0]),
    ("narrow", "run.gifts", [1.0, -1.0]),
    ("hardened", "run.last_toughness", [1.5, -0.5]),
    ("frail", "player.health", [1.0, -2.0]),
];

/// -1 is the easier mode, 0 the normal one, and 1 to 5 are the harder ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i32")]
pub(crate) struct Difficulty(i32);

impl TryFrom<i32> for Difficulty {
    type Error = &'static str;

    fn try_from(step: i32) -> Result<Self, Self::Error> {
        (Self::EASIER.0..=Self::HARDEST.0)
            .contains(&step)
            .then_some(Self(step))
            .ok_or("there is no such mode")
    }
}

impl Difficulty {
    pub(crate) const EASIER: Self = Self(-1);
    pub(crate) const NORMAL: Self = Self(0);
    pub(crate) const HARDEST: Self = Self(HARDER.len() as i32);

    /// The mode that a win in this one opens.
    pub(crate) fn next(self) -> Self {
        Self(self.0.max(0) + 1).min(Self::HARDEST)
    }

    /// The mode that is `turn` steps harder, or easier if `turn` is negative. It wraps round
    /// between the easier mode and `hardest`.
    pub(crate) fn turned(self, turn: i32, hardest: Self) -> Self {
        Self((self.0 + 1 + turn).rem_euclid(hardest.0 + 2) - 1)
    }

    /// The word by which messages tell the modes apart.
    pub(crate) fn id(self) -> &'static str {
        match self.0 {
            ..0 => "easier",
            0 => "normal",
            step => HARDER[step as usize - 1].0,
        }
    }

    pub(crate) fn name(self) -> Phrase {
        phrase!("mode-name", mode = self.id())
    }

    /// The name of a run's mode. A run that a link set up counts as a mode of its own.
    pub(crate) fn mode_name(self, is_from_link: bool) -> Phrase {
        match (self, is_from_link) {
            (_, false) => self.name(),
            (Self::NORMAL, true) => phrase!("mode-link"),
            (_, true) => phrase!("mode-link-and", mode = self.name()),
        }
    }

    pub(super) fn apply(self, config: &mut Config, extra_hearts: i32) {
        let easing =
            (self == Self::EASIER).then_some(("player.health", [1.0, extra_hearts.into()]));
        for (key, [times, add]) in HARDER
            .iter()
            .take(self.0.max(0) as usize)
            .map(|&(_, key, change)| (key, change))
            .chain(easing)
        {
            config.change(Change {
                key: Key::named(key).expect("the modes name real keys"),
                times,
                add,
            });
        }
    }
}
