//! The sidewinder: runs go east, and each opens south from any one of its cells.

use std::hint::select_unpredictable;

use rand::RngExt;

use super::{Carver, Cell, Watcher, carver::below};
use crate::levels::{Dice, grid::Side};

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let (right, bottom) = (carver.width - 1, carver.height - 1);
    for y in 0..bottom {
        let mut run_start = 0;
        for x in 0..=right {
            let bits: u64 = dice.random();
            let run_ends = (bits >> 63 == 1) | (x == right);
            let way_down = run_start + below((x - run_start + 1) as usize, bits as u32) as i32;
            carver.decide(Cell { x, y }, Side::East, !run_ends);
            carver.decide(Cell { x: way_down, y }, Side::South, run_ends);
            run_start = select_unpredictable(run_ends, x + 1, run_start);
        }
    }
    for x in 0..right {
        carver.open(Cell { x, y: bottom }, Side::East);
    }
}
