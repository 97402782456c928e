//! Pictures that play once where something happens: fireballs, lightning, smoke.

use bevy::prelude::*;

use super::strikes::Frames;
use crate::game::{
    core::{
        cues::{ArcCue, BurstCue, Cue, CueKind},
        rules::ActiveContent,
        schedule::FrameSystems,
        space::TILE,
    },
    plugin::{CurrentLevel, LevelOwned},
    session::settings::Settings,
    sim::{boards::mines::MINE_BLAST_TILES, terrain::props::BLAST_TILES},
    view::{
        art::{ArtAssets, set_frame},
        depth,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_animations, play_animations).in_set(FrameSystems::Draw));
}

const FIREBALL: &str = "explosion";
const SECONDS: f32 = 0.45;

#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct OneShotAnimation(Timer);

/// The animation of an armed mine's blast.
#[derive(Component)]
pub(crate) struct Eruption;

/// The components of an animation that plays a picture's frames once, at this size in world units.
pub(crate) fn one_shot(
    art: &ArtAssets,
    picture: &str,
    at: Vec2,
    size: f32,
) -> (OneShotAnimation, Frames, Sprite, Transform) {
    let atlas = art.named(picture);
    (
        OneShotAnimation(Timer::from_seconds(SECONDS, TimerMode::Once)),
        Frames(atlas.frames),
        Sprite { custom_size: Some(Vec2::splat(size)), ..atlas.sprite(0) },
        Transform::from_translation(at.extend(depth::GLOWING)),
    )
}

fn start_animations(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut bursts: MessageReader<BurstCue>,
    mut arcs: MessageReader<ArcCue>,
    level: Res<CurrentLevel>,
    content: Res<ActiveContent>,
    art: Res<ArtAssets>,
) {
    // In a minefield a mine hurts only the digger, and the numbers round it are needed.
    let blast_tiles = if level.minefield().is_some() { 1.0 } else { BLAST_TILES };
    for &Cue(kind, at) in cues.read() {
        let (picture, tiles) = match kind {
            CueKind::Blast => (FIREBALL, 2.0 * blast_tiles),
            CueKind::Erupt => {
                let picture = content.biome(&level.biome).mine.picture.as_deref();
                let size = (2.0 * MINE_BLAST_TILES).ceil() * TILE;
                commands
                    .spawn(one_shot(&art, picture.unwrap_or(FIREBALL), at, size))
                    .insert((Eruption, Transform::from_translation(at.extend(depth::BLASTS))));
                continue;
            }
            CueKind::Crumble => ("wall-burst", 2.0),
            CueKind::Howl | CueKind::Snare => ("burst-force", 3.0),
            CueKind::Mend => ("mending", 1.0),
            CueKind::Summon | CueKind::Trample => ("burst-force", 1.5),
            CueKind::Roar | CueKind::Stun => ("burst-force", 5.0),
            CueKind::Revive => ("burst-fire", 5.0),
            _ => continue,
        };
        commands.spawn(one_shot(&art, picture, at, tiles * TILE));
    }
    for burst in bursts.read() {
        commands.spawn(one_shot(
            &art,
            burst.picture.as_deref().unwrap_or(FIREBALL),
            burst.at,
            2.0 * burst.tiles * TILE,
        ));
    }
    for &ArcCue([from, to]) in arcs.read() {
        let pieces = (from.distance(to) / TILE).ceil();
        for nth in 0..pieces as u32 {
            let (timer, frames, sprite, place) =
                one_shot(&art, "zap", from.lerp(to, (nth as f32 + 0.5) / pieces), TILE);
            commands.spawn((
                timer,
                frames,
                sprite,
                place.with_rotation(Quat::from_rotation_z((to - from).to_angle())),
            ));
        }
    }
}

fn play_animations(
    mut commands: Commands,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut animations: Query<(Entity, &mut OneShotAnimation, &Frames, &mut Sprite)>,
) {
    for (entity, mut one_shot, &Frames(frames), mut sprite) in &mut animations {
        if one_shot.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        } else {
            sprite.color =
                if settings.flashes { Color::WHITE } else { Color::srgba(0.75, 0.7, 0.7, 0.45) };
            set_frame(&mut sprite, (one_shot.0.fraction() * frames as f32) as usize);
        }
    }
}
