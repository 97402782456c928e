//! Gives coins.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let coins = keys.whole("coins", 1..=1000, None) as u32;
    Effect::triggered([EffectAction::GiveCoins { coins }])
}
