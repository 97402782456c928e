//! The hero swings whatever weapon is in hand.

use bevy::prelude::*;

use super::{Hero, abilities::Abilities, intent::Intent, inventory::Inventory, powers::HeroPowers};
use crate::game::{
    core::{
        commands::HeroCommand,
        cues::{Cue, CueKind},
        space,
        space::TILE,
    },
    sim::{
        boards::minefield::MinefieldBoard,
        combat::{
            attacks::{Attacker, Swing},
            health::HitSource,
        },
        monsters::{Monster, foes::Foes},
        physics::Body,
        terrain::ground::Ground,
    },
};

/// Seconds for which a press is remembered while the attack cools down.
const BUFFER_SECONDS: f32 = 0.15;
/// World units beyond its reach from which a foe draws the aim.
const AIM_MARGIN: f32 = 4.0;

pub(crate) fn swing_weapons(
    ground: Res<Ground>,
    board: Option<Res<MinefieldBoard>>,
    powers: HeroPowers,
    mut heroes: Query<
        (&Hero, &Inventory, &Intent, &Body, &mut Abilities, &mut Attacker),
        Without<Monster>,
    >,
    foes: Foes,
    mut cues: MessageWriter<Cue>,
) {
    // In a minefield the same command digs.
    if board.is_some_and(|board| !board.is_cleared()) {
        return;
    }
    for (hero, inventory, intent, body, mut abilities, mut attacker) in &mut heroes {
        let Abilities { attack: ability, dash, .. } = &mut *abilities;
        let powers = powers.of(hero, inventory);
        let second_move = dash.leads_into_attack().then(|| powers.dash_attack()).flatten();
        // The second move comes as the dash ends, so a press during the dash waits for that.
        let waits_for_dash = second_move.is_some() && dash.is_under_way();
        if intent.has(HeroCommand::Attack) || waits_for_dash && ability.buffered_press.is_some() {
            ability.buffered_press = Some(Timer::from_seconds(BUFFER_SECONDS, TimerMode::Once));
        }
        // A lunge that meets a wall ends early, and the wait ends with it.
        if attacker.is_ready() {
            ability.cooldown.finish();
        }
        let is_ready = ability.cooldown.is_ready() || second_move.is_some();
        if !is_ready
            || waits_for_dash
            || attacker.is_charging()
            || !(ability.buffered_press.take().is_some() || intent.holds_attack)
        {
            continue;
        }
        if second_move.is_some() {
            dash.follow_up();
        }
        let (attack, damage) = second_move.unwrap_or_else(|| (powers.attack(), powers.damage));
        // Eight directions are too coarse to aim with, so unless the player aims, a swing turns to the
        // nearest foe in reach.
        let in_reach = foes.apparent(body.at).filter(|foe| {
            foe.is_open()
                && foe.gap(body.at) <= attack.reach() * TILE + AIM_MARGIN
                && space::is_clear(&ground.shots, body.at, foe.body.at)
        });
        let nearest = in_reach
            .map(|foe| foe.body.at - body.at)
            .min_by(|a, b| a.length().total_cmp(&b.length()));
        let aim = intent
            .aim
            .vector()
            .try_normalize()
            .or(nearest.and_then(Vec2::try_normalize))
            .unwrap_or(hero.facing);
        let target = body.at + aim * nearest.map_or(attack.reach() * TILE / 2.0, Vec2::length);
        let swing = Swing::sudden(attack, aim, damage, powers.swing_seconds).by(HitSource::Weapon);
        let swing = Swing { strikes_at: powers.weapon.windup_seconds, target, ..swing };
        ability.cooldown.start(swing.duration());
        attacker.swing = Some(swing);
        cues.write(Cue(CueKind::HeroAttack, body.at));
    }
}
