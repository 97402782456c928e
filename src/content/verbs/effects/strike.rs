//! Makes an attack from where the hero stands, or from where the trigger happened.

use super::{Effect, EffectAction, counted};
use crate::content::{
    attack::{Attack, Shape, Travel},
    reader::Reader,
};

pub(super) fn read(keys: &mut Reader) -> Effect {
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
    let (attack, from) = (attack.unwrap_or_default(), keys.choice("from", "hero"));
Effect::triggered(words(&attack, damage), [EffectAction::Strike { attack, damage, from }])
}

fn words(attack: &Attack, damage: u32) -> String {
let (count, reach) = (attack.blows.len() as u32, attack.reach());
        let deed = match attack.blows.first().map(|blow| (blow.travel, blow.shape)) {
            Some((Travel::Bolt { .. }, _)) => format!("shoot {}", counted(count, "bolt")),
            Some((Travel::Lob { .. }, _)) => format!("drop {}", counted(count, "bomb")),
            Some((_, Shape::Fan { degrees: 360.0.., .. })) => {
                format!("strike all within {reach} tiles")
            }
            _ => format!("strike {reach} tiles ahead"),
        };
        format!("{deed} for {}", attack.inflicts.words(damage))
    }

    