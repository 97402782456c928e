//! A dashing hero leaves a trail of fading copies.

use bevy::prelude::*;

use super::hero::{HeroFigure, animate_hero};
use crate::{
    art::Pose,
    game::{
        core::schedule::FrameSystems,
        view::{depth, overlay::Overlay},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_after_images.after(animate_hero).in_set(FrameSystems::Draw));
}

/// World units from one copy to the next.
const SPACING: f32 = 9.0;
const FADE_SECONDS: f32 = 0.3;
const TINT: Color = Color::linear_rgb(0.5, 2.5, 4.0);

#[derive(Default)]
struct Trail {
    /// Where the next copy will be left, while the dash goes on.
    last: Option<Vec2>,
    copies: Vec<AfterImage>,
}

struct AfterImage {
    sprite: Sprite,
    at: Vec2,
    seconds_left: f32,
}

fn draw_after_images(
    time: Res<Time<Real>>,
    figure: Single<(&HeroFigure, &Sprite, &Transform)>,
    mut trail: Local<Trail>,
    mut overlay: Overlay,
) {
    let (figure, sprite, transform) = *figure;
    let at = transform.translation.xy();
    let Trail { last, copies } = &mut *trail;
    *last = last.or(Some(at)).filter(|_| figure.pose == Some(Pose::Dash));
    while let Some(from) = last.filter(|from| from.distance(at) >= SPACING) {
        copies.push(AfterImage { sprite: sprite.clone(), at: from, seconds_left: FADE_SECONDS });
        *last = Some(from.move_towards(at, SPACING));
    }
    let alpha = if overlay.has_flashes() { 0.7 } else { 0.25 };
    copies.retain_mut(|copy| {
        let tint = TINT.with_alpha(alpha * copy.seconds_left / FADE_SECONDS);
        overlay.sprite(copy.sprite.clone(), copy.at, depth::UNLIT).tinted(tint);
        copy.seconds_left -= time.delta_secs();
        copy.seconds_left > 0.0
    });
}
