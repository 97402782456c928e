//! The shockwave of a chord: a ring that rolls outward, and grows with the number that was struck.

use bevy::{prelude::*, time::Stopwatch};
use serde::{Deserialize, Serialize};

use crate::{
    content::inflicts::Inflicts,
    game::{
        core::{
            rules::{ActiveConfig, ActiveContent},
            schedule::TICK,
            space::{self, TILE},
        },
        sim::{
            actors::ActorId,
            combat::{
                conditions::Conditions,
                health::{Health, Hit, HitSource},
            },
            monsters::Monster,
            physics::Body,
            terrain::{ground::Ground, hedges::ShakeHedges},
        },
    },
};

const TILES_A_SECOND: f32 = 11.0;
/// A shockwave reaches this many tiles, and one more for each point of its number.
const LEAST_TILES: f32 = 2.0;
const PUSH: f32 = 3.0;
const STUN_SECONDS: f32 = 0.7;
/// A boss loses this much health for each point of the number, and no share of its own.
const DAMAGE_TO_A_BOSS: u32 = 4;

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct Shockwave {
    pub(crate) at: Vec2,
    pub(crate) number: u8,
    age: Stopwatch,
    struck: Vec<ActorId>,
}

impl Shockwave {
    pub(super) fn new(at: Vec2, number: u8) -> Self {
        Self { at, number, age: default(), struck: Vec::new() }
    }

    /// The radius at which the shockwave of a number ends, in world units.
    pub(crate) fn reach(number: u8) -> f32 {
        (LEAST_TILES + f32::from(number)) * TILE
    }

    /// Its radius now, in world units.
    pub(crate) fn radius(&self) -> f32 {
        (self.age.elapsed_secs() * TILES_A_SECOND * TILE).min(Self::reach(self.number))
    }
}

pub(crate) fn roll_shockwaves(
    mut commands: Commands,
    config: Res<ActiveConfig>,
    content: Res<ActiveContent>,
    ground: Res<Ground>,
    mut waves: Query<(&ActorId, Entity, &mut Shockwave)>,
    mut monsters: Query<(&ActorId, Entity, &Monster, &Body, &Health, &mut Conditions)>,
    mut hits: MessageWriter<Hit>,
) {
    for (_, entity, mut wave) in waves.iter_mut().sort::<&ActorId>() {
        wave.age.tick(TICK);
        let (from, radius, number) = (wave.at, wave.radius(), wave.number);
        commands.trigger(ShakeHedges { at: from, reach: radius });
        for (&id, target, monster, body, health, mut conditions) in
            monsters.iter_mut().sort::<&ActorId>()
        {
            let is_reached = body.at.distance(from) <= radius + body.radius
                && !wave.struck.contains(&id)
                && space::is_clear(&ground.shots, from, body.at);
            if !is_reached {
                continue;
            }
            wave.struck.push(id);
            let damage = if content.monsters[&monster.species.id].is_boss {
                DAMAGE_TO_A_BOSS * u32::from(number)
            } else {
                conditions.stun(STUN_SECONDS);
                (config.boards.shockwave * f64::from(number) * f64::from(health.full)).ceil() as u32
            };
            let inflicts = Inflicts { push: PUSH, ..Inflicts::NOTHING };
            hits.write(Hit { inflicts, ..Hit::new(HitSource::Shockwave, target, damage, from) });
        }
        if radius >= Shockwave::reach(number) {
            commands.entity(entity).despawn();
        }
    }
}
