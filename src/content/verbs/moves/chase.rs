//! Follows the hero, round corners too.

use std::sync::Arc;

use super::{HeroView, Movement, Steering, approach};
use crate::content::reader::Reader;

struct Chase;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Movement> {
    Arc::new(Chase)
}

impl Movement for Chase {
    fn steer(&self, hero: &HeroView) -> Steering {
        approach(hero)
    }

    fn closes_in(&self) -> bool {
        true
    }
}
