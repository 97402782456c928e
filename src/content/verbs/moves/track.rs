//! Follows the hero's footprints through a maze, and chases the hero on sight.

use std::sync::Arc;

use super::{HeroView, Movement, Steering, approach};
use crate::content::reader::Reader;

struct Track;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Movement> {
    Arc::new(Track)
}

impl Movement for Track {
    fn steer(&self, hero: &HeroView) -> Steering {
        approach(hero)
    }

    fn follows_footprints(&self) -> bool {
        true
    }

    fn closes_in(&self) -> bool {
        true
    }
}
