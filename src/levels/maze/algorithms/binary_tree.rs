//! The binary tree: each cell opens east or south.

use rand::RngExt;

use super::{Carver, Cell, Watcher, pieces};
use crate::levels::{Dice, grid::Side};

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    if carver.shape.is_some() {
        return pieces::carve_and_cut(carver, dice, carve);
    }
    let (right, bottom) = (carver.width - 1, carver.height - 1);
    for y in 0..bottom {
        for x in 0..right {
            let east: bool = dice.random();
            carver.decide(Cell { x, y }, Side::East, east);
            carver.decide(Cell { x, y }, Side::South, !east);
        }
        carver.open(Cell { x: right, y }, Side::South);
    }
    for x in 0..right {
        carver.open(Cell { x, y: bottom }, Side::East);
    }
}
