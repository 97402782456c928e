//! Goes round the hero at a distance.

use std::sync::Arc;

use super::{Evasion, HeroView, Movement, Steering, approach};
use crate::content::reader::Reader;

struct Circle {
    tiles: f32,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Movement> {
    Arc::new(Circle { tiles: keys.number("distance", 1.0..=8.0, Some(3.0)) })
}

impl Movement for Circle {
    fn steer(&self, hero: &HeroView) -> Steering {
        if hero.is_open && hero.tiles < self.tiles + 1.0 {
            Steering { toward: (hero.tiles - self.tiles).max(-1.0), sideways: 1.0, onward: 0.0 }
        } else {
            approach(hero)
        }
    }

    fn evasion(&self) -> Evasion {
        Evasion::KeepsDistance
    }
}
