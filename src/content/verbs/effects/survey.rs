//! Turns the floor round the hero into a board.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    Effect::triggered([EffectAction::Survey {
        seconds: keys.number("seconds", 5.0..=120.0, Some(20.0)),
        flags: keys.whole("flags", 0..=8, Some(1)) as u32,
    }])
}
