//! Gives coins.

use std::sync::Arc;

use super::{Effect, Wearer, counted};
use crate::content::reader::Reader;

struct Pay(u32);

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(Pay(keys.whole("coins", 1..=1000, None) as u32))
}

impl Effect for Pay {
    fn words(&self) -> String {
        format!("gain {}", counted(self.0, "coin"))
    }

    fn fire(&self, hero: &mut dyn Wearer) -> bool {
        hero.earn(self.0)
    }
}
