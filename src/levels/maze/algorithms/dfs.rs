//! The depth-first backtracker: walk to any new neighbour, and back up when there is none.

use super::{Carver, Move, Watcher};
use crate::levels::Dice;

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let mut is_new = carver.cell_grid(true, false);
    let mut cell = carver.random_cell(dice);
    // Each step waits for the last one's slot, but nothing waits for its cell.
    let (mut slot, step) = (is_new.slot(cell), is_new.stepper());
    let mut way_back = Vec::new();
    is_new.set(cell, false);
    loop {
        // The choice is made afresh at each visit, so no depth can skip another's neighbours.
        if let Some(side) = is_new.pick_side(slot, dice, |is_new| is_new) {
            carver.open(cell, side);
            (cell, slot) = (cell.step(side), step(slot, side));
            is_new.set_slot(slot, false);
            way_back.push(side.opposite());
        } else if let Some(side) = way_back.pop() {
            carver.watcher.saw(Move::Backtrack(cell, side));
            (cell, slot) = (cell.step(side), step(slot, side));
        } else {
            return;
        }
    }
}
