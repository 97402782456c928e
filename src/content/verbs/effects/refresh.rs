//! Makes the dash ready at once.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(_: &mut Reader) -> Effect {
    Effect::triggered([EffectAction::RefreshDash])
}
