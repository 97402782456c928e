//! Sound effects, music and the device that plays them.

pub(crate) mod music;
pub(crate) mod sound;
pub(crate) mod speakers;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<speakers::Speakers>();
    app.add_plugins((music::plugin, sound::plugin));
}
