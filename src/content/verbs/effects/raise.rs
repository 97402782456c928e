//! Changes the hero's numbers for some seconds or for as long as the relic is held. A negative amount is a price.

use super::{Boosts, Effect, EffectAction};
use crate::content::{
    phrase::{Phrase, phrase},
    reader::Reader,
};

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
        (
            phrase!("effect-surge", boosts = words(boosts), seconds),
            vec![EffectAction::StartSurge { seconds }],
        )
    } else {
        (words(boosts), Vec::new())
    };
    Effect { words, actions, boosts: Some(boosts), rule: None }
}

fn words(Boosts { hearts, damage, reach, walk_rate, swing_rate, dash_rate }: Boosts) -> Phrase {
    let sign = |is_gain| if is_gain { "+" } else { "-" };
    let change = |rate: f32| if rate > 0.0 { "more" } else { "less" };
    let percent = |rate: f32| (100.0 * rate.abs()).round_ties_even();
    let parts = [
        (hearts != 0)
            .then(|| phrase!("boost-hearts", sign = sign(hearts > 0), amount = hearts.abs())),
        (damage != 0)
            .then(|| phrase!("boost-damage", sign = sign(damage > 0), amount = damage.abs())),
        (reach != 0.0)
            .then(|| phrase!("boost-reach", sign = sign(reach > 0.0), amount = reach.abs())),
        (walk_rate != 0.0).then(|| {
            phrase!("boost-walk", change = change(walk_rate), percent = percent(walk_rate))
        }),
        (swing_rate != 0.0).then(|| {
            phrase!("boost-swing", change = change(swing_rate), percent = percent(swing_rate))
        }),
        (dash_rate != 0.0).then(|| {
            phrase!("boost-dash", change = change(dash_rate), percent = percent(dash_rate))
        }),
    ];
    Phrase::list(parts.into_iter().flatten())
}
