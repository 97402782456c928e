//! Monsters notice the hero, hunt, and choose their attacks, each as its species says.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Velocity;

use super::{
    attacks::{Attacker, Swing},
    footing::{Footing, is_hidden},
    ground::Ground,
    health::Defence,
    hero::Hero,
    monsters::{Monster, Mood},
    physics::Body,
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
    levels::{
        grid::{Area, Distances, Pos},
        terrain::Traits,
    },
};

const STARTLED_SECONDS: f32 = 0.35;
/// Tiles from the hero within which monsters can follow. Beyond it they lose interest and rest.
const SCENT_RADIUS: i32 = 14;

/// The effort of reaching the hero from each tile near by, on foot and in flight. Each is measured
/// only when a monster asks.
#[derive(Default)]
pub(super) struct Scent([Option<(Pos, Distances)>; 2]);

impl Scent {
    fn round(&mut self, hero: Pos, ground: &Ground, flies: bool) -> &Distances {
        let cost =
            |pos| if flies { ground.shots.is_floor(pos).then_some(1) } else { ground.cost(pos) };
        let known = &mut self.0[usize::from(flies)];
        known.take_if(|(from, _)| *from != hero);
        &known
            .get_or_insert_with(|| {
                (hero, Distances::cheapest(Area::around(hero, SCENT_RADIUS), hero, cost))
            })
            .1
    }
}

/// Each decides alone, so their order does not matter.
pub(super) fn drive_monsters(
    content: Res<ActiveContent>,
    ground: Res<Ground>,
    sight: Res<Sight>,
    hero_parts: Single<(&Body, &Footing, &Attacker, &Defence), (With<Hero>, Without<Monster>)>,
    mut monsters: Query<(&mut Monster, &Body, &Defence, &mut Attacker, &mut Velocity)>,
    mut cues: MessageWriter<Cue>,
    mut scent: Local<Scent>,
) {
    if ground.is_changed() {
        *scent = default();
    }
    let (hero, footing, ..) = *hero_parts;
    // Over a pit the hero leaves no scent.
    let quarry = Some(space::tile_at(hero.at))
        .filter(|&tile| ground.walk.is_floor(tile))
        .unwrap_or(footing.last_safe);
    for (mut monster, &Body { at, radius, .. }, defence, mut attacker, mut velocity) in
        &mut monsters
    {
        let (monster, tile) = (&mut *monster, space::tile_at(at));
        let is_just_hit = defence.was_hit_within(2.0 * TICK.as_secs_f32());
        let species = &content.monsters[&monster.species];
        // Sight is symmetric, so a monster on a tile that the hero sees can see the hero.
        let sees_hero = sight.sees(tile) && !is_hidden(&ground, *hero_parts, at);
        let mut walk = Vec2::ZERO;
        match &mut monster.mood {
            Mood::Unaware if is_just_hit => {
                attacker.stagger();
                monster.mood = Mood::Hunting(default());
            }

            Mood::Unaware if at.distance(hero.at) <= species.notices_within * TILE && sees_hero => {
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
                let scent = scent.round(quarry, &ground, species.flies);
                let (open, pace) = if species.flies {
                    (&ground.shots, 1.0)
                } else {
                    (&ground.safe, ground.pace(at))
                };
                let bearing = Bearing {
                    tiles: at.distance(hero.at) / TILE,
                    is_in_sight: sees_hero && space::is_clear(&ground.shots, at, hero.at),
                    is_open: space::is_passable(open, at, hero.at, hero.radius - 0.5),
                    is_across_hazard: !space::is_clear(
                        open,
                        at,
                        hero.at.move_towards(at, hero.radius + radius),
                    ),
                    seconds_hunting: clock.tick(TICK).elapsed_secs(),
                };
                let facing = (hero.at - at).normalize_or(monster.facing);
                monster.facing = facing;
                if scent.at(tile).is_none() && !bearing.is_in_sight {
                    monster.mood = Mood::Unaware;
                } else if let Some(tactic) = species.choose_attack(&bearing, monster.attacks_made) {
                    attacker.swing = Some(wind_up(species, tactic, facing));
                    monster.attacks_made += 1;
                    cues.write(Cue(Happening::Warn, at));
                } else {
                    // Across a chasm it can only stand and shoot.
                    let goal = if scent.at(tile).is_some() { hero.at } else { at };
                    let along =
                        (scent.downhill(tile).map_or(goal, space::centre) - at).normalize_or_zero();
                    let Steering { toward, sideways, onward } = species.steer(&bearing);
                    let heading = (facing * toward + facing.perp() * sideways + along * onward)
                        .normalize_or(along * onward);
                    // Only the way to the hero may cross spikes, and only if no other way is near.
                    let is_harmless =
                        |point| species.flies || !ground.under(point).has(Traits::HURTS);
                    let strays = is_harmless(at) && !is_harmless(at + heading * radius);
                    let heading = if strays { along * onward } else { heading };
                    walk =
                        slip_round_corners(open, at, radius, heading * pace * species.speed * TILE);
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
