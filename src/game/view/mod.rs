//! Draws the world and plays its sounds. Nothing here changes what happens.

pub(crate) mod art;
pub(crate) mod audio;
mod blending;
pub(crate) mod boards;
pub(crate) mod camera;
pub(crate) mod colliders;
pub(crate) mod combat;
pub(crate) mod creatures;
pub(crate) mod effects;
pub(crate) mod ending;
pub(crate) mod frame;
pub(crate) mod hero;
pub(crate) mod lighting;
mod mazes;
mod overlay;
mod resting;
pub(crate) mod screenshot;
pub(crate) mod terrain;
mod title_fade;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        camera::plugin,
        camera::resampling::plugin,
        colliders::plugin,
        frame::plugin,
        overlay::plugin,
        resting::plugin,
        screenshot::plugin,
        title_fade::plugin,
    ));
    app.add_plugins((
        audio::plugin,
        boards::plugin,
        combat::plugin,
        creatures::plugin,
        ending::plugin,
        effects::plugin,
        hero::plugin,
        lighting::plugin,
        mazes::plugin,
        terrain::plugin,
    ));
}

fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

/// What is drawn over what.
mod depth {
    pub(super) const OVERVIEW: f32 = -1.0;
    pub(super) const MARKS: f32 = 0.5;
    pub(super) const REMAINS: f32 = 0.6;
    pub(super) const FLOOR: f32 = 1.0;
    pub(super) const WARNINGS: f32 = 1.5;
    pub(super) const SHADOWS: f32 = 2.0;
    pub(super) const DUST: f32 = 2.5;
    /// All that stands is drawn by now. See [`standing`].
    pub(super) const HERO_OUTLINE: f32 = 9.0;
    pub(super) const BEDROCK: f32 = 9.4;
    pub(super) const AIR: f32 = 9.6;
    /// Light darkens everything below it and nothing above, but for the warnings and the hero.
    pub(super) const LIGHT: f32 = 10.0;
    /// Flames, and the shape of a boss in fog.
    pub(super) const UNLIT: f32 = 10.5;
    /// Blasts, smoke and shockwaves lie under the numbers.
    pub(super) const BLASTS: f32 = 10.6;
    pub(super) const GLOWING: f32 = 11.0;
    pub(super) const NUMBERS: f32 = 11.2;
    pub(super) const GAUGES: f32 = 11.5;
    /// Nothing between [`HERO_OUTLINE`] and this is drawn on the hero's pixels.
    pub(super) const UNDER_HERO: f32 = 12.0;
    /// What the hero wears or holds.
    pub(super) const OVER_HERO: f32 = 12.5;
    /// Enough to put one part of a drawing over another.
    pub(super) const STEP: f32 = 0.01;

    /// The depth of something that stands at this `y`. The farther south it is, the more in front
    /// it is drawn.
    pub(super) fn standing(y: f32) -> f32 {
        (3.0 - y / 65536.0).min(HERO_OUTLINE - STEP)
    }
}
