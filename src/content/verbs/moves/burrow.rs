//! Follows the hero under the floor, where no blow reaches it, and comes up to attack.

use std::sync::Arc;

use super::{Evasion, HeroView, Movement, Stance, Steering, approach};
use crate::content::reader::Reader;

struct Burrow;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Movement> {
    Arc::new(Burrow)
}

impl Movement for Burrow {
    fn steer(&self, hero: &HeroView) -> Steering {
        approach(hero)
    }

    fn stance(&self, _: &HeroView) -> Stance {
        Stance::Underground
    }

    fn closes_in(&self) -> bool {
        true
    }

    fn evasion(&self) -> Evasion {
        Evasion::Burrows
    }
}
