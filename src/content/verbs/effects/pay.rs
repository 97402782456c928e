//! Gives coins.

use super::{Effect, EffectAction, counted};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
let coins = keys.whole("coins", 1..=1000, None) as u32;
let words = format!("gain {}", counted(coins, "coin"));
Effect::triggered(words, [EffectAction::GiveCoins { coins }])
}
