//! Minesweeper: a whole floor of it, and the floor of a room.

pub(crate) mod mined_rooms;
pub(crate) mod minefield;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((mined_rooms::plugin, minefield::plugin));
}
