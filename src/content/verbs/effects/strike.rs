//! Makes an attack from where the hero stands.

use std::sync::Arc;

use super::{Effect, Wearer};
use crate::content::{attack::Attack, reader::Reader};

struct Strike {
    attack: Attack,
    damage: u32,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    let damage = keys.whole("damage", 1..=100, None) as u32;
    let attack = keys.section("attack", |keys| {
        let attack = Attack::read(keys);
        if attack.rush().is_some() {
            keys.refuse(
                "verb",
                "a relic cannot move the hero",
                "use verb = \"sweep\" or \"shoot\"",
            );
        }
        attack
    });
    Arc::new(Strike { attack: attack.unwrap_or_default(), damage })
}

impl Effect for Strike {
    fn words(&self) -> String {
        format!("strike for {} damage", self.damage)
    }

    fn fire(&self, hero: &mut dyn Wearer) {
        hero.strike(&self.attack, self.damage);
    }
}
