//! Prim's algorithm: grow the maze by a random cell of its frontier.

use rand::RngExt;

use super::{Carver, Watcher};
use crate::levels::{Dice, grid::Side};

#[derive(Clone, Copy, PartialEq)]
enum Note {
    Untouched,
    Frontier,
    InMaze,
    Outside,
}

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let mut notes = carver.notes(Note::Untouched, Note::Outside);
    let mut frontier = vec![carver.random_cell(dice)];
    while !frontier.is_empty() {
        let cell = frontier.swap_remove(dice.random_range(0..frontier.len()));
        if let Some(side) = notes.pick_side(cell, dice, |note| note == Note::InMaze) {
            carver.open(cell.step(side), side.opposite());
        }
        notes.set(cell, Note::InMaze);
        for next in Side::ALL.map(|side| cell.step(side)) {
            if notes.get(next) == Note::Untouched {
                notes.set(next, Note::Frontier);
                frontier.push(next);
            }
        }
    }
}
