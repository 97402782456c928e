//! Moves the camera toward its shot, without a jerk and without losing what must stay in view.

use std::ops::{Add, Mul, Sub};

use bevy::{diagnostic::FrameCount, prelude::*};

use super::{
    STARTING_FRAMES,
    shots::{BRISK, Shot, ShotKind},
    viewport::{Viewport, showing},
};

/// A glide ends when less than this is left of it, in screen pixels at the window's edge.
const ARRIVAL_PIXELS: f32 = 0.4;

/// How long the camera hurries after a zoom key or the map, because the player waits for it then.
const HURRY_SECONDS: f32 = 0.8;

#[derive(Resource, Default)]
pub(super) struct Glide {
    /// The last frame's shot. `None` makes the camera cut to the next instead of gliding.
    pub(super) shot: Option<Shot>,
    /// The point of the world in the middle of the window.
    centre: Spring<Vec2>,
    /// World units to a screen pixel. When this glides in step with the centre, whatever is in view
    /// at both ends is in view all the way.
    scale: Spring<f32>,
    has_its_zoom: bool,
    /// The usual zoom in the last frame, which the player's keys change.
    usual_zoom: f32,
    /// The seconds for which the camera still glides briskly, whatever the shot asks for.
    hurry_seconds: f32,
}

impl Glide {
    pub(super) fn centre(&self) -> Vec2 {
        self.centre.value
    }

    pub(super) fn zoom(&self) -> f32 {
        self.shot.filter(|_| self.has_its_zoom).map_or(self.scale.value.recip(), |shot| shot.zoom)
    }
}

/// A critically damped spring: it starts gently, and arrives without swinging past.
#[derive(Default)]
struct Spring<T> {
    value: T,
    velocity: T,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Spring<T> {
    fn resting_at(value: T) -> Self {
        Self { value, velocity: default() }
    }

    /// The solution is exact, so the path is the same at any frame rate.
    fn pull(&mut self, target: T, rate: f32, seconds: f32) {
        let (offset, decay) = (self.value - target, (-rate * seconds).exp());
        let gain = (self.velocity + offset * rate) * seconds;
        self.value = target + (offset + gain) * decay;
        self.velocity = (self.velocity - gain * rate) * decay;
    }
}

pub(super) fn glide_toward(
    In(shot): In<Shot>,
    time: Res<Time<Real>>,
    game_time: Res<Time<Virtual>>,
    frames: Res<FrameCount>,
    viewport: Res<Viewport>,
    mut glide: ResMut<Glide>,
) {
    let glide = &mut *glide;
    let (centre, scale) = (shot.centre - viewport.offset / shot.zoom, shot.zoom.recip());
    let has_new_zoom =
        std::mem::replace(&mut glide.usual_zoom, viewport.usual_zoom) != viewport.usual_zoom;
    glide.hurry_seconds = match glide.shot {
        Some(last) if has_new_zoom || last.kind.is_whole_level() => HURRY_SECONDS,
        _ => glide.hurry_seconds - time.delta_secs(),
    };
    match glide.shot.replace(shot).filter(|_| frames.0 >= STARTING_FRAMES) {
        None => {
            (glide.centre, glide.scale) = (Spring::resting_at(centre), Spring::resting_at(scale))
        }
        // The level sticks to the pointer that drags it.
        Some(last) if [last.kind, shot.kind] == [ShotKind::Survey; 2] => {
            glide.centre.value += shot.centre - last.centre;
        }
        Some(_) => {}
    }
    // The camera keeps up with a replay that is played fast.
    let seconds = time.delta_secs() * game_time.relative_speed().max(1.0);
    let rate = if glide.hurry_seconds > 0.0 { shot.rate.max(BRISK) } else { shot.rate };
    glide.centre.pull(centre, rate, seconds);
    glide.scale.pull(scale, rate, seconds);

    let edge = viewport.window.max_element() / 2.0;
    glide.has_its_zoom = (glide.scale.value * shot.zoom - 1.0).abs() * edge < ARRIVAL_PIXELS;
    if glide.centre.value.distance(centre) * shot.zoom < ARRIVAL_PIXELS {
        glide.centre.value = centre;
    }
    if let Some(needed) = shot.needed {
        // It zooms out for what is needed, but no farther than the shot itself does.
        let least_scale = (needed.size() / viewport.window).max_element().min(scale);
        glide.scale.value = glide.scale.value.max(least_scale);
    }
    let half_view = viewport.window / glide.zoom() / 2.0;
    for rect in shot.needed.into_iter().chain(shot.hero) {
        glide.centre.value = showing(rect, glide.centre.value, half_view);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spring_takes_the_same_path_at_any_frame_rate_and_never_swings_past() {
        let [mut slow, mut fast] = [0.0; 2].map(Spring::resting_at);
        for _ in 0..20 {
            slow.pull(100.0, 5.0, 0.1);
            (0..10).for_each(|_| fast.pull(100.0, 5.0, 0.01));
            assert!((slow.value - fast.value).abs() < 0.01 && fast.value <= 100.0);
        }
        assert!(slow.value > 99.9);
    }
}
