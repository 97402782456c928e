//! Kruskal's algorithm: take the walls in random order, and open each that parts two regions.

use super::{Carver, Watcher, pieces};
use crate::levels::Dice;

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    pieces::join_cells(carver, dice);
}
