//! The depth-first backtracker: walk to any new neighbour, and back up when there is none.

use super::{Carver, Move, Watcher};
use crate::levels::Dice;

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let mut is_new = carver.cell_grid(true, false);
    let mut cell = carver.random_cell(dice);
    let mut way_back = Vec::new();
    is_new.set(cell, false);
    loop {
        // The choice is made afresh at each visit, so no depth can skip another's neighbours.
        if let Some(side) = is_new.pick_side(cell, dice, |is_new| is_new) {
            carver.open(cell, side);
            cell = cell.step(side);
            is_new.set(cell, false);
            way_back.push(side.opposite());
        } else if let Some(side) = way_back.pop() {
            carver.watcher.saw(Move::Backtrack(cell, side));
            cell = cell.step(side);
        } else {
            return;
        }
    }
}
