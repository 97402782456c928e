//! Gives back lost hearts.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let hearts = keys.whole("hearts", 1..=30, None) as u32;
    Effect::triggered([EffectAction::Heal { hearts }])
}
