//! Hides under a safe square of a board, among mines that tremble as that square does.

use crate::content::{
    attack::{Attack, SpecialAction},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    Attack::doing(SpecialAction::Dive {
        decoys: keys.whole("decoys", 1..=6, Some(2)) as u32,
        seconds: keys.number("seconds", 2.0..=20.0, Some(7.0)),
        tiles: keys.number("radius", 0.5..=4.0, Some(2.0)),
    })
}
