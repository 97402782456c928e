//! Makes the dash ready at once.

use super::{Effect, EffectAction};
use crate::content::{phrase::phrase, reader::Reader};

pub(super) fn read(_: &mut Reader) -> Effect {
    Effect::triggered(phrase!("effect-refresh"), [EffectAction::RefreshDash])
}
