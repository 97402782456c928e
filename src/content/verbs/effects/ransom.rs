//! Coins are lost in place of hearts.

use super::{Effect, Rule};
use crate::content::{phrase::phrase, reader::Reader};

pub(super) fn read(keys: &mut Reader) -> Effect {
    let coins = keys.whole("coins", 1..=1000, None) as u32;
    let words = phrase!("effect-ransom", coins);
    Effect::lasting(words, Rule::Ransom { coins })
}
