//! Puts fire, water or a mine on the floor where the trigger happened.

use super::{Effect, EffectAction, PatchLine};
use crate::content::{
    phrase::{Phrase, phrase},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Effect {
    let spill = PatchLine {
        kind: keys.choice("patch", "fire"),
        radius: keys.number("radius", 0.0..=4.0, Some(0.0)),
        length: keys.whole("length", 0..=8, Some(0)) as u32,
        seconds: keys.number("seconds", 0.5..=120.0, Some(4.0)),
    };
    Effect::triggered(words(spill), [EffectAction::LayPatches(spill)])
}

fn words(PatchLine { kind, radius, length, seconds }: PatchLine) -> Phrase {
    let patch = <&str>::from(kind);
    if length > 0 {
        phrase!("effect-lay-trail", patch, seconds)
    } else if radius >= 1.0 {
        phrase!("effect-lay-pool", patch, seconds)
    } else {
        phrase!("effect-lay", patch, seconds)
    }
}
