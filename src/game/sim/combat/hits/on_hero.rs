//! What a hit does to the hero.

use bevy::prelude::*;

use super::{Aftermath, VictimItem};
use crate::{
    content::{
        trigger::Trigger,
        verbs::effects::{Rule, counted},
    },
    game::{
        core::{cues::CueKind, level::Verdict},
        sim::{
            combat::health::{HeartsLost, Hit, HitSource},
            items::relics::{RelicActed, TriggerEvent},
        },
    },
};

/// Returns the coins that it stole.
pub(super) fn take(hit: &Hit, hero: &mut VictimItem, after: &mut Aftermath) -> u32 {
    let at = hero.body.at;
    let is_underfoot = matches!(hit.source, HitSource::Spikes | HitSource::Fire);
    if is_underfoot
        && let Some((relic, ())) = held(after, |rule| (rule == Rule::SureFeet).then_some(()))
    {
        acted(relic, after);
        return 0;
    }
    hero.defence.take_blow(hit, at);
    if hit.damage > 0 && hit.source.can_be_warded_off() && is_warded(hit, hero, after) {
        return 0;
    }
    let (hearts, stolen) =
        (hit.damage.min(hero.health.left()), hit.inflicts.steals.min(after.progress.coins));
    hero.health.wounds += hearts;
    hero.conditions.slow(hit.inflicts.slow_seconds);
    after.progress.coins -= stolen;
    after.commands.write_message(HeartsLost { to: hit.source.id(), hearts });
    after.cue(CueKind::Hurt, at);
    if stolen > 0 {
        after.cue(CueKind::Steal, at);
        after.notices.tell(format!("A thief has {} of yours!", counted(stolen, "coin")));
    }
    if hero.health.left() == 0 && !revive(hero, after) {
        (*after.verdict, after.progress.killer) = (Verdict::Died, Some(hit.source.id()));
        after.cue(CueKind::Lose, at);
    } else if hearts > 0 {
        after.commands.trigger(TriggerEvent::of(Trigger::Hurt));
    }
    stolen
}

/// By a ward, or by coins.
fn is_warded(hit: &Hit, hero: &mut VictimItem, after: &mut Aftermath) -> bool {
    let price =
        |rule| if let Rule::Ransom { coins } = rule { Some(coins * hit.damage) } else { None };
    if hero.defence.wards > 0 {
        hero.defence.wards -= 1;
        after.cue(CueKind::Ward, hero.body.at);
    } else if let Some((relic, price)) =
        held(after, price).filter(|it| it.1 <= after.progress.coins)
    {
        after.progress.coins -= price;
        after.cue(CueKind::Steal, hero.body.at);
        acted(relic, after);
    } else {
        return false;
    }
    true
}

fn revive(hero: &mut VictimItem, after: &mut Aftermath) -> bool {
    let hearts = |rule| if let Rule::Revive { hearts } = rule { Some(hearts) } else { None };
    let Some((relic, hearts)) = held(after, hearts) else { return false };
    hero.health.heal(hearts);
    after.progress.relics[relic].is_spent = true;
    after.cue(CueKind::Revive, hero.body.at);
    acted(relic, after);
    true
}

fn held<T>(after: &Aftermath, pick: impl Fn(Rule) -> Option<T>) -> Option<(usize, T)> {
    after.progress.rule(&after.content, pick)
}

fn acted(relic: usize, after: &mut Aftermath) {
    after.commands.write_message(RelicActed(after.progress.relics[relic].id.clone()));
}
