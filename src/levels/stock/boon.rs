//! What an event or a rest can offer beside relics and potions.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Boon {
    /// Gives back this many hearts.
    Heal(u32),
    /// Adds this many hearts for the rest of the run.
    Hearts(u32),
    Coins(u32),
    Hints(u32),
}

impl Boon {
    /// The words that name the kinds of boon.
    pub(crate) const NAMES: [&str; 4] = ["heal", "grow", "pay", "advise"];
    /// The largest amount of a boon or of its price.
    pub(crate) const MOST: u32 = 999;

    pub(crate) fn name(self) -> &'static str {
        let [heal, grow, pay, advise] = Self::NAMES;
        match self {
            Self::Heal(_) => heal,
            Self::Hearts(_) => grow,
            Self::Coins(_) => pay,
            Self::Hints(_) => advise,
        }
    }

    pub(crate) fn amount(self) -> u32 {
        let (Self::Heal(amount) | Self::Hearts(amount) | Self::Coins(amount) | Self::Hints(amount)) =
            self;
        amount
    }

    /// Reads a boon as [`fmt::Display`] writes it, such as `heal 4`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (name, amount) = text.split_once(' ')?;
        let amount = amount.parse().ok().filter(|amount| (1..=Self::MOST).contains(amount))?;
        let all =
            [Self::Heal(amount), Self::Hearts(amount), Self::Coins(amount), Self::Hints(amount)];
        all.into_iter().find(|boon| boon.name() == name)
    }
}

impl fmt::Display for Boon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name(), self.amount())
    }
}
