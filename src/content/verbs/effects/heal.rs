//! Gives back lost hearts.

use std::sync::Arc;

use super::{Effect, Wearer, counted};
use crate::content::reader::Reader;

struct Heal(u32);

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(Heal(keys.whole("hearts", 1..=30, None) as u32))
}

impl Effect for Heal {
    fn words(&self) -> String {
        format!("heal {}", counted(self.0, "heart"))
    }

    fn fire(&self, hero: &mut dyn Wearer) -> bool {
        hero.heal(self.0)
    }
}
