//! The sidewinder: runs go east, and each opens south from any one of its cells.

use rand::RngExt;

use super::{Carver, Cell, Watcher, below, pieces};
use crate::levels::{Dice, grid::Side};

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    if carver.shape.is_some() {
        return pieces::carve_and_cut(carver, dice, carve);
    }
    let (width, bottom) = (carver.width, carver.height - 1);
    for y in 0..bottom {
        carver.begin_row(y);
        let mut first = 0;
        // Sixty-four coins are tossed at once. Each that comes up 1 ends a run, as the row's end does.
        for block in (0..width).step_by(64) {
            let mut ends: u64 = dice.random();
            if width - block <= 64 {
                let row_end = 1 << (width - block - 1);
                ends = ends & (row_end - 1) | row_end;
            }
            while ends != 0 {
                let last = block + ends.trailing_zeros() as i32;
                carver.end_run(first..=last, y);
                let x = first + below((last - first + 1) as usize, dice.random()) as i32;
                carver.open(Cell { x, y }, Side::South);
                first = last + 1;
                ends &= ends - 1;
            }
        }
    }
    carver.begin_row(bottom);
    carver.end_run(0..=width - 1, bottom);
}
