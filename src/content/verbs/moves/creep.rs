//! Follows a hero who faces away, and is stone for as long as it is watched.

use std::sync::Arc;

use super::{Evasion, HeroView, Movement, Stance, Steering, approach};
use crate::content::reader::Reader;

struct Creep;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Movement> {
    Arc::new(Creep)
}

impl Movement for Creep {
    fn steer(&self, hero: &HeroView) -> Steering {
        if hero.is_watching { Steering::default() } else { approach(hero) }
    }

    fn holds_fire(&self, hero: &HeroView) -> bool {
        hero.is_watching
    }

    fn stance(&self, hero: &HeroView) -> Stance {
        if hero.is_watching { Stance::Stone } else { Stance::Open }
    }

    fn closes_in(&self) -> bool {
        true
    }

    fn evasion(&self) -> Evasion {
        Evasion::TurnsToStone
    }
}
