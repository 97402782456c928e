//! The hero swings whatever weapon is in hand.

use bevy::prelude::*;

use super::{Hero, intent::Intent, powers::HeroPowers};
use crate::game::{
    core::{
        commands::HeroCommand,
        cues::{Cue, CueKind},
        schedule::TICK,
        space,
        space::TILE,
    },
    sim::{
        boards::minefield::Board,
        combat::{
            attacks::{Attacker, Swing},
            health::HitSource,
        },
        monsters::{Monster, foes::Foes},
        physics::Body,
        terrain::ground::Ground,
    },
};

/// Seconds for which a press is remembered while the last swing recovers.
const BUFFER_SECONDS: f32 = 0.15;
/// World units beyond its reach from which a foe draws the aim.
const AIM_MARGIN: f32 = 4.0;

pub(crate) fn swing_weapon(
    intent: Res<Intent>,
    ground: Res<Ground>,
    board: Option<Res<Board>>,
    powers: HeroPowers,
    hero: Single<(&mut Hero, &Body, &mut Attacker), Without<Monster>>,
    foes: Foes,
    mut cues: MessageWriter<Cue>,
) {
    let (mut hero, body, mut attacker) = hero.into_inner();
    hero.buffered_attack.take_if(|buffer| buffer.tick(TICK).is_finished());
    if board.is_some_and(|board| !board.is_cleared()) {
        return;
    }
    if intent.has(HeroCommand::Attack) {
        hero.buffered_attack = Some(Timer::from_seconds(BUFFER_SECONDS, TimerMode::Once));
    }
    if !attacker.is_ready() || !(hero.buffered_attack.take().is_some() || intent.holds_attack) {
        return;
    }
    let (attack, windup_seconds, powers) =
        (powers.attack(), powers.weapon().windup_seconds, powers.get());
    // Eight directions are too coarse to aim with, so unless the player aims, a swing turns to the nearest foe in reach.
    let in_reach = foes.apparent(body.at).filter(|foe| {
        foe.is_open()
            && foe.gap(body.at) <= attack.reach() * TILE + AIM_MARGIN
            && space::is_clear(&ground.shots, body.at, foe.body.at)
    });
    let nearest =
        in_reach.map(|foe| foe.body.at - body.at).min_by(|a, b| a.length().total_cmp(&b.length()));
    let aim = intent
        .aim
        .vector()
        .try_normalize()
        .or(nearest.and_then(Vec2::try_normalize))
        .unwrap_or(hero.facing);
    let target = body.at + aim * nearest.map_or(attack.reach() * TILE / 2.0, Vec2::length);
    let swing =
        Swing::sudden(attack, aim, powers.damage, powers.swing_seconds).by(HitSource::Weapon);
    attacker.swing = Some(Swing { strikes_at: windup_seconds, target, ..swing });
    cues.write(Cue(CueKind::HeroAttack, body.at));
}
