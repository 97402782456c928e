//! Heals the other monsters near by.

use crate::content::{
    attack::{Attack, SpecialAction},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    Attack::doing(SpecialAction::Mend {
        health: keys.whole("health", 1..=100, None) as u32,
        tiles: keys.number("radius", 1.0..=8.0, Some(5.0)),
    })
}
