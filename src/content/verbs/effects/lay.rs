//! Puts fire, water or a mine on the floor where the trigger happened.

use super::{Effect, EffectAction, Spill};
use crate::content::{inflicts::PatchKind, reader::Reader};

pub(super) fn read(keys: &mut Reader) -> Effect {
let spill = Spill {
kind: keys.choice("patch", "fire"),
radius: keys.number("radius", 0.0..=4.0, Some(0.0)),
length: keys.whole("length", 0..=8, Some(0)) as u32,
seconds: keys.number("seconds", 0.5..=120.0, Some(4.0)),
};
Effect::triggered(words(spill), [EffectAction::LayPatches(spill)])
}

fn words(Spill { kind, radius, length, seconds }: Spill) -> String {
let shape = match () {
() if length > 0 => "a trail of ",
() if radius >= 1.0 => "a pool of ",
() => "",
};
let what = match kind {
PatchKind::Fire => "fire",
PatchKind::Water => "water",
PatchKind::Mine if shape.is_empty() => "an armed mine",
PatchKind::Mine => "armed mines",
};
format!("leave {shape}{what} for {seconds} s")
}
