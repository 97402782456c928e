//! Gives a ward, which takes the next blow in the hero's place.

use std::sync::Arc;

use super::{Effect, Wearer};
use crate::content::reader::Reader;

struct Ward {
    most: u32,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(Ward { most: keys.whole("most", 1..=5, Some(1)) as u32 })
}

impl Effect for Ward {
    fn words(&self) -> String {
        format!("gain a ward against one blow (up to {})", self.most)
    }

    fn fire(&self, hero: &mut dyn Wearer) -> bool {
        hero.ward(self.most)
    }
}
