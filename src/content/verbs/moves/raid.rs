//! Follows the hero until it has stolen something, and then runs.

use std::sync::Arc;

use super::{Evasion, HeroView, Movement, Steering, approach};
use crate::content::reader::Reader;

struct Raid;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Movement> {
    Arc::new(Raid)
}

impl Movement for Raid {
    fn steer(&self, hero: &HeroView) -> Steering {
        if hero.is_robbed {
            Steering { onward: -1.0, ..Steering::default() }
        } else {
            approach(hero)
        }
    }

    fn holds_fire(&self, hero: &HeroView) -> bool {
        hero.is_robbed
    }

    fn evasion(&self) -> Evasion {
        Evasion::Flees
    }
}
