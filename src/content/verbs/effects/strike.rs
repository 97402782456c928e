//! Makes an attack from where the hero stands, or from where the trigger happened.

use super::{Effect, EffectAction};
use crate::content::{attack::Attack, reader::Reader};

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
    if attack.as_ref().is_some_and(|attack| attack.inflicts.words(damage).is_none()) {
        keys.refuse(
            "damage",
            "the strike does nothing",
            "give it damage, or its attack a key such as burn_seconds",
        );
    }
    let (attack, from) = (attack.unwrap_or_default(), keys.choice("from", "hero"));
    Effect::triggered([EffectAction::Strike { attack, damage, from }])
}
