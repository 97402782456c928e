//! What the figures of the hero and the monsters share: the frame that is shown, and the flash of a hit.

use bevy::prelude::*;

use crate::game::{
    session::settings::Settings,
    sim::combat::health::Defence,
    view::art::{Atlas, set_picture},
};

/// Seconds for which a creature flinches after a blow.
pub(super) const HURT_SECONDS: f32 = 0.2;
/// Real seconds for which a struck body is white.
const FLASH_SECONDS: f32 = 0.08;
pub(super) const WALK_FRAMES_A_SECOND: f32 = 10.0;

/// One frame of a creature's picture, or of one of its poses.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub(super) atlas: &'a Atlas,
    pub(super) index: usize,
}

impl<'a> Frame<'a> {
    /// The frame that lies this share of the way through a strip. Past the end the last is held.
    pub(super) fn at_share(atlas: &'a Atlas, share: f32) -> Self {
        Self { atlas, index: atlas.frame_at(share) }
    }

    /// Shows the frame on a sprite that has been placed for the creature's own picture. A pose may be
    /// larger than that, and stands on the same line.
    pub(super) fn show(self, own: &Atlas, sprite: &mut Mut<Sprite>, transform: &mut Transform) {
        set_picture(sprite, self.atlas, self.index);
        transform.translation.y += (self.atlas.side - own.side) / 2.0 * transform.scale.y;
    }
}

/// How far a body is through its flinch, from 0 to 1, if it has just been hit.
pub(super) fn flinch_share(defence: &Defence) -> Option<f32> {
    const STEPS: usize = 12;
    let is_within = |step| defence.was_hit_within(HURT_SECONDS * (step + 1) as f32 / STEPS as f32);
    is_within(STEPS - 1)
        .then(|| (0..STEPS).take_while(|&step| !is_within(step)).count() as f32 / STEPS as f32)
}

/// Times the flash of a hit in real time, so that a body does not stay white while ticks stand still.
#[derive(Component, Default)]
pub(in crate::game::view) struct HitFlash {
    /// The flinch in the last frame. A smaller one means a new hit.
    last_flinch: Option<f32>,
    seconds_left: f32,
}

impl HitFlash {
    /// Lets a frame pass. Returns whether the body flashes in it.
    pub(super) fn advance(&mut self, flinch: Option<f32>, time: &Time<Real>) -> bool {
        let before = std::mem::replace(&mut self.last_flinch, flinch);
        let is_new = flinch.is_some_and(|now| before.is_none_or(|before| now < before));
        self.seconds_left =
            if is_new { FLASH_SECONDS } else { self.seconds_left - time.delta_secs() };
        self.seconds_left > 0.0
    }
}

/// The colour of a monster that has just been hit. With flashes turned off it only reddens. A boss is
/// hit so often that it only brightens, or its wind-up could not be seen.
pub(super) fn flash_colour(settings: &Settings, is_boss: bool) -> Color {
    match (settings.flashes, is_boss) {
        (false, _) => Color::srgb(1.0, 0.6, 0.6),
        (true, true) => Color::linear_rgb(3.5, 3.2, 3.2),
        (true, false) => Color::linear_rgb(30.0, 30.0, 30.0),
    }
}
