//! Pictures that play once: fireballs, lightning, smoke and dust.

use bevy::prelude::*;

use super::Effects;
use crate::game::{
    core::schedule::FrameSystems,
    plugin::LevelOwned,
    session::settings::Settings,
    view::{art::set_frame, depth, shown_if},
};

pub(super) fn plugin(app: &mut App) {
    let is_playing = any_with_component::<Playing>;
    app.add_systems(Update, play_animations.run_if(is_playing).after(FrameSystems::Draw));
}

/// The tint of a bright animation when flashes are turned off.
pub(crate) const DIMMED: Color = Color::srgba(0.75, 0.7, 0.7, 0.45);

/// A picture to play once. Points and lengths are in world units.
#[derive(Clone, Copy)]
pub(crate) struct Animation<'a> {
    pub(crate) picture: &'a str,
    pub(crate) at: Vec2,
    /// The side at which it is drawn, if that is not its own.
    pub(crate) side: Option<f32>,
    pub(crate) seconds: f32,
    /// Seconds until it begins.
    pub(crate) delay: f32,
    /// How fast it drifts at first, in world units a second. It slows to a stop.
    pub(crate) drift: Vec2,
    /// Radians by which it is turned anticlockwise.
    pub(crate) angle: f32,
    pub(crate) depth: f32,
    pub(crate) tint: Color,
}

impl<'a> Animation<'a> {
    /// An animation that glows: the light does not darken it, and the setting for flashes dims it.
    pub(crate) fn new(picture: &'a str, at: Vec2) -> Self {
        Self {
            picture,
            at,
            side: None,
            seconds: 0.45,
            delay: 0.0,
            drift: Vec2::ZERO,
            angle: 0.0,
            depth: depth::GLOWING,
            tint: Color::WHITE,
        }
    }

    pub(crate) fn sized(picture: &'a str, at: Vec2, side: f32) -> Self {
        Self { side: Some(side), ..Self::new(picture, at) }
    }

    /// A puff of dust on the floor.
    pub(crate) fn dust(at: Vec2, drift: Vec2) -> Self {
        let seconds = rand::random_range(0.3..0.5);
        let at = at + Vec2::Y * 3.0;
        Self {
            seconds,
            drift,
            depth: depth::DUST,
            tint: Color::WHITE.with_alpha(0.65),
            ..Self::new("dust", at)
        }
    }
}

#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct Playing {
    /// Seconds since the animation began. They are negative during its delay.
    age: f32,
    seconds: f32,
    frames: usize,
    drift: Vec2,
    tint: Color,
}

impl Effects<'_, '_> {
    pub(crate) fn play(&mut self, animation: Animation) {
        let Animation { picture, at, side, seconds, delay, drift, angle, depth, tint } = animation;
        let atlas = self.art.named(picture);
        self.commands.spawn((
            Playing { age: -delay, seconds, frames: atlas.frames, drift, tint },
            Sprite { custom_size: side.map(Vec2::splat), ..atlas.sprite(0) },
            Transform::from_translation(at.extend(depth))
                .with_rotation(Quat::from_rotation_z(angle)),
            Visibility::Hidden,
        ));
    }
}

fn play_animations(
    mut commands: Commands,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut animations: Query<(Entity, &mut Playing, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (entity, mut playing, mut sprite, mut transform, mut visibility) in &mut animations {
        let share = playing.age / playing.seconds;
        if share >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        playing.age += time.delta_secs();
        visibility.set_if_neq(shown_if(share >= 0.0));
        if share < 0.0 {
            continue;
        }
        let is_dimmed = !settings.flashes && transform.translation.z > depth::LIGHT;
        sprite.color = if is_dimmed { DIMMED } else { playing.tint };
        set_frame(&mut sprite, (share * playing.frames as f32) as usize);
        transform.translation += (playing.drift * (1.0 - share) * time.delta_secs()).extend(0.0);
    }
}
