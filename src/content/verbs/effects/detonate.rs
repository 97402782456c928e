//! Sets off every flag and armed mine near the hero.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(_: &mut Reader) -> Effect {
    Effect::triggered([EffectAction::Detonate])
}
