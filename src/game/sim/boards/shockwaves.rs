//! The shockwave of a chord: a ring that rolls outward, and grows with the number that was struck.

use bevy::{prelude::*, time::Stopwatch};
use serde::{Deserialize, Serialize};

use crate::{
    content::{inflicts::Inflicts, trigger::Trigger, verbs::effects::Rule},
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
            hero::perks::SharedPerks,
            items::relics::{ChainDepth, TriggerEvent},
            monsters::Monster,
            physics::Body,
            terrain::{ground::Ground, hedges::ShakeHedges},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send_shockwave);
}

const LARGEST_NUMBER: i32 = 8;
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
    chain_depth: ChainDepth,
    /// Whether it will roll out once more when it has ended.
    will_echo: bool,
}

/// A chord or a perk sends out the shockwave of a number.
#[derive(Event)]
pub(crate) struct SendShockwave {
    pub(crate) at: Vec2,
    pub(crate) number: u8,
    pub(crate) chain_depth: ChainDepth,
}

fn send_shockwave(sent: On<SendShockwave>, mut commands: Commands, perks: SharedPerks) {
    let SendShockwave { at, number, chain_depth } = *sent;
    let (number, will_echo) = (Shockwave::raised(number, &perks), perks.has(Rule::Echo));
    commands.spawn(Shockwave {
        at,
        number,
        age: default(),
        struck: Vec::new(),
        chain_depth,
        will_echo,
    });
    let event = TriggerEvent::at(Trigger::Chord, at);
    commands.trigger(TriggerEvent { number: Some(number), chain_depth, ..event });
}

impl Shockwave {
    /// A number with what the perks add to it.
    pub(crate) fn raised(number: u8, perks: &SharedPerks) -> u8 {
        (i32::from(number) + perks.boosts().shockwave).min(LARGEST_NUMBER) as u8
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
            let hit = Hit::new(HitSource::Shockwave, target, damage, from);
            hits.write(Hit { inflicts, chain_depth: wave.chain_depth, ..hit });
        }
        if radius >= Shockwave::reach(number) {
            commands.entity(entity).despawn();
            if wave.will_echo {
                let chain_depth = ChainDepth::FIRST_ANSWER;
                commands.spawn(Shockwave {
                    age: default(),
                    struck: Vec::new(),
                    chain_depth,
                    will_echo: false,
                    ..*wave
                });
            }
        }
    }
}
