//! A file in `weapons/`. `docs/relics.md` explains each key.

use super::{attack::Attack, biome::Habitat, reader::Reader, unlock::Unlock};
use crate::levels::id::Id;

#[derive(Clone)]
pub(crate) struct Weapon {
    pub(crate) name: String,
    /// The name of the weapon's icon.
    pub(crate) picture: Option<Id>,
    pub(crate) advice: Option<String>,
    pub(crate) habitat: Habitat,
    pub(crate) unlock: Option<Unlock>,
    pub(crate) damage: i32,
    /// Seconds from the start of one swing to the next.
    pub(crate) swing_seconds: f32,
    /// Seconds from the press until the blow.
    pub(crate) windup_seconds: f32,
    /// The share of walking speed that is left during a swing.
    pub(crate) pace: f32,
    pub(crate) attack: Attack,
    pub(crate) dash_attack: Option<DashAttack>,
}

/// A weapon's second move, which takes the place of the first swing after a dash.
#[derive(Clone)]
pub(crate) struct DashAttack {
    pub(crate) advice: Option<String>,
    /// The damage, as a multiple of the weapon's.
    pub(crate) damage_share: f32,
    pub(crate) attack: Attack,
}

impl DashAttack {
    fn read(keys: &mut Reader) -> Self {
        Self {
            advice: keys.sentence("advice"),
            damage_share: keys.number("damage_share", 0.1..=10.0, Some(1.0)),
            attack: Attack::read_for_hero(keys),
        }
    }
}

impl Weapon {
    pub(super) fn read(keys: &mut Reader) -> Self {
        Self {
            name: keys.name(),
            picture: keys.picture(false).map(|(name, _)| name),
            advice: keys.sentence("advice"),
            habitat: keys.habitat(),
            unlock: Unlock::read(keys),
            damage: keys.whole("damage", 1..=100, None),
            swing_seconds: keys.number("swing_seconds", 0.2..=5.0, None),
            windup_seconds: keys.number("windup_seconds", 0.0..=2.0, Some(0.0)),
            pace: keys.number("pace", 0.1..=1.5, Some(1.0)),
            attack: keys.section("attack", Attack::read_for_hero).unwrap_or_default(),
            dash_attack: keys.section_if_given("dash_attack", DashAttack::read),
        }
    }
}
