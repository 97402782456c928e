//! Does more to the monster that the trigger was about.

use super::{Effect, EffectAction};
use crate::content::{inflicts::Inflicts, reader::Reader};

pub(super) fn read(keys: &mut Reader) -> Effect {
    let damage = keys.whole("damage", 0..=100, Some(0)) as u32;
    let inflicts = Inflicts::read(keys, 0.0);
    if inflicts.words(damage).is_none() {
        keys.refuse("verb", "it does nothing to the monster", "add an amount, such as damage = 1");
    }
    Effect::triggered([EffectAction::HitTarget { damage, inflicts }])
}
