//! The numbers, flags and mines of minesweeper boards.

mod challenges;
mod chords;
mod crumbling;
mod cursors;
mod digit_tags;
mod flags;
mod mined_rooms;
pub(crate) mod minefield;
pub(crate) mod proof_marks;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        challenges::plugin,
        chords::plugin,
        crumbling::plugin,
        cursors::plugin,
        flags::plugin,
        mined_rooms::plugin,
        minefield::plugin,
        proof_marks::plugin,
    ));
}
