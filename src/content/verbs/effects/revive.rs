//! The hero outlives one death.

use super::{Effect, Rule, counted};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
let hearts = keys.whole("hearts", 1..=30, None) as u32;
let words = format!("once, rise from death with {}", counted(hearts, "heart"));
Effect::lasting(words, Rule::Revive { hearts })
}
