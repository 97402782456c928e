//! Gives a ward, which takes the next blow in the hero's place.

use super::{Effect, EffectAction};
use crate::content::{phrase::phrase, reader::Reader};

pub(super) fn read(keys: &mut Reader) -> Effect {
    let most = keys.whole("most", 1..=5, Some(1)) as u32;
    let words = phrase!("effect-ward", most);
    Effect::triggered(words, [EffectAction::GiveWard { most }])
}
