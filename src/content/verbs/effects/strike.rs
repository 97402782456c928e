//! Makes an attack from where the hero stands, or from where the trigger happened.

use std::sync::Arc;

use super::{Effect, Origin, Wearer, counted};
use crate::content::{
    attack::{Attack, Shape, Travel},
    reader::Reader,
};

struct Strike {
    attack: Attack,
    damage: u32,
    from: Origin,
}

pub(super) fn read(keys: &mut Reader) -> Arc<dyn Effect> {
    let damage = keys.whole("damage", 0..=100, None) as u32;
    let attack = keys.section("attack", |keys| {
        let attack = Attack::read_for_hero(keys);
        if attack.rush().is_some() {
            keys.refuse(
                "verb",
                "a relic cannot move the hero",
                "use verb = \"sweep\" or \"shoot\"",
            );
        }
        attack
    });
    if attack.as_ref().is_some_and(|attack| attack.inflicts.words(damage).is_empty()) {
        keys.refuse(
            "damage",
            "the strike does nothing",
            "give it damage, or its attack a key such as burn_seconds",
        );
    }
    Arc::new(Strike {
        attack: attack.unwrap_or_default(),
        damage,
        from: keys.choice("from", "hero"),
    })
}

impl Effect for Strike {
    fn words(&self) -> String {
        let (count, reach) = (self.attack.blows.len() as u32, self.attack.reach());
        let deed = match self.attack.blows.first().map(|blow| (blow.travel, blow.shape)) {
            Some((Travel::Bolt { .. }, _)) => format!("shoot {}", counted(count, "bolt")),
            Some((Travel::Lob { .. }, _)) => format!("drop {}", counted(count, "bomb")),
            Some((_, Shape::Fan { degrees: 360.0.., .. })) => {
                format!("strike all within {reach} tiles")
            }
            _ => format!("strike {reach} tiles ahead"),
        };
        format!("{deed} for {}", self.attack.inflicts.words(self.damage))
    }

    fn fire(&self, hero: &mut dyn Wearer) -> bool {
        hero.strike(&self.attack, self.damage, self.from)
    }
}
