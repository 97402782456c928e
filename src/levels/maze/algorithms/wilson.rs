//! Wilson's algorithm: random walks with their loops erased, which makes every maze equally likely.

use rand::RngExt;

use super::{Carver, Cell, Watcher, pieces};
use crate::levels::{Dice, grid::Side};

/// The most steps that the walks may take in a mask: a fixed number, and a number more for each
/// cell. Along one winding thread of cells they would need the square of its length.
const STEP_LIMIT: [u64; 2] = [20_000_000, 100];

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// How a walk last left the cell. Keeping only the last exit is what erases loops.
    Left(Side),
    InMaze,
}

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let mut states = carver.cell_grid(State::Left(Side::North), State::InMaze);
    // Any root is as fair as another, and walks find the middle soonest.
    let (mut root, mut steps_left) = (Cell { x: carver.width / 2, y: carver.height / 2 }, u64::MAX);
    if carver.shape.is_some() {
        let nearest = carver.cells().min_by_key(|cell| cell.tile().distance_squared(root.tile()));
        root = nearest.expect("a mask has a cell");
        steps_left = STEP_LIMIT[0] + STEP_LIMIT[1] * carver.cells().count() as u64;
    }
    states.set(root, State::InMaze);
    for first in carver.cells() {
        let mut cell = first;
        while states.get(cell) != State::InMaze {
            if steps_left == 0 {
                return pieces::join_pieces(carver, dice);
            }
            steps_left -= 1;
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
