//! Fighting in a maze: the walls that can be cut, and the hunt.

mod hunt;
mod weak_walls;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hunt::plugin, weak_walls::plugin));
}
