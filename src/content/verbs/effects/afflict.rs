//! Does more to the monster that the trigger was about.

use std::sync::Arc;

use super::{Effect, Wearer};
use crate::content::{inflicts::Inflicts, reader::Reader};

struct Afflict {
    damage: u32,
    inflicts: Inflicts,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    let afflict = Afflict {
        damage: keys.whole("damage", 0..=100, Some(0)) as u32,
        inflicts: Inflicts::read(keys, 0.0),
    };
    if afflict.inflicts.words(afflict.damage).is_empty() {
        keys.refuse("verb", "it does nothing to the monster", "add an amount, such as damage = 1");
    }
    Arc::new(afflict)
}

impl Effect for Afflict {
    fn words(&self) -> String {
        format!("add {}", self.inflicts.words(self.damage))
    }

    fn needs_target(&self) -> bool {
        true
    }

    fn fire(&self, hero: &mut dyn Wearer) -> bool {
        hero.afflict(self.damage, self.inflicts)
    }
}
