//! The attacker dies, which sets off whatever its file has under `[death]`.

use crate::content::{
    attack::{Attack, SpecialAction},
    reader::Reader,
};

pub(super) fn read(_: &mut Reader) -> Attack {
    Attack::doing(SpecialAction::Die)
}
