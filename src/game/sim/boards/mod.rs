//! Minesweeper: the pure puzzle of a minefield, and the boards on which monsters are fought.

pub(crate) mod fairness;
pub(crate) mod flags;
pub(crate) mod hiding_places;
pub(crate) mod mined_rooms;
pub(crate) mod minefield;
pub(crate) mod mines;
pub(crate) mod moves;
pub(crate) mod sabotage;
pub(crate) mod shockwaves;
pub(crate) mod surveys;
pub(crate) mod waves;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        minefield::plugin,
        mines::plugin,
        sabotage::plugin,
        shockwaves::plugin,
        surveys::plugin,
        waves::plugin,
    ));
}
