//! Lightning leaps from where the trigger happened to the nearest monster, and on from that.

use std::sync::Arc;

use super::{Effect, Wearer, counted};
use crate::content::{inflicts::Inflicts, reader::Reader};

struct Lightning {
    monsters: u32,
    tiles: f32,
    damage: u32,
    inflicts: Inflicts,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    Arc::new(Lightning {
        monsters: keys.whole("monsters", 1..=12, None) as u32,
        tiles: keys.number("leap", 1.0..=8.0, Some(4.0)),
        damage: keys.whole("damage", 1..=100, None) as u32,
        inflicts: Inflicts::read(keys, 0.0),
    })
}

impl Effect for Lightning {
    fn words(&self) -> String {
        format!(
            "arc through {} for {}",
            counted(self.monsters, "monster"),
            self.inflicts.words(self.damage)
        )
    }

    fn fire(&self, hero: &mut dyn Wearer) -> bool {
        hero.arc(self.monsters, self.tiles, self.damage, self.inflicts)
    }
}
