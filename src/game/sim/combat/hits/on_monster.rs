//! What a hit does to a monster: past its shield, its ward and its armour, in that order.

use bevy::prelude::*;

use super::{HitContext, VictimItem, breaches::Breaches};
use crate::{
    content::{
        boss::WeaknessKind,
        inflicts::Inflicts,
        monster::Species,
        trigger::{Circumstance, Trigger},
        verbs::moves::Stance,
    },
    game::{
        core::cues::CueKind,
        sim::{
            challenges::restless::KillingBlow,
            combat::health::{Hit, HitSource},
            items::relics::TriggerEvent,
            monsters::{Monster, deaths::slay},
            terrain::patches::WaterShocked,
        },
    },
};

/// The health that one heart of damage takes from a monster.
const HEALTH_TO_A_HEART: u32 = 3;
/// Where the monster cannot be led onto a mine, armour stops no more than this, so that every fight can be won.
const MOST_ARMOUR: f32 = 0.85;

pub(super) fn take(
    hit: &Hit,
    victim: &mut VictimItem,
    breaches: &Breaches,
    after: &mut HitContext,
) {
    let Some(monster) = victim.monster.as_deref() else { return };
    let (at, species) = (victim.body.at, after.content.species(&monster.species).into_owned());
    let circumstances = circumstances_of(victim);
    let event = |trigger| TriggerEvent {
        trigger,
        // Only the hero who swung has a weapon's hit to answer.
        hero: hit.by.filter(|_| trigger == Trigger::Hit),
        at: Some(at),
        target: Some((hit.target, circumstances.clone())),
        number: None,
        chain_depth: hit.chain_depth,
    };
    if is_stopped(hit, victim, monster, &species) {
        return after.cue(CueKind::Clang, at);
    }
    victim.defence.take_blow(hit, at);
    if hit.damage > 0 && hit.source.can_be_warded_off() && victim.defence.wards > 0 {
        victim.defence.wards -= 1;
        return after.cue(CueKind::Ward, at);
    }
    let scale = if hit.source.counts_in_hearts() { HEALTH_TO_A_HEART } else { 1 };
    let damage = past_armour(hit, hit.damage.saturating_mul(scale), victim, &species, after);
    let damage =
        damage.saturating_add(if species.is_boss { breached(hit, victim, breaches) } else { 0 });
    victim.health.wounds += damage.min(victim.health.left());
    if victim.defence.flinches && hit.inflicts.push >= Inflicts::FIRM_PUSH {
        victim.attacker.stagger();
    }
    if hit.source == HitSource::Weapon {
        after.commands.trigger(event(Trigger::Hit));
    }
    if !species.quirks.is_fireproof
        && victim.conditions.ignite(hit.inflicts.burn_seconds, hit.chain_depth)
    {
        after.cue(CueKind::Ignite, at);
        after.commands.trigger(event(Trigger::Ignite));
    }
    stun_and_slow(hit, victim, &species, after);
    if hit.inflicts.shock_seconds > 0.0 {
        after.commands.trigger(event(Trigger::Shock));
    }
    if victim.health.left() == 0 {
        let mut kill = event(Trigger::Kill);
        // What the last blow inflicted counts as well.
        kill.target.iter_mut().for_each(|(_, known)| known.extend(circumstances_of(victim)));
        after.stats.slain = after.stats.slain.saturating_add(1);
        let is_mine_kill = hit.source == HitSource::ArmedMine && hit.chain_depth == default();
        after.stats.mine_kills = after.stats.mine_kills.saturating_add(is_mine_kill.into());
        after.stats.bosses = after.stats.bosses.saturating_add(species.is_boss.into());
        let has_fallen = hit.source == HitSource::Pit;
        after.commands.trigger(KillingBlow { monster: hit.target, source: hit.source.clone() });
        after.commands.queue(slay(hit.target, victim.defence.recoil(), has_fallen));
        after.commands.trigger(kill);
    } else if damage > 0 && hit.source != HitSource::Fire {
        after.cue(CueKind::Hit, at);
    }
}

/// The wounds that a hit deals to a boss through a breach. Parts of a wound add up.
fn breached(hit: &Hit, boss: &mut VictimItem, breaches: &Breaches) -> u32 {
    let damage = breaches.damage(hit, *boss.health, &mut boss.conditions);
    boss.monster.as_deref_mut().map_or(0, |monster| {
        let grazes = monster.grazes + damage;
        monster.grazes = grazes.fract();
        grazes as u32
    })
}

fn circumstances_of(victim: &VictimItem) -> Vec<Circumstance> {
    victim.conditions.circumstances(*victim.health, &victim.attacker)
}

/// Whether stone or a shield stops the hit. A shield is lowered to attack, and a heavy blow passes it.
fn is_stopped(hit: &Hit, victim: &VictimItem, monster: &Monster, species: &Species) -> bool {
    let is_blow =
        matches!(hit.source, HitSource::Weapon | HitSource::Relic) && hit.inflicts.push > 0.0;
    let is_shielded = monster.is_shielding(species, &victim.attacker, &victim.conditions)
        && hit.inflicts.push < Inflicts::HEAVY_PUSH
        && monster.shields_from(species, hit.from - victim.body.at);
    is_blow && (is_shielded || monster.stance == Stance::Stone)
}

fn past_armour(
    hit: &Hit,
    damage: u32,
    victim: &mut VictimItem,
    species: &Species,
    after: &mut HitContext,
) -> u32 {
    let (Some(weakness), Some(monster)) = (species.weakness, victim.monster.as_deref_mut()) else {
        return damage;
    };
    let (health, at) = (*victim.health, victim.body.at);
    let share_of_health = |share: f32| (share * health.full as f32).ceil() as u32;
    let opens = monster.is_opened_by(hit, species);
    if let Some(limit) = monster.opening.filter(|_| victim.conditions.is_stunned()) {
        if health.wounds.saturating_add(damage) >= limit {
            victim.conditions.wake();
        }
        return damage.min(limit.saturating_sub(health.wounds));
    }
    if opens {
        (monster.opening, monster.unseen_seconds) =
            (Some(health.wounds + share_of_health(weakness.most_share)), 0.0);
        victim.conditions.stun(weakness.seconds);
        victim.attacker.stagger();
        after.cue(CueKind::Stun, at);
        return share_of_health(weakness.share);
    }
    let has_mines = species.weakness_in(monster.phase) == Some(WeaknessKind::Mine)
        && after.level.is_arena()
        && after.level.rooms()[0].board.is_some()
        && species.can_be_led();
    let armour = if has_mines { weakness.armour } else { weakness.armour.min(MOST_ARMOUR) };
    // Small blows add up, however thick the armour.
    let grazes = monster.grazes + damage.min(health.full) as f32 * (1.0 - armour);
    monster.grazes = grazes.fract();
    if hit.source == HitSource::Weapon {
        after.cue(CueKind::Clang, at);
    }
    grazes as u32
}

fn stun_and_slow(hit: &Hit, victim: &mut VictimItem, species: &Species, after: &mut HitContext) {
    let (Inflicts { shock_seconds, slow_seconds, .. }, at) = (hit.inflicts, victim.body.at);
    if slow_seconds > 0.0 && !victim.conditions.is_slowed() {
        after.cue(CueKind::Freeze, at);
    }
    victim.conditions.slow(slow_seconds);
    if !species.is_boss {
        victim.conditions.hold(hit.inflicts.hold_seconds);
    }
    if shock_seconds == 0.0 {
        return;
    }
    after.cue(CueKind::Zap, at);
    if !species.is_boss && species.weakness.is_none() {
        victim.conditions.stun(shock_seconds);
        victim.attacker.stagger();
    }
    if victim.conditions.is_wet && hit.source != HitSource::Water {
        after.commands.trigger(WaterShocked {
            first: hit.target,
            at,
            seconds: shock_seconds,
            chain_depth: hit.chain_depth,
        });
    }
}
