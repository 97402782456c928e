//! What a blow does beside its damage, and what can lie on a tile. Weapons, relics and monsters all
//! speak in these, which is how they combine without knowing each other.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{
    phrase::{Phrase, phrase},
    reader::Reader,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inflicts {
    /// Seconds for which the target burns. Fire takes health while it lasts, spreads through grass
    /// and is put out by water.
    pub(crate) burn_seconds: f32,
    /// Seconds for which the target is shocked. A shock stuns, and water carries it.
    pub(crate) shock_seconds: f32,
    pub(crate) slow_seconds: f32,
    /// Seconds for which a monster cannot walk. It can still attack.
    pub(crate) hold_seconds: f32,
    /// The knockback, as a multiple of the usual one.
    pub(crate) push: f32,
    /// Coins that a monster takes from the hero.
    pub(crate) steals: u32,
}

/// What a plain blow inflicts.
impl Default for Inflicts {
    fn default() -> Self {
        Self { push: 1.0, ..Self::NOTHING }
    }
}

impl Inflicts {
    pub(crate) const NOTHING: Self = Self {
        burn_seconds: 0.0,
        shock_seconds: 0.0,
        slow_seconds: 0.0,
        hold_seconds: 0.0,
        push: 0.0,
        steals: 0,
    };
    /// The least push that breaks off an attack.
    pub(crate) const FIRM_PUSH: f32 = 0.5;
    /// From this push up a blow passes a shield, and a wall hurts what is thrown against it.
    pub(crate) const HEAVY_PUSH: f32 = 2.0;

    pub(crate) fn read(keys: &mut Reader, usual_push: f64) -> Self {
        let [burn_seconds, shock_seconds, slow_seconds, hold_seconds] =
            ["burn_seconds", "shock_seconds", "slow_seconds", "hold_seconds"]
                .map(|key| keys.number(key, 0.0..=20.0, Some(0.0)));
        let push = keys.number("push", 0.0..=4.0, Some(usual_push));
        Self {
            burn_seconds,
            shock_seconds,
            slow_seconds,
            hold_seconds,
            push,
            steals: keys.whole("steals", 0..=100, Some(0)) as u32,
        }
    }

    /// Describes what a blow does with this damage, as in `2 damage and 3 seconds of fire`. `None` if it
    /// does nothing.
    pub(crate) fn words(&self, damage: u32) -> Option<Phrase> {
        let Self { burn_seconds, shock_seconds, slow_seconds, hold_seconds, push, .. } = *self;
        let parts = [
            (damage > 0).then(|| phrase!("harm-damage", damage)),
            (burn_seconds > 0.0).then(|| phrase!("harm-fire", seconds = burn_seconds)),
            (shock_seconds > 0.0).then(|| phrase!("harm-shock", seconds = shock_seconds)),
            (slow_seconds > 0.0).then(|| phrase!("harm-slow", seconds = slow_seconds)),
            (hold_seconds > 0.0).then(|| phrase!("harm-hold", seconds = hold_seconds)),
            (push > 1.0).then(|| {
                phrase!(
                    "harm-knockback",
                    force = if push < Self::HEAVY_PUSH { "firm" } else { "heavy" }
                )
            }),
        ];
        parts.into_iter().flatten().reduce(|first, second| phrase!("list-and", first, second))
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum PatchKind {
    Fire,
    /// Water slows the other team, and counts as water.
    Water,
    /// A mine goes off under the first monster.
    Mine,
    /// A flag with a charge of its own. It lures monsters as one on a board does.
    Flag,
}
