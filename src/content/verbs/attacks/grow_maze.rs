//! Grows a maze of hedges over an arena.

use crate::content::{
    attack::{Attack, SpecialAction},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    Attack::doing(SpecialAction::GrowMaze {
        share: keys.number("share", 0.1..=1.0, Some(1.0)),
        seconds: keys.number("seconds", 1.0..=600.0, Some(60.0)),
    })
}
