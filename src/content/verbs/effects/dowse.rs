//! Flags a mine of the mined room that the hero is in, and so arms it.

use std::sync::Arc;

use super::{Effect, Wearer};
use crate::content::reader::Reader;

struct Dowse;

pub(super) fn read(_: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(Dowse)
}

impl Effect for Dowse {
    fn words(&self) -> String {
        "flag the nearest mine of a mined room".to_owned()
    }

    fn fire(&self, hero: &mut dyn Wearer) -> bool {
        hero.dowse()
    }
}
