//! Changes the hero's numbers for some seconds or for as long as the relic is held. A negative amount is a price.

use super::{Boosts, Effect, EffectAction};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
    let boosts = Boosts {
        hearts: keys.whole("hearts", -30..=30, Some(0)),
        damage: keys.whole("damage", -100..=100, Some(0)),
        reach: keys.number("reach", -4.0..=4.0, Some(0.0)),
        walk_rate: keys.number("walk_rate", -0.5..=4.0, Some(0.0)),
        swing_rate: keys.number("swing_rate", -0.5..=4.0, Some(0.0)),
        dash_rate: keys.number("dash_rate", -0.5..=4.0, Some(0.0)),
        push: keys.number("push", 0.0..=4.0, Some(0.0)),
        flags: keys.whole("flags", 0..=5, Some(0)),
        blast: keys.number("blast", 0.0..=3.0, Some(0.0)),
        shockwave: keys.whole("shockwave", 0..=4, Some(0)),
    };
    let seconds = keys.number("seconds", 0.0..=60.0, Some(0.0));
    if boosts.hearts != 0 && seconds > 0.0 {
        keys.refuse("hearts", "hearts cannot come and go", "leave out `hearts` or `seconds`");
    }
    if boosts == Boosts::default() {
        keys.refuse("verb", "it raises nothing", "add an amount, such as hearts = 1");
    }
    let surge = (seconds > 0.0).then_some(EffectAction::StartSurge { seconds });
    Effect { actions: Vec::from_iter(surge), boosts: Some(boosts), rule: None }
}
