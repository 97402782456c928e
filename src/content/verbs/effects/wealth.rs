//! Coins in the purse add to the weapon's damage.

use super::{Effect, Rule};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let coins = keys.whole("coins", 1..=1000, None) as u32;
    Effect::lasting(Rule::Wealth { coins, most: keys.whole("most", 1..=100, Some(4)) as u32 })
}
