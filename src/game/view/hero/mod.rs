//! What marks the hero's way: footprints, and the dots of a hint.

pub(crate) mod footprints;
pub(crate) mod hint_flood;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((footprints::plugin, hint_flood::plugin));
}
