//! The hero outlives one death.

use super::{Effect, Rule};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let hearts = keys.whole("hearts", 1..=30, None) as u32;
    Effect::lasting(Rule::Revive { hearts })
}
