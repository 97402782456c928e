//! Sparks fly from whatever happens.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use crate::{
    art::Picture,
    game::{
        core::{
            cues::{Cue, CueKind},
            schedule::FrameSystems,
            space::TILE,
        },
        plugin::LevelOwned,
        view::{art::ArtAssets, depth},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (throw_sparks.run_if(on_message::<Cue>), fly_sparks).in_set(FrameSystems::Draw),
    );
}

const SPARK_SECONDS: f32 = 0.4;

#[derive(Component)]
#[require(LevelOwned)]
struct Spark {
    velocity: Vec2,
    life: Timer,
}

/// How many sparks, their colour, and their top speed in tiles a second.
fn burst(kind: CueKind) -> Option<(usize, [u8; 3], f32)> {
    Some(match kind {
        CueKind::Hit => (3, [244, 238, 224], 5.0),
        CueKind::Clang | CueKind::Parry => (7, [255, 230, 150], 7.0),
        CueKind::Crash | CueKind::Stun => (16, [169, 160, 150], 6.0),
        CueKind::Ignite => (8, [240, 138, 52], 3.0),
        CueKind::Zap => (6, [255, 250, 170], 6.0),
        CueKind::Freeze | CueKind::Ward => (10, [150, 200, 240], 4.0),
        CueKind::Steal => (12, [255, 215, 89], 5.0),
        CueKind::Swap => (16, [189, 122, 232], 4.0),
        CueKind::Ability | CueKind::Charged | CueKind::Gust => (10, [127, 230, 224], 4.0),
        CueKind::Ready => (3, [127, 230, 224], 2.0),
        CueKind::Triumph | CueKind::Revive | CueKind::Flawless | CueKind::Family => {
            (60, [255, 215, 89], 12.0)
        }
        CueKind::Slay => (6, [189, 122, 232], 6.0),
        CueKind::Hurt => (10, [224, 74, 66], 6.0),
        CueKind::Coin => (4, [255, 215, 89], 3.0),
        CueKind::Key | CueKind::Win | CueKind::Buy => (18, [255, 215, 89], 5.0),
        CueKind::Potion => (10, [126, 210, 90], 3.0),
        CueKind::Door => (14, [160, 104, 60], 4.0),
        CueKind::Blast | CueKind::Erupt => (22, [240, 138, 52], 13.0),
        CueKind::Quake => (10, [201, 170, 130], 7.0),
        CueKind::Chord => (30, [255, 230, 150], 13.0),
        CueKind::Enrage => (16, [224, 74, 66], 5.0),
        CueKind::Ink => (8, [128, 72, 184], 3.5),
        CueKind::Flag | CueKind::PullFlag => (6, [244, 238, 224], 3.0),
        CueKind::Chop => (4, [201, 170, 130], 5.0),
        CueKind::Snare => (24, [255, 230, 150], 8.0),
        CueKind::Splash => (4, [150, 200, 240], 2.5),
        CueKind::Shatter => (4, [201, 138, 104], 4.5),
        CueKind::Crumble => (8, [169, 160, 150], 5.0),
        CueKind::Fall | CueKind::Gate => (14, [111, 120, 144], 3.5),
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
                Spark {
                    velocity,
                    life: Timer::from_seconds(
                        dice.random_range(0.5..1.0) * SPARK_SECONDS,
                        TimerMode::Once,
                    ),
                },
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
        let life = spark.life.tick(time.delta()).remaining_secs() / SPARK_SECONDS;
        transform.translation += (spark.velocity * life * time.delta_secs()).extend(0.0);
        transform.scale = Vec3::splat((0.4 + life).min(1.0));
        if life == 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
