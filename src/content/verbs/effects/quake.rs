//! Brings down the walls of a maze, and the monsters' hedges, round the hero.

use super::{Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    Effect::triggered([EffectAction::Quake { tiles: keys.number("radius", 1.0..=6.0, None) }])
}
