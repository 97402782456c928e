//! Monsters notice the hero, hunt, and choose their attacks, each as its species says.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Velocity;

use super::{
    attacks::{Attacker, Swing},
    health::Defence,
    hero::Hero,
    monsters::{Monster, Mood},
    physics::{Body, Passable},
    sight::Sight,
    steering::slip_round_corners,
};
use crate::{
    content::{
        monster::{Species, Tactic},
        verbs::moves::{Bearing, Steering},
    },
    game::core::{
        cues::{Cue, Happening},
        rules::ActiveContent,
        schedule::TICK,
        space::{self, TILE},
    },
    levels::grid::{Distances, Pos},
};

/// World units within which a monster in sight notices the hero.
const NOTICE_RANGE: f32 = 7.5 * TILE;
const STARTLED_SECONDS: f32 = 0.35;
/// Tiles from the hero within which monsters can follow. Beyond it they lose interest and rest.
const SCENT_RADIUS: i32 = 14;

/// Steps to the hero from each tile near by. It is measured only when a monster asks.
#[derive(Default)]
pub(super) struct Scent(Option<(Pos, Distances)>);

impl Scent {
    fn round(&mut self, hero: Pos, passable: &Passable) -> &Distances {
        self.0.take_if(|(from, _)| *from != hero);
        &self.0.get_or_insert_with(|| (hero, Distances::nearby(passable, hero, SCENT_RADIUS))).1
    }
}

/// Each decides alone, so their order does not matter.
pub(super) fn drive_monsters(
    content: Res<ActiveContent>,
    passable: Res<Passable>,
    sight: Res<Sight>,
    hero: Single<&Body, With<Hero>>,
    mut monsters: Query<(&mut Monster, &Body, &Defence, &mut Attacker, &mut Velocity)>,
    mut cues: MessageWriter<Cue>,
    mut scent: Local<Scent>,
) {
    scent.0.take_if(|_| passable.is_changed());
    for (mut monster, &Body { at, radius, .. }, defence, mut attacker, mut velocity) in
        &mut monsters
    {
        let (monster, tile) = (&mut *monster, space::tile_at(at));
        let is_just_hit = defence.was_hit_within(2.0 * TICK.as_secs_f32());
        let mut walk = Vec2::ZERO;
        match &mut monster.mood {
            Mood::Unaware if is_just_hit => {
                attacker.stagger();
                monster.mood = Mood::Hunting(default());
            }
            // Sight is symmetric, so a monster that the hero sees can see the hero.
            Mood::Unaware if at.distance(hero.at) <= NOTICE_RANGE && sight.sees(tile) => {
                monster.mood =
                    Mood::Startled(Timer::from_seconds(STARTLED_SECONDS, TimerMode::Once));
            }
            Mood::Unaware => {}
            Mood::Startled(timer) => {
                if timer.tick(TICK).is_finished() {
                    monster.mood = Mood::Hunting(default());
                }
            }
            Mood::Hunting(clock) if !attacker.is_ready() => clock.reset(),
            Mood::Hunting(clock) => {
                let (species, scent) = (
                    &content.monsters[&monster.species],
                    scent.round(space::tile_at(hero.at), &passable),
                );
                let bearing = Bearing {
                    tiles: at.distance(hero.at) / TILE,
                    is_in_sight: sight.sees(tile) && space::is_clear(&passable, at, hero.at),
                    is_open: space::is_passable(&passable, at, hero.at, hero.radius - 0.5),
                    seconds_hunting: clock.tick(TICK).elapsed_secs(),
                };
                let facing = (hero.at - at).normalize_or(monster.facing);
                monster.facing = facing;
                if scent.at(tile).is_none() {
                    monster.mood = Mood::Unaware;
                } else if let Some(tactic) = species.choose_attack(&bearing, monster.attacks_made) {
                    attacker.swing = Some(wind_up(species, tactic, facing));
                    monster.attacks_made += 1;
                    cues.write(Cue(Happening::Warn, at));
                } else {
                    let along = (scent.downhill(tile).map_or(hero.at, space::centre) - at)
                        .normalize_or_zero();
                    let Steering { toward, sideways, onward } = species.steer(&bearing);
                    let heading = (facing * toward + facing.perp() * sideways + along * onward)
                        .normalize_or(along * onward);
                    walk =
                        slip_round_corners(&passable, at, radius, heading * species.speed * TILE);
                }
            }
        }
        // Left alone, a body at rest can sleep.
        velocity.set_if_neq(Velocity::linear(walk + defence.recoil()));
    }
}

fn wind_up(species: &Species, tactic: &Tactic, aim: Vec2) -> Swing {
    let damage = (species.damage as f32 * tactic.damage_share).ceil() as u32;
    Swing::announced(
        tactic.attack.clone(),
        aim,
        damage,
        species.windup_seconds,
        tactic.recovery_seconds,
    )
}
