//! Grows a ring or a wall of hedges.

use crate::content::{
    attack::{Attack, SpecialAction},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    Attack::doing(SpecialAction::GrowHedges {
        pattern: keys.choice("pattern", "ring"),
        tiles: keys.whole("radius", 1..=6, Some(2)),
        seconds: keys.number("seconds", 1.0..=600.0, Some(8.0)),
    })
}
