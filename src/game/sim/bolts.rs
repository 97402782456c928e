//! Bolts fly straight until they meet a wall or the hero.

use bevy::prelude::*;

use super::{
    combat::Blow,
    hero::{self, Hero},
    physics::{Motion, Passable},
};
use crate::game::core::{
    space::{self, TILE},
    states::LevelOwned,
};

/// World units a second.
const SPEED: f32 = 7.0 * TILE;
const RADIUS: f32 = 2.5;

#[derive(Component)]
#[require(LevelOwned, Transform)]
pub(crate) struct Bolt {
    pub(crate) velocity: Vec2,
    hearts: i32,
}

pub(crate) fn bolt(from: Vec2, heading: Vec2, hearts: i32) -> impl Bundle {
    (Bolt { velocity: heading * SPEED, hearts }, Motion::still(from))
}

pub(crate) fn fly_bolts(
    mut commands: Commands,
    (time, passable): (Res<Time>, Res<Passable>),
    hero: Single<(&Hero, &Motion)>,
    mut bolts: Query<(Entity, &Bolt, &mut Motion), Without<Hero>>,
    mut blows: MessageWriter<Blow>,
) {
    let (hero, target) = *hero;
    for (entity, bolt, mut motion) in &mut bolts {
        *motion = Motion { before: motion.at, at: motion.at + bolt.velocity * time.delta_secs() };
        if !space::is_clear(&passable, motion.before, motion.at) {
            commands.entity(entity).despawn();
        } else if motion.at.distance(target.at) <= RADIUS + hero::RADIUS
            && !hero.is_dashing()
            && space::is_clear(&passable, motion.at, target.at)
        {
            blows.write(Blow { hearts: bolt.hearts, from: motion.before, can_miss: true });
            commands.entity(entity).despawn();
        }
    }
}
