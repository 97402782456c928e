//! Gives coins.

use super::{Effect, EffectAction};
use crate::content::{phrase::phrase, reader::Reader};

pub(super) fn read(keys: &mut Reader) -> Effect {
    let coins = keys.whole("coins", 1..=1000, None) as u32;
    let words = phrase!("effect-pay", coins);
    Effect::triggered(words, [EffectAction::GiveCoins { coins }])
}
