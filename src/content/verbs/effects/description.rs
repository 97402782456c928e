//! Describes an effect to the player. The description is made from the effect's own actions and
//! numbers, so it cannot lie, and a new verb needs no message of its own.

use super::{Boosts, Effect, EffectAction, Origin, PatchLine, Rule};
use crate::content::{
    attack::{Attack, Shape, Travel},
    inflicts::Inflicts,
    phrase::{Phrase, phrase},
};

impl Effect {
    /// Says what the effect does, as in `heal 1 heart and gain 2 coins`.
    pub(crate) fn words(&self) -> Phrase {
        let boosts = self.boosts.unwrap_or_default();
        let actions = self.actions.iter().map(|action| describe_action(action, boosts));
        let lasting_boosts = self.boosts.filter(|_| self.lasts()).map(describe_boosts);
        let clauses = actions.chain(lasting_boosts).chain(self.rule.map(describe_rule));
        clauses.reduce(|first, second| phrase!("effect-both", first, second)).unwrap_or_default()
    }
}

/// `boosts` are those of the effect, which count during a surge.
fn describe_action(action: &EffectAction, boosts: Boosts) -> Phrase {
    let harm = |inflicts: Inflicts, damage| inflicts.words(damage).unwrap_or_default();
    match *action {
        EffectAction::Heal { hearts } => phrase!("effect-heal", hearts),
        EffectAction::GiveCoins { coins } => phrase!("effect-pay", coins),
        EffectAction::GiveWard { most } => phrase!("effect-ward", most),
        EffectAction::RefreshDash => phrase!("effect-refresh"),
        EffectAction::StartSurge { seconds } => {
            phrase!("effect-surge", boosts = describe_boosts(boosts), seconds)
        }
        EffectAction::Strike { ref attack, damage, .. } => describe_strike(attack, damage),
        EffectAction::HitTarget { damage, inflicts } => {
            phrase!("effect-afflict", harm = harm(inflicts, damage))
        }
        EffectAction::HitChain { monsters, damage, inflicts, .. } => {
            phrase!("effect-arc", monsters, harm = harm(inflicts, damage))
        }
        EffectAction::LayPatches(patches) => describe_patches(patches),
        EffectAction::FlagNearestMine => phrase!("effect-dowse"),
        EffectAction::OpenSquares { count } => phrase!("effect-reveal", count),
        EffectAction::Detonate => phrase!("effect-detonate"),
        EffectAction::Shockwave { number, .. } => phrase!("effect-shockwave", number),
        EffectAction::Survey { seconds, flags } => phrase!("effect-survey", seconds, flags),
        EffectAction::GrowHedges { shape, from, seconds, .. } => {
            phrase!("effect-grow", shape = <&str>::from(shape), from = <&str>::from(from), seconds)
        }
        EffectAction::Quake { tiles } => phrase!("effect-quake", tiles),
        EffectAction::Pull { tiles } => phrase!("effect-pull", tiles),
        EffectAction::Charge { ref attack, damage } => {
            phrase!("effect-charge", tiles = attack.reach(), harm = harm(attack.inflicts, damage))
        }
        EffectAction::Swap => phrase!("effect-swap"),
        EffectAction::Recharge { seconds } => phrase!("effect-recharge", seconds),
    }
}

fn describe_rule(rule: Rule) -> Phrase {
    match rule {
        Rule::Parry { damage } => phrase!("effect-parry", damage),
        Rule::Ransom { coins } => phrase!("effect-ransom", coins),
        Rule::Revive { hearts } => phrase!("effect-revive", hearts),
        Rule::SureFeet => phrase!("effect-sure-feet"),
        Rule::Blink => phrase!("effect-blink"),
        Rule::Echo => phrase!("effect-echo"),
        Rule::Wealth { coins, most } => phrase!("effect-wealth", coins, most),
        Rule::Breach { by, share } => {
            let percent = (1000.0 * share).round() / 10.0;
            phrase!("effect-breach", by = <&str>::from(by), percent)
        }
    }
}

fn describe_strike(attack: &Attack, damage: u32) -> Phrase {
    let (count, reach) = (attack.blows.len(), attack.reach());
    let harm = attack.inflicts.words(damage).unwrap_or_default();
    match attack.blows.first().map(|blow| (blow.travel, blow.shape)) {
        Some((Travel::Bolt { .. }, _)) => phrase!("effect-shoot", count, harm),
        Some((Travel::Lob { .. }, _)) => phrase!("effect-lob", count, harm),
        Some((_, Shape::Fan { degrees: 360.0.., .. })) => {
            phrase!("effect-strike-around", reach, harm)
        }
        _ => phrase!("effect-strike-ahead", reach, harm),
    }
}

fn describe_patches(PatchLine { kind, from, radius, length, seconds }: PatchLine) -> Phrase {
    let patch = <&str>::from(kind);
    if length > 0 {
        phrase!("effect-lay-trail", patch, seconds)
    } else if radius < 1.0 && from == Origin::Between {
        phrase!("effect-throw", patch)
    } else if radius >= 1.0 {
        phrase!("effect-lay-pool", patch, seconds)
    } else {
        phrase!("effect-lay", patch, seconds)
    }
}

fn describe_boosts(boosts: Boosts) -> Phrase {
    let Boosts { hearts, damage, reach, walk_rate, swing_rate, dash_rate, .. } = boosts;
    let change = |is_gain| if is_gain { "more" } else { "less" };
    let percent = |rate: f32| (100.0 * rate.abs()).round_ties_even();
    let parts = [
        (hearts != 0)
            .then(|| phrase!("boost-hearts", change = change(hearts > 0), amount = hearts.abs())),
        (damage != 0)
            .then(|| phrase!("boost-damage", change = change(damage > 0), amount = damage.abs())),
        (reach != 0.0)
            .then(|| phrase!("boost-reach", change = change(reach > 0.0), amount = reach.abs())),
        (walk_rate != 0.0).then(|| {
            phrase!("boost-walk", change = change(walk_rate > 0.0), percent = percent(walk_rate))
        }),
        (swing_rate != 0.0).then(|| {
            phrase!("boost-swing", change = change(swing_rate > 0.0), percent = percent(swing_rate))
        }),
        (dash_rate != 0.0).then(|| {
            phrase!("boost-dash", change = change(dash_rate > 0.0), percent = percent(dash_rate))
        }),
        (boosts.push > 0.0).then(|| phrase!("boost-push")),
        (boosts.flags > 0).then(|| phrase!("boost-flags", amount = boosts.flags)),
        (boosts.blast > 0.0).then(|| phrase!("boost-blast", amount = boosts.blast)),
        (boosts.shockwave > 0).then(|| phrase!("boost-shockwave", amount = boosts.shockwave)),
    ];
    let parts = parts.into_iter().flatten();
    parts.reduce(|first, second| phrase!("list-and", first, second)).unwrap_or_default()
}
