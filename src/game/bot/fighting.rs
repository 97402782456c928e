//! How the bot fights: like a careful player, whose reactions take time and sometimes fail.

use std::f32::consts::TAU;

use bevy::{ecs::entity::EntityHashMap, prelude::*};
use rand::RngExt;

use super::Bot;
use crate::game::{
    core::space::{self, TILE},
    sim::{
        bolts::Bolt,
        hero::{self, Hero},
        intent::Intent,
        monsters::{Attack, Monster, Mood, SLAM_RADIUS},
        physics::{Motion, Passable},
        progress::HeroPowers,
    },
};

/// Seconds that it takes to answer a wind-up or a bolt, at best and at worst.
const REACTION: std::ops::Range<f32> = 0.2..0.6;
/// Seconds from a foe's coming into reach until it swings, on average.
const SWING_DELAY: f64 = 0.18;

/// Ground that is about to be hit: everything within `radius` of a line.
struct Threat {
    from: Vec2,
    to: Vec2,
    radius: f32,
}

impl Threat {
    /// World units by which a point is inside it.
    fn depth(&self, point: Vec2) -> f32 {
        let span = self.to - self.from;
        let along = ((point - self.from).dot(span) / span.length_squared().max(f32::EPSILON))
            .clamp(0.0, 1.0);
        (self.radius - point.distance(self.from + span * along)).max(0.0)
    }

    fn of(monster: &Monster, at: Vec2) -> Option<Self> {
        let (Mood::WindingUp(attack) | Mood::Attacking(attack)) = monster.mood else { return None };
        let (seconds, speed) = attack.rush();
        let (length, radius) = match attack {
            Attack::Bite | Attack::Charge => {
                (seconds * speed, monster.radius() + hero::RADIUS + 4.0)
            }
            Attack::Shot | Attack::Volley => (8.0 * TILE, hero::RADIUS + 5.0),
            Attack::Slam => (0.0, SLAM_RADIUS + 4.0),
        };
        Some(Self { from: at, to: at + monster.aim * length, radius })
    }
}

/// Overrides the walk where there is something to hit or to dodge.
pub(super) fn fight(
    (time, passable, powers): (Res<Time>, Res<Passable>, HeroPowers),
    hero: Single<&Motion, With<Hero>>,
    (monsters, bolts): (Query<(Entity, &Monster, &Motion)>, Query<(Entity, &Bolt, &Motion)>),
    mut bot: ResMut<Bot>,
    mut intent: ResMut<Intent>,
    mut seconds_to_notice: Local<EntityHashMap<f32>>,
) {
    let (at, reach) = (hero.at, powers.get().reach);
    let distances = monsters.iter().filter(|(.., other)| {
        at.distance(other.at) < 3.0 * reach && space::is_clear(&passable, at, other.at)
    });
    if let Some(gap) = distances
        .map(|(_, monster, other)| at.distance(other.at) - monster.radius())
        .reduce(f32::min)
    {
        if gap <= reach && bot.dice.random_bool((time.delta_secs_f64() / SWING_DELAY).min(1.0)) {
            intent.strike = true;
        }
        if gap <= 0.8 * reach {
            intent.heading = Vec2::ZERO;
        }
    }

    let by_monsters = monsters
        .iter()
        .filter_map(|(entity, monster, other)| Some((entity, Threat::of(monster, other.at)?)));
    let by_bolts = bolts.iter().map(|(entity, bolt, other)| {
        (
            entity,
            Threat {
                from: other.at,
                to: other.at + bolt.velocity * 0.6,
                radius: hero::RADIUS + 5.0,
            },
        )
    });
    let mut threats: Vec<_> = by_monsters.chain(by_bolts).collect();
    seconds_to_notice.retain(|entity, _| threats.iter().any(|(source, _)| source == entity));
    threats.retain(|&(entity, _)| {
        let seconds =
            seconds_to_notice.entry(entity).or_insert_with(|| bot.dice.random_range(REACTION));
        *seconds -= time.delta_secs();
        *seconds <= 0.0
    });
    let danger = |point: Vec2| threats.iter().map(|(_, threat)| threat.depth(point)).sum::<f32>();
    if danger(at) == 0.0 {
        if danger(at + intent.heading * 4.0) > 0.0 {
            intent.heading = Vec2::ZERO;
        }
        return;
    }
    let headings = (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * TAU / 8.0));
    let open = headings.filter(|&heading| {
        space::is_passable(&passable, at, at + heading * TILE, hero::RADIUS - 1.0)
    });
    match open
        .map(|heading| (danger(at + heading * TILE), heading))
        .min_by(|a, b| a.0.total_cmp(&b.0))
    {
        Some((left, heading)) if left < danger(at) - 2.0 => intent.heading = heading,
        // With no room to step aside, it dashes through at the last moment.
        _ if threats.iter().any(|(source, threat)| {
            threat.from.distance(at) < 2.0 * TILE && is_under_way(*source, &monsters)
        }) =>
        {
            intent.dash = true;
        }
        _ => {}
    }
}

/// Whether a threat is a bolt in flight or an attack past its wind-up.
fn is_under_way(source: Entity, monsters: &Query<(Entity, &Monster, &Motion)>) -> bool {
    monsters.get(source).map_or(true, |(_, monster, _)| matches!(monster.mood, Mood::Attacking(_)))
}
