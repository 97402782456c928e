//! The hero outlives one death.

use super::{Effect, Rule};
use crate::content::{phrase::phrase, reader::Reader};

pub(super) fn read(keys: &mut Reader) -> Effect {
    let hearts = keys.whole("hearts", 1..=30, None) as u32;
    let words = phrase!("effect-revive", hearts);
    Effect::lasting(words, Rule::Revive { hearts })
}
