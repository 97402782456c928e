//! A fireball where something blows up.

use bevy::prelude::*;

use super::{
    art::{ArtAssets, set_frame},
    depth,
};
use crate::game::{
    core::{
        cues::{Cue, Happening},
        level::CurrentLevel,
        schedule::FrameSystems,
        space::TILE,
        states::LevelOwned,
    },
    sim::props::BLAST_TILES,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (light_fireballs, burn_out).in_set(FrameSystems::Draw));
}

const PICTURE: &str = "explosion";
const SECONDS: f32 = 0.45;

#[derive(Component)]
#[require(LevelOwned)]
struct Fireball(Timer);

fn light_fireballs(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    level: Res<CurrentLevel>,
    art: Res<ArtAssets>,
) {
    // A mine hurts only the digger, and the numbers round it are needed.
    let tiles = if level.minefield().is_some() { 1.0 } else { BLAST_TILES };
    for Cue(_, at) in cues.read().filter(|cue| cue.0 == Happening::Blast) {
        commands.spawn((
            Fireball(Timer::from_seconds(SECONDS, TimerMode::Once)),
            Sprite {
                custom_size: Some(Vec2::splat(2.0 * tiles * TILE)),
                ..art.named(PICTURE).sprite(0)
            },
            Transform::from_translation(at.extend(depth::GLOWING)),
        ));
    }
}

fn burn_out(
    mut commands: Commands,
    time: Res<Time<Real>>,
    art: Res<ArtAssets>,
    mut fireballs: Query<(Entity, &mut Fireball, &mut Sprite)>,
) {
    for (entity, mut fireball, mut sprite) in &mut fireballs {
        if fireball.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        } else {
            set_frame(
                &mut sprite,
                (fireball.0.fraction() * art.named(PICTURE).frames as f32) as usize,
            );
        }
    }
}
