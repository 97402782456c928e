//! When a perk acts: what must happen, and what must hold at that moment.

use strum::{EnumString, IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Trigger {
    /// There is no trigger, because the effect lasts for as long as the relic is held.
    Always,
    /// The player presses the button of the ability, or that of the relics.
    Use,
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
    /// The hero opens a square of a mined room.
    Dig,
    /// A shockwave sets out.
    Chord,
    /// A monster is shocked.
    Shock,
    /// A maze's wall or a hedge is brought down.
    Cut,
}

impl Trigger {
    /// Whether the trigger is about one monster.
    pub(super) fn has_target(self) -> bool {
        matches!(self, Self::Kill | Self::Hit | Self::Crash | Self::Ignite | Self::Shock)
    }

    /// Whether the trigger is about one of a board's numbers.
    pub(super) fn has_number(self) -> bool {
        matches!(self, Self::Dig | Self::Chord)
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
    /// The monster is next to a wall, a pillar or a hedge.
    Cornered,
    NearFlag,
    Unhurt,
    LastHeart,
    /// The hero stands on an open number.
    OnNumber,
}

impl Circumstance {
    pub(crate) fn is_about_target(self) -> bool {
        !matches!(self, Self::Unhurt | Self::LastHeart | Self::OnNumber)
    }
}
