//! Follows a hero who faces away, and is stone for as long as it is watched.

use std::sync::Arc;

use super::{Bearing, Evasion, Movement, Stance, Steering, approach};
use crate::content::reader::Reader;

struct Creep;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Movement> {
    Arc::new(Creep)
}

impl Movement for Creep {
    fn steer(&self, hero: &Bearing) -> Steering {
        if hero.is_watching { Steering::default() } else { approach(hero) }
    }

    fn holds_fire(&self, hero: &Bearing) -> bool {
        hero.is_watching
    }

    fn stance(&self, hero: &Bearing) -> Stance {
        if hero.is_watching { Stance::Stone } else { Stance::Open }
    }

    fn closes_in(&self) -> bool {
        true
    }

    fn evasion(&self) -> Evasion {
        Evasion::TurnsToStone
    }
}
