//! Shows what the challenges' rules do: the fuses of flags, the slain that are about to rise, and
//! numbers that fade.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{
            rules::{ActiveConfig, ActiveContent},
            schedule::FrameSystems,
            space::{self, TILE},
        },
        sim::challenges::ChallengeState,
        view::{
            depth,
            frame::InView,
            overlay::{DARK, GOLD, Overlay, RED},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_fuses, draw_graves).in_set(FrameSystems::Draw));
}

/// The size of the gauge under a flag, in world units.
const FUSE_GAUGE: Vec2 = Vec2::new(12.0, 2.0);
const GHOST: Color = Color::srgb(0.55, 1.0, 0.8);
/// The colour of the dot that a faded number leaves, so that its square is not taken for an empty one.
const TRACE: Color = Color::srgb_u8(190, 200, 222);

fn draw_fuses(config: Res<ActiveConfig>, state: Res<ChallengeState>, mut overlay: Overlay) {
    for fuse in &state.fuses {
        let at = space::centre(fuse.tile);
        let share = (fuse.seconds_left / config.challenge.fuse_seconds as f32).min(1.0);
        let corner = at - Vec2::new(FUSE_GAUGE.x / 2.0, TILE / 2.0);
        let gauge = |share: f32| {
            Rect::from_corners(corner, corner + (FUSE_GAUGE * Vec2::new(share, 1.0)).ceil())
        };
        overlay.fill(gauge(1.0).inflate(1.0), DARK, depth::GAUGES);
        overlay.fill(gauge(share), RED.mix(&GOLD, share), depth::GAUGES + depth::STEP);
        overlay.looping("lit-fuse", at, depth::NUMBERS + depth::STEP);
    }
}

/// A ghost of the monster gathers over its grave, and sinks into place as it is about to rise.
fn draw_graves(
    config: Res<ActiveConfig>,
    content: Res<ActiveContent>,
    state: Res<ChallengeState>,
    seen: InView,
    mut overlay: Overlay,
) {
    for grave in state.graves.iter().filter(|grave| seen.shows(grave.at)) {
        let Some(species) = content.monsters.get(&grave.species) else { continue };
        let share_left = (grave.seconds_left / config.challenge.rise_seconds as f32).min(1.0);
        let at = grave.at + Vec2::Y * (2.0 + 10.0 * share_left);
        let tint = GHOST.with_alpha(0.75 - 0.45 * share_left);
        overlay.frame(&species.picture, 0.0, at, depth::GLOWING).tinted(tint);
    }
}

/// Draws a number of this brightness, which is below 1.
pub(super) fn draw_fading_number(mark: Picture, at: Vec2, brightness: f32, overlay: &mut Overlay) {
    overlay.tile(mark, at, depth::NUMBERS).tinted(Color::WHITE.with_alpha(brightness * brightness));
    let dot = Rect::from_center_size(at, Vec2::splat(2.0));
    overlay.fill(dot, TRACE.with_alpha(0.7 * (1.0 - brightness)), depth::UNLIT);
}
