//! What a hit does to the hero.

use super::{HitContext, VictimItem};
use crate::{
    content::{trigger::Trigger, verbs::effects::Rule},
    game::{
        core::{cues::CueKind, level::Verdict, notices::Notice},
        sim::{
            combat::health::{HeartsLost, Hit, HitSource},
            hero::inventory::Inventory,
            items::relics::{TriggerEvent, announce},
        },
    },
    levels::id::Id,
};

/// Applies a hit to the hero. Returns the coins that the hit stole.
pub(super) fn take(
    hit: &Hit,
    hero: &mut VictimItem,
    class: &Id,
    inventory: &mut Inventory,
    after: &mut HitContext,
) -> u32 {
    let at = hero.body.at;
    let is_underfoot = matches!(hit.source, HitSource::Spikes | HitSource::Fire);
    if is_underfoot && let Some(perk) = inventory.perk_with(class, &after.content, Rule::SureFeet) {
        announce(&mut after.commands, &perk, inventory);
        return 0;
    }
    hero.defence.take_blow(hit, at);
    if hit.damage > 0
        && hit.source.can_be_warded_off()
        && is_warded(hit, hero, class, inventory, after)
    {
        return 0;
    }
    let (hearts, stolen) =
        (hit.damage.min(hero.health.left()), hit.inflicts.steals.min(inventory.coins));
    hero.health.wounds += hearts;
    hero.conditions.slow(hit.inflicts.slow_seconds);
    inventory.coins -= stolen;
    after.commands.write_message(HeartsLost { to: hit.source.id(), hearts });
    after.cue(CueKind::Hurt, at);
    if stolen > 0 {
        after.cue(CueKind::Steal, at);
        after.notices.tell(Notice::CoinsStolen { coins: stolen });
    }
    if hero.health.left() == 0 && !revive(hero, class, inventory, after) {
        (*after.verdict, after.stats.killer) = (Verdict::Died, Some(hit.source.id()));
        after.cue(CueKind::Lose, at);
    } else if hearts > 0 {
        after.commands.trigger(TriggerEvent::for_hero(Trigger::Hurt, *hero.id));
    }
    stolen
}

/// Spends a ward or a ransom in place of hearts. Returns whether there was one to spend.
fn is_warded(
    hit: &Hit,
    hero: &mut VictimItem,
    class: &Id,
    inventory: &mut Inventory,
    after: &mut HitContext,
) -> bool {
    let price =
        |rule| if let Rule::Ransom { coins } = rule { Some(coins * hit.damage) } else { None };
    if hero.defence.wards > 0 {
        hero.defence.wards -= 1;
        after.cue(CueKind::Ward, hero.body.at);
    } else if let Some((perk, price)) =
        inventory.rule(class, &after.content, price).filter(|&(_, price)| price <= inventory.coins)
    {
        inventory.coins -= price;
        after.cue(CueKind::Steal, hero.body.at);
        announce(&mut after.commands, &perk, inventory);
    } else {
        return false;
    }
    true
}

fn revive(
    hero: &mut VictimItem,
    class: &Id,
    inventory: &mut Inventory,
    after: &mut HitContext,
) -> bool {
    let hearts = |rule| if let Rule::Revive { hearts } = rule { Some(hearts) } else { None };
    let Some((perk, hearts)) = inventory.rule(class, &after.content, hearts) else { return false };
    hero.health.heal(hearts);
    inventory.state_mut(&perk).is_spent = true;
    after.cue(CueKind::Revive, hero.body.at);
    announce(&mut after.commands, &perk, inventory);
    true
}
