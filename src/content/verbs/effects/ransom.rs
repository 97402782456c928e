//! Coins are lost in place of hearts.

use super::{Effect, Rule, counted};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
let coins = keys.whole("coins", 1..=1000, None) as u32;
let price = counted(coins, "coin");
let words = format!("while you can pay, each heart of a wound costs {price} instead");
Effect::lasting(words, Rule::Ransom { coins })
}
