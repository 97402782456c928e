//! Sets other monsters far apart round the attacker, each inside a hedge.

use crate::content::{
    attack::{Attack, SpecialAction},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    Attack::doing(SpecialAction::Plant {
        monster: keys.monster("monster"),
        count: keys.whole("count", 1..=6, Some(2)) as u32,
        tiles: keys.number("distance", 2.0..=10.0, Some(5.0)),
        hedge_seconds: keys.number("hedge_seconds", 0.0..=600.0, Some(30.0)),
    })
}
