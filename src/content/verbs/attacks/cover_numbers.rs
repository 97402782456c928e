//! Makes the most useful numbers of a board unreadable, until they dry or the hero steps on them.

use crate::content::{
    attack::{Attack, SpecialAction},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Attack {
    Attack::doing(SpecialAction::CoverNumbers {
        count: keys.whole("count", 1..=8, Some(2)) as u32,
        seconds: keys.number("seconds", 1.0..=60.0, Some(8.0)),
    })
}
