//! One kind of hit takes a share of a boss's health, whatever its armour.

use super::{Effect, Rule};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let by = keys.choice("by", "weapon");
    Effect::lasting(Rule::Breach { by, share: keys.number("share", 0.001..=0.2, None) })
}
