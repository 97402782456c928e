//! The hero trades places with the monster that is aimed at.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(_: &mut Reader) -> Effect {
    Effect::triggered([EffectAction::Swap])
}
