//! A dash passes through a thin wall.

use super::{Effect, Rule};
use crate::content::reader::Reader;

pub(super) fn read(_: &mut Reader) -> Effect {
    Effect::lasting(Rule::Blink)
}
