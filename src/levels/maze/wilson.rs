//! Wilson's algorithm: random walks with their loops erased, which makes every maze equally likely.

use rand::RngExt;

use super::{Carver, Cell, Watcher};
use crate::levels::{Dice, grid::Side};

#[derive(Clone, Copy, PartialEq)]
enum Note {
    /// How a walk last left the cell. Keeping only the last exit is what erases loops.
    Left(Side),
    InMaze,
}

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let mut notes = carver.notes(Note::Left(Side::North), Note::InMaze);
    // Any root is as fair as another, and walks find the middle soonest.
    notes.set(Cell { x: carver.width / 2, y: carver.height / 2 }, Note::InMaze);
    for first in carver.cells() {
        let mut cell = first;
        while notes.get(cell) != Note::InMaze {
            let side = Side::ALL[(dice.random::<u32>() >> 30) as usize];
            if carver.contains(cell.step(side)) {
                notes.set(cell, Note::Left(side));
                cell = cell.step(side);
            }
        }
        cell = first;
        while let Note::Left(side) = notes.get(cell) {
            notes.set(cell, Note::InMaze);
            carver.open(cell, side);
            cell = cell.step(side);
        }
    }
}
