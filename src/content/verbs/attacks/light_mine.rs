//! Lights the fuse of a covered mine near the hero. A flag on the mine puts it out.

use crate::content::{
    attack::{Attack, SpecialAction},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    Attack::doing(SpecialAction::LightMine {
        tiles: keys.number("radius", 0.5..=4.0, Some(2.0)),
        seconds: keys.number("seconds", 0.5..=5.0, Some(1.8)),
        damage: keys.whole("hearts", 0..=30, Some(1)) as u32,
    })
}
