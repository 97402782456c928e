//! The hero swings whatever weapon is in hand.

use bevy::prelude::*;

use super::{
    actors::ActorId,
    attacks::{Attacker, Swing},
    board::Board,
    ground::Ground,
    hero::Hero,
    intent::Intent,
    monsters::Monster,
    physics::Body,
    powers::HeroPowers,
};
use crate::game::core::{
    commands::HeroCommand,
    cues::{Cue, Happening},
    schedule::TICK,
    space::{self, TILE},
};

/// Seconds for which a press is remembered while the last swing recovers.
const BUFFER_SECONDS: f32 = 0.15;
/// World units beyond its reach from which a foe draws the aim.
const AIM_MARGIN: f32 = 4.0;

pub(super) fn swing_weapon(
    intent: Res<Intent>,
    ground: Res<Ground>,
    board: Option<Res<Board>>,
    powers: HeroPowers,
    hero: Single<(&mut Hero, &Body, &mut Attacker)>,
    monsters: Query<(&ActorId, &Body), With<Monster>>,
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
    let (attack, powers) = (powers.attack(), powers.get());
    // Eight directions are too coarse to aim with, so a swing turns to the nearest foe in reach.
    let foes = monsters.iter().sort::<&ActorId>().map(|(_, foe)| foe).filter(|foe| {
        body.at.distance(foe.at) <= attack.reach() * TILE + AIM_MARGIN + foe.radius
            && space::is_clear(&ground.shots, body.at, foe.at)
    });
    let nearest = foes.map(|foe| foe.at - body.at).min_by(|a, b| a.length().total_cmp(&b.length()));
    let aim = nearest.and_then(Vec2::try_normalize).unwrap_or(hero.facing);
    attacker.swing = Some(Swing::sudden(attack, aim, powers.damage, powers.swing_seconds));
    cues.write(Cue(Happening::HeroAttack, body.at));
}
