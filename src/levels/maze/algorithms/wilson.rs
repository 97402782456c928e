//! Wilson's algorithm: random walks with their loops erased, which makes every maze equally likely.

use rand::RngExt;

use super::{Carver, Cell, Watcher};
use crate::levels::{Dice, grid::Side};

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// How a walk last left the cell. Keeping only the last exit is what erases loops.
    Left(Side),
    InMaze,
}

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let mut states = carver.cell_grid(State::Left(Side::North), State::InMaze);
    // Any root is as fair as another, and walks find the middle soonest.
    states.set(Cell { x: carver.width / 2, y: carver.height / 2 }, State::InMaze);
    for first in carver.cells() {
        let mut cell = first;
        while states.get(cell) != State::InMaze {
            let side = Side::ALL[(dice.random::<u32>() >> 30) as usize];
            if carver.contains(cell.step(side)) {
                states.set(cell, State::Left(side));
                cell = cell.step(side);
            }
        }
        cell = first;
        while let State::Left(side) = states.get(cell) {
            states.set(cell, State::InMaze);
            carver.open(cell, side);
            cell = cell.step(side);
        }
    }
}
