//! Pulls up a flag beside the attacker, which keeps it until it is slain.

use crate::content::{
    attack::{Attack, SpecialAction},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    Attack::doing(SpecialAction::PullFlag { tiles: keys.number("radius", 0.5..=7.0, Some(1.3)) })
}
