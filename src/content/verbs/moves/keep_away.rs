//! Follows the hero, but backs away from one who comes close, for a moment before it attacks.

use std::sync::Arc;

use super::{Evasion, HeroView, Movement, Steering, approach};
use crate::content::reader::Reader;

struct KeepAway {
    tiles: f32,
    patience_seconds: f32,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Movement> {
    Arc::new(KeepAway {
        tiles: keys.number("distance", 1.0..=8.0, Some(3.0)),
        patience_seconds: keys.number("patience_seconds", 0.0..=5.0, Some(0.6)),
    })
}

impl Movement for KeepAway {
    fn steer(&self, hero: &HeroView) -> Steering {
        if hero.is_in_sight && hero.tiles < self.tiles {
            Steering { toward: -1.0, ..Steering::default() }
        } else {
            approach(hero)
        }
    }

    fn holds_fire(&self, hero: &HeroView) -> bool {
        hero.tiles < self.tiles && hero.seconds_hunting <= self.patience_seconds
    }

    fn evasion(&self) -> Evasion {
        Evasion::KeepsDistance
    }
}
