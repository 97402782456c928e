//! One fight behind the title fades into darkness, and the next out of it.

use bevy::prelude::*;

use super::{camera::View, depth, shown_if};
use crate::game::{
    core::schedule::{FrameSystems, PlaysBehindTitle},
    session::title_fight::{TitleFightCourse, TitleFights},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Fade, Sprite::from_color(Color::NONE, Vec2::ONE), Visibility::Hidden));
    app.add_systems(Update, fade.in_set(FrameSystems::Draw));
}

const FADE_SECONDS: f32 = 0.45;
/// The fade lies over all of the level.
const DEPTH: f32 = depth::GAUGES + 10.0;

#[derive(Component)]
struct Fade;

fn fade(
    fights: If<Res<TitleFights>>,
    course: Res<TitleFightCourse>,
    plays: Res<PlaysBehindTitle>,
    view: Res<View>,
    fade: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Fade>>,
) {
    let (mut sprite, mut transform, mut visibility) = fade.into_inner();
    // The game opens on its first fight without delay.
    let since_start = Some(course.elapsed).filter(|_| fights.number > 0);
    let from_darkness = course.time_left.into_iter().chain(since_start).min();
    let darkness = from_darkness.map_or(0.0, |time| 1.0 - time.as_secs_f32() / FADE_SECONDS);
    let is_shown = plays.0 && darkness > 0.0;
    visibility.set_if_neq(shown_if(is_shown));
    if is_shown {
        // Light is blended in linear terms, in which an even fade would seem to come late.
        sprite.color = Color::BLACK.with_alpha(1.0 - (1.0 - darkness).powi(2));
        *transform = view.covering(DEPTH);
    }
}
