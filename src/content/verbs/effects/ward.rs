//! Gives a ward, which takes the next blow in the hero's place.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let most = keys.whole("most", 1..=5, Some(1)) as u32;
    Effect::triggered([EffectAction::GiveWard { most }])
}
