//! Does more to the monster that the trigger was about.

use super::{Effect, EffectAction};
use crate::content::{inflicts::Inflicts, phrase::phrase, reader::Reader};

pub(super) fn read(keys: &mut Reader) -> Effect {
    let damage = keys.whole("damage", 0..=100, Some(0)) as u32;
    let inflicts = Inflicts::read(keys, 0.0);
    let harm = inflicts.words(damage);
    if harm.is_none() {
        keys.refuse("verb", "it does nothing to the monster", "add an amount, such as damage = 1");
    }
    Effect::triggered(
        phrase!("effect-afflict", harm = harm.unwrap_or_default()),
        [EffectAction::HitTarget { damage, inflicts }],
    )
}
