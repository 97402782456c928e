//! The numbers, flags and mines of minesweeper boards.

pub(crate) mod mined_rooms;
pub(crate) mod minefield;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((mined_rooms::plugin, minefield::plugin));
}
