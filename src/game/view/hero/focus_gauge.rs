//! A gauge over the hero's head shows how much slowed time is left, while the flag key is held.

use bevy::prelude::*;

use crate::game::{
    core::{rules::ActiveConfig, schedule::FrameSystems},
    input::board_cursor::HeldCursor,
    sim::{hero::abilities::Abilities, physics::Body},
    view::{
        depth,
        frame::BetweenTicks,
        overlay::{CYAN, DARK, Overlay, RED},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_gauge.in_set(FrameSystems::Draw));
}

/// The gauge's size and its height over the hero's body, in world units.
const SIZE: Vec2 = Vec2::new(16.0, 2.0);
const LIFT: f32 = 15.0;
/// The gauge turns red below this share.
const LOW_SHARE: f32 = 0.25;

fn draw_gauge(
    config: Res<ActiveConfig>,
    between: BetweenTicks,
    cursor: Res<HeldCursor>,
    hero: Single<(&Abilities, &Body)>,
    mut overlay: Overlay,
) {
    let (Abilities { focus, .. }, body) = *hero;
    if !(focus.is_slowing_time || cursor.0.is_some()) || config.boards.focus_seconds == 0.0 {
        return;
    }
    let share = focus.share_left(&config);
    let whole = Rect::from_center_size(between.place_of(body) + Vec2::Y * LIFT, SIZE);
    let left = Rect::from_corners(whole.min, whole.min + SIZE * Vec2::new(share, 1.0));
    // It lies under the numbers, which are what the time is for.
    let depth = depth::GLOWING + depth::STEP;
    overlay.fill(whole.inflate(1.0), DARK, depth);
    overlay.fill(left, if share < LOW_SHARE { RED } else { CYAN }, depth + depth::STEP);
}
