//! Lightning leaps from where the trigger happened to the nearest monster, and on from that.

use super::{Effect, EffectAction};
use crate::content::{inflicts::Inflicts, reader::Reader};

pub(super) fn read(keys: &mut Reader) -> Effect {
    let monsters = keys.whole("monsters", 1..=12, None) as u32;
    let leap_tiles = keys.number("leap", 1.0..=8.0, Some(4.0));
    let damage = keys.whole("damage", 1..=100, None) as u32;
    let inflicts = Inflicts::read(keys, 0.0);
    Effect::triggered([EffectAction::HitChain { monsters, leap_tiles, damage, inflicts }])
}
