//! The floor cannot slow or hurt the hero.

use super::{Effect, Rule};
use crate::content::reader::Reader;

pub(super) fn read(_: &mut Reader) -> Effect {
    Effect::lasting(Rule::SureFeet)
}
