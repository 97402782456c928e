//! When a relic acts: what must happen, and what must hold at that moment.

use strum::{EnumString, IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Trigger {
    /// There is no trigger, because the effect lasts for as long as the relic is held.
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
    /// Whether the trigger is about one monster.
    pub(super) fn has_target(self) -> bool {
        matches!(self, Self::Kill | Self::Hit | Self::Crash | Self::Ignite)
    }
}

/// A condition that holds for the trigger's monster, or for the hero.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Circumstance {
    Burning,
    Stunned,
    Slowed,
    Wet,
    /// The monster has not been hit before.
    Fresh,
    WindingUp,
    Unhurt,
    LastHeart,
}

impl Circumstance {
    pub(super) fn is_about_target(self) -> bool {
        !matches!(self, Self::Unhurt | Self::LastHeart)
    }
}
