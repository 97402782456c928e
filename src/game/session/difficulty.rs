//! The easier mode, and the five harder ones. Each harder mode adds one rule to the last.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::config::{Config, changes::Change, keys::Key};

/// Each one's name and rule, and the key that it multiplies and adds to.
const HARDER: [(&str, &str, &str, [f64; 2]); 5] = [
    ("Crowded", "a third more monsters", "monsters.per_room", [4.0 / 3.0, 0.0]),
    ("Parched", "potions heal half as much", "loot.potion_heals", [0.5, 0.0]),
    ("Narrow", "one gift fewer to choose from", "run.gifts", [1.0, -1.0]),
    ("Hardened", "monsters toughen half as fast again", "run.last_toughness", [1.5, -0.5]),
    ("Frail", "two hearts fewer", "player.health", [1.0, -2.0]),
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

    /// A step up or down among those up to `hardest`, and round at the ends.
    pub(crate) fn turned(self, turn: i32, hardest: Self) -> Self {
        Self((self.0 + 1 + turn).rem_euclid(hardest.0 + 2) - 1)
    }

    pub(crate) fn name(self) -> String {
        match self.0 {
            ..0 => "Easier".to_owned(),
            0 => "Normal".to_owned(),
            step => format!("{} ({step})", HARDER[step as usize - 1].0),
        }
    }

    /// The mode of a run. One that a link set up is a mode of its own.
    pub(crate) fn mode_name(self, is_from_link: bool) -> String {
        match (self, is_from_link) {
            (_, false) => self.name(),
            (Self::NORMAL, true) => "Link".to_owned(),
            (_, true) => format!("Link, {}", self.name()),
        }
    }

    /// What a harder mode changes, its own rule last.
    pub(crate) fn rules(self) -> impl Iterator<Item = &'static str> {
        HARDER.iter().take(self.0.max(0) as usize).map(|mode| mode.1)
    }

    pub(super) fn apply(self, config: &mut Config, extra_hearts: i32) {
        let easing =
            (self == Self::EASIER).then_some(("player.health", [1.0, extra_hearts.into()]));
        for (key, [times, add]) in
            HARDER.iter().take(self.0.max(0) as usize).map(|mode| (mode.2, mode.3)).chain(easing)
        {
            config.change(Change {
                key: Key::named(key).expect("the modes name real keys"),
                times,
                add,
            });
        }
    }
}
