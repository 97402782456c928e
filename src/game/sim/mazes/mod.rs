//! Fighting in a maze: walls that can be cut, and a hunter on the hero's trail.

pub(crate) mod footprints;
pub(crate) mod hunter;
pub(crate) mod weak_walls;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hunter::plugin, weak_walls::plugin));
}
