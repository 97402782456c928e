//! Sparks, and the marks on the floor that warn where an attack will land.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use super::{art::ArtAssets, depth};
use crate::{
    art::Picture,
    game::{
        core::{
            cues::{Cue, Happening},
            rules::ActiveConfig,
            schedule::FrameSystems,
            space::{self, TILE},
            states::LevelOwned,
        },
        sim::{
            monsters::{Attack, Monster, Mood, SLAM_RADIUS},
            physics::{Motion, Passable},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (throw_sparks, fly_sparks, mark_attacks, ripen_warnings).in_set(FrameSystems::Draw),
    );
}

const SPARK_SECONDS: f32 = 0.4;
const DANGER: Color = Color::srgb(1.0, 0.35, 0.25);

#[derive(Component)]
#[require(LevelOwned)]
struct Spark {
    velocity: Vec2,
    seconds_left: f32,
}

/// One mark of a monster's wind-up.
#[derive(Component)]
#[require(LevelOwned)]
struct Warning(Entity);

/// How many sparks, their colour, and their top speed in tiles a second.
fn burst(happening: Happening) -> Option<(usize, [u8; 3], f32)> {
    Some(match happening {
        Happening::Hit => (5, [244, 238, 224], 5.0),
        Happening::Slay => (16, [189, 122, 232], 6.0),
        Happening::Hurt => (10, [224, 74, 66], 6.0),
        Happening::Coin => (4, [255, 215, 89], 3.0),
        Happening::Key | Happening::Win => (18, [255, 215, 89], 5.0),
        Happening::Potion => (10, [126, 210, 90], 3.0),
        Happening::Door => (14, [160, 104, 60], 4.0),
        Happening::Dash | Happening::Dig => (6, [169, 173, 196], 3.0),
        Happening::Blast => (40, [240, 138, 52], 11.0),
        _ => return None,
    })
}

fn throw_sparks(mut commands: Commands, mut cues: MessageReader<Cue>, art: Res<ArtAssets>) {
    // Nothing depends on where sparks fly, so they need no seed.
    let mut dice = rand::rng();
    for (at, (count, [red, green, blue], speed)) in
        cues.read().filter_map(|cue| Some((cue.1, burst(cue.0)?)))
    {
        for _ in 0..count {
            let velocity = Vec2::from_angle(dice.random_range(0.0..TAU))
                * dice.random_range(0.3..1.0)
                * speed
                * TILE;
            commands.spawn((
                Spark { velocity, seconds_left: dice.random_range(0.5..1.0) * SPARK_SECONDS },
                Sprite { color: Color::srgb_u8(red, green, blue), ..art.sprite(Picture::SPARK) },
                Transform::from_translation(at.extend(depth::GLOWING)),
            ));
        }
    }
}

fn fly_sparks(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut sparks: Query<(Entity, &mut Spark, &mut Transform)>,
) {
    for (entity, mut spark, mut transform) in &mut sparks {
        spark.seconds_left -= time.delta_secs();
        let life = (spark.seconds_left / SPARK_SECONDS).max(0.0);
        transform.translation += (spark.velocity * life * time.delta_secs()).extend(0.0);
        transform.scale = Vec3::splat((0.4 + life).min(1.0));
        if life == 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn mark_attacks(
    mut commands: Commands,
    (art, passable): (Res<ArtAssets>, Res<Passable>),
    monsters: Query<(Entity, &Monster, &Motion)>,
    warnings: Query<&Warning>,
) {
    for (entity, monster, motion) in &monsters {
        let Mood::WindingUp(attack) = monster.mood else { continue };
        if warnings.iter().any(|warning| warning.0 == entity) {
            continue;
        }
        let line = |length: f32, gap: f32| {
            (1..=(length / gap) as u32).map(|index| monster.aim * gap * index as f32).collect()
        };
        let ring = |radius: f32, count: u32| {
            (0..count)
                .map(|index| {
                    Vec2::from_angle(TAU * index as f32 / count as f32).rotate(monster.aim) * radius
                })
                .collect()
        };
        let (seconds, speed) = attack.rush();
        let (picture, offsets): (_, Vec<Vec2>) = match attack {
            Attack::Bite | Attack::Charge => (Picture::CHEVRON, line(seconds * speed + 4.0, 12.0)),
            Attack::Shot => (Picture::SPARK, line(4.0 * TILE, 6.0)),
            Attack::Slam => (Picture::DOT, ring(SLAM_RADIUS, 28)),
            Attack::Volley => (Picture::CHEVRON, ring(1.5 * TILE, 12)),
        };
        for offset in offsets
            .into_iter()
            .filter(|&offset| space::is_clear(&passable, motion.at, motion.at + offset))
        {
            let turn = Quat::from_rotation_z(if picture == Picture::CHEVRON {
                offset.to_angle()
            } else {
                0.0
            });
            let place = Transform::from_translation((motion.at + offset).extend(depth::SHADOWS))
                .with_rotation(turn);
            commands.spawn((
                Warning(entity),
                Sprite { color: DANGER.with_alpha(0.3), ..art.sprite(picture) },
                place,
            ));
        }
    }
}

/// A warning grows stronger until its attack begins.
fn ripen_warnings(
    mut commands: Commands,
    config: Res<ActiveConfig>,
    monsters: Query<&Monster>,
    mut warnings: Query<(Entity, &Warning, &mut Sprite)>,
) {
    for (entity, warning, mut sprite) in &mut warnings {
        match monsters.get(warning.0) {
            Ok(monster @ Monster { mood: Mood::WindingUp(_), .. }) => {
                sprite.color.set_alpha(
                    0.3 + 0.7 * monster.seconds
                        / config.bestiary.of(monster.species).windup_seconds as f32,
                );
            }
            _ => commands.entity(entity).despawn(),
        }
    }
}
