//! Drags monsters together, onto a flag if there is one.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    Effect::triggered([EffectAction::Pull { tiles: keys.number("radius", 1.0..=10.0, None) }])
}
