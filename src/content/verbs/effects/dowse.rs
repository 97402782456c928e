//! Flags a mine of the mined room that the hero is in, and so arms it.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(_: &mut Reader) -> Effect {
    Effect::triggered([EffectAction::FlagNearestMine])
}
