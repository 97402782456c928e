//! Prim's algorithm: grow the maze by a random cell of its frontier.

use rand::RngExt;

use super::{Carver, Watcher};
use crate::levels::{Dice, grid::Side};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Untouched,
    Frontier,
    InMaze,
    Outside,
}

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let mut states = carver.cell_grid(State::Untouched, State::Outside);
    let mut frontier = vec![carver.random_cell(dice)];
    while !frontier.is_empty() {
        let cell = frontier.swap_remove(dice.random_range(0..frontier.len()));
        if let Some(side) = states.pick_side(cell, dice, |state| state == State::InMaze) {
            carver.open(cell.step(side), side.opposite());
        }
        states.set(cell, State::InMaze);
        for next in Side::ALL.map(|side| cell.step(side)) {
            if states.get(next) == State::Untouched {
                states.set(next, State::Frontier);
                frontier.push(next);
            }
        }
    }
}
