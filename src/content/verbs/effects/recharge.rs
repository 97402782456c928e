//! Shortens the wait for all that a button fires.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    Effect::triggered([EffectAction::Recharge {
        seconds: keys.number("seconds", 0.1..=600.0, None),
    }])
}
