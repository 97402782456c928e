//! The weapon knocks bolts back.

use super::{Effect, Rule};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let damage = keys.whole("damage", 1..=100, None) as u32;
    Effect::lasting(Rule::Parry { damage })
}
