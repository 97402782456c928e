//! Changes the hero's numbers for some seconds or for as long as the relic is held. A negative amount is a price.

use super::{Boosts, Effect, EffectAction, counted};
use crate::content::reader::Reader;

pub(super) fn read(keys: &mut Reader) -> Effect {
let boosts = Boosts {
        hearts: keys.whole("hearts", -30..=30, Some(0)),
        damage: keys.whole("damage", -100..=100, Some(0)),
        reach: keys.number("reach", -4.0..=4.0, Some(0.0)),
        walk_rate: keys.number("walk_rate", -0.5..=4.0, Some(0.0)),
        swing_rate: keys.number("swing_rate", -0.5..=4.0, Some(0.0)),
        dash_rate: keys.number("dash_rate", -0.5..=4.0, Some(0.0)),
    };
    let seconds = keys.number("seconds", 0.0..=60.0, Some(0.0));
    if boosts.hearts != 0 && seconds > 0.0 {
        keys.refuse("hearts", "hearts cannot come and go", "leave out `hearts` or `seconds`");
    }
    if boosts == Boosts::default() {
        keys.refuse("verb", "it raises nothing", "add an amount, such as hearts = 1");
    }
    let (words, actions) = if seconds > 0.0 {
(format!("{} for {seconds} s", words(boosts)), vec![EffectAction::StartSurge { seconds }])
} else {
(words(boosts), Vec::new())
};
Effect { words, actions, boosts: Some(boosts), rule: None }
}

fn words(Boosts { hearts, damage, reach, walk_rate, swing_rate, dash_rate }: Boosts) -> String {
let rate = |share: f32, deed, more, less| {
            let way = if share > 0.0 { more } else { less };
            (share != 0.0).then(|| format!("{deed} {:.0}% {way}", 100.0 * share.abs()))
        };
        let sign = if hearts > 0 { '+' } else { '-' };
        let parts = [
            (hearts != 0).then(|| format!("{sign}{}", counted(hearts.unsigned_abs(), "heart"))),
            (damage != 0).then(|| format!("{damage:+} damage")),
            (reach != 0.0).then(|| format!("{reach:+} tiles of reach")),
            rate(walk_rate, "walk", "faster", "slower"),
            rate(swing_rate, "swing", "faster", "slower"),
            rate(dash_rate, "dash", "more often", "less often"),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
