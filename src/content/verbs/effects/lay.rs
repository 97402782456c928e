//! Puts fire, water, a mine or a live flag on the floor.

use super::{Effect, EffectAction, PatchLine};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let patches = PatchLine {
        kind: keys.choice("patch", "fire"),
        from: keys.choice("from", "spot"),
        radius: keys.number("radius", 0.0..=4.0, Some(0.0)),
        length: keys.whole("length", 0..=8, Some(0)) as u32,
        seconds: keys.number("seconds", 0.5..=120.0, Some(4.0)),
    };
    Effect::triggered([EffectAction::LayPatches(patches)])
}
