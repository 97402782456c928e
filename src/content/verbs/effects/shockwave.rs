//! Sends out a shockwave, as a chord does.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let number = keys.whole("number", 1..=8, None) as u8;
    Effect::triggered([EffectAction::Shockwave { number, from: keys.choice("from", "hero") }])
}
