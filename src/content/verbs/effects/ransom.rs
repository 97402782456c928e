//! Coins are lost in place of hearts.

use super::{Effect, Rule};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let coins = keys.whole("coins", 1..=1000, None) as u32;
    Effect::lasting(Rule::Ransom { coins })
}
