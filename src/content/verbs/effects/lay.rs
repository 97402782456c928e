//! Puts fire, water or a mine on the floor where the trigger happened.

use std::sync::Arc;

use super::{Effect, Spill, Wearer};
use crate::content::{inflicts::PatchKind, reader::Reader};

struct Lay(Spill);

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(Lay(Spill {
        kind: keys.choice("patch", "fire"),
        radius: keys.number("radius", 0.0..=4.0, Some(0.0)),
        length: keys.whole("length", 0..=8, Some(0)) as u32,
        seconds: keys.number("seconds", 0.5..=120.0, Some(4.0)),
    }))
}

impl Effect for Lay {
    fn words(&self) -> String {
        let Spill { kind, radius, length, seconds } = self.0;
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

    fn fire(&self, hero: &mut dyn Wearer) -> bool {
        hero.lay(self.0)
    }
}
