//! The binary tree: each cell opens east or south.

use rand::RngExt;

use super::{Carver, Cell, Move, Watcher, pieces};
use crate::levels::{Dice, grid::Side};

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    if carver.shape.is_some() {
        return pieces::carve_and_cut(carver, dice, carve);
    }
    let (right, bottom) = (carver.width - 1, carver.height - 1);
    let mut goes_east = vec![false; right as usize];
    for y in 0..bottom {
        goes_east.fill_with(|| dice.random());
        carver.set_row(y, Side::East, goes_east.iter().copied());
        carver.set_row(y, Side::South, goes_east.iter().map(|east| !east));
        for (x, &east) in (0..).zip(&goes_east) {
            let side = if east { Side::East } else { Side::South };
            carver.watcher.saw(Move::Open(Cell { x, y }, side));
        }
        carver.open(Cell { x: right, y }, Side::South);
    }
    for x in 0..right {
        carver.open(Cell { x, y: bottom }, Side::East);
    }
}
