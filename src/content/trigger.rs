//! When a relic acts: what must happen, and what must hold at that moment.

use strum::{EnumString, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Trigger {
    /// For an effect that lasts.
    Always,
    NewFloor,
    Kill,
    Hurt,
    Dash,
    Coin,
    Step,
    Swing,
    /// The weapon meets a monster.
    Hit,
    /// A dash passes through a blow.
    Dodge,
    /// A monster is thrown against a wall.
    Crash,
    /// A monster catches fire.
    Ignite,
    /// A mine or a barrel goes off.
    Blast,
    /// The hero plants a flag in a mined room.
    Flag,
}

impl Trigger {
    /// Whether it is about one monster.
    pub(super) fn has_target(self) -> bool {
        matches!(self, Self::Kill | Self::Hit | Self::Crash | Self::Ignite)
    }

    /// The word for one firing of it, and the word for several.
    pub(super) fn nouns(self) -> [&'static str; 2] {
        match self {
            Self::Always => ["", ""],
            Self::NewFloor => ["floor", "floors"],
            Self::Kill => ["kill", "kills"],
            Self::Hurt => ["wound", "wounds"],
            Self::Dash => ["dash", "dashes"],
            Self::Coin => ["coin found", "coins found"],
            Self::Step => ["step", "steps"],
            Self::Swing => ["attack", "attacks"],
            Self::Hit => ["hit", "hits"],
            Self::Dodge => ["dash through a blow", "dashes through a blow"],
            Self::Crash => ["throw into a wall", "throws into a wall"],
            Self::Ignite => ["monster set alight", "monsters set alight"],
            Self::Blast => ["blast of a mine or barrel", "blasts of mines or barrels"],
            Self::Flag => ["flag planted", "flags planted"],
        }
    }
}

/// A condition that holds for the trigger's monster, or for the hero.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Circumstance {
    Burning,
    Stunned,
    Slowed,
    Wet,
    /// It has not been hit before.
    Fresh,
    WindingUp,
    Unhurt,
    LastHeart,
}

impl Circumstance {
    pub(super) fn is_about_target(self) -> bool {
        !matches!(self, Self::Unhurt | Self::LastHeart)
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Burning => "if the monster burns",
            Self::Stunned => "if the monster is stunned",
            Self::Slowed => "if the monster is slowed",
            Self::Wet => "if the monster is in water",
            Self::Fresh => "if the monster was unhurt",
            Self::WindingUp => "if the monster is winding up",
            Self::Unhurt => "while your hearts are full",
            Self::LastHeart => "while on your last heart",
        }
    }
}
