//! Every shockwave rolls out a second time.

use super::{Effect, Rule};
use crate::content::reader::Reader;

pub(super) fn read(_: &mut Reader) -> Effect {
    Effect::lasting(Rule::Echo)
}
