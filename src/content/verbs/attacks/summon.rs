//! Calls other monsters to the attacker's side.

use crate::content::{
    attack::{Attack, SpecialAction},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    let (monster, count) = (keys.monster("monster"), keys.whole("count", 1..=8, Some(1)) as u32);
    Attack::doing(SpecialAction::Summon {
        monster,
        count,
        most: keys.whole("most", 1..=16, Some(4)) as u32,
    })
}
