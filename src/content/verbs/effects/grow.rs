//! Plants hedges, which monsters must go round.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    Effect::triggered([EffectAction::GrowHedges {
        shape: keys.choice("shape", "wall"),
        size: keys.whole("size", 1..=7, None),
        from: keys.choice("from", "spot"),
        seconds: keys.number("seconds", 1.0..=60.0, Some(6.0)),
    }])
}
