//! Opens safe squares of the board that the hero is on.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let count = keys.whole("squares", 1..=20, None) as u32;
    Effect::triggered([EffectAction::OpenSquares { count }])
}
