//! The sidewinder: runs go east, and each opens south from any one of its cells.

use rand::RngExt;

use super::{Carver, Cell, Move, Watcher, pieces, random_below};
use crate::levels::{
    Dice,
    grid::{Side, Tile},
    maze::carver::walls_of_row,
};

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    if carver.shape.is_some() {
        return pieces::carve_and_cut(carver, dice, carve);
    }
    let (width, bottom) = (carver.width as usize, carver.height - 1);
    for y in 0..bottom {
        let mut tell =
            |x: usize, side| carver.watcher.saw(Move::Open(Cell { x: x as i32, y }, side));
        // To open the whole row and cut it into runs is less work than to open each wall.
        let (east, south) = walls_of_row(&mut carver.tiles, y);
        east[..width - 1].as_flattened_mut().fill(Tile::Floor);
        let mut first = 0;
        // Sixty-four coins are tossed at once. Each that comes up 1 ends a run, as the row's end
        // does.
        for block in (0..width).step_by(64) {
            let mut ends: u64 = dice.random();
            if width - block <= 64 {
                let row_end = 1 << (width - block - 1);
                ends = ends & (row_end - 1) | row_end;
            }
            while ends != 0 {
                let last = block + ends.trailing_zeros() as usize;
                let way_down = first + random_below(last - first + 1, dice.random());
                (east[last][0], south[way_down][0]) = (Tile::Wall, Tile::Floor);
                (first..last).for_each(|x| tell(x, Side::East));
                tell(way_down, Side::South);
                first = last + 1;
                ends &= ends - 1;
            }
        }
    }
    for x in 0..carver.width - 1 {
        carver.open(Cell { x, y: bottom }, Side::East);
    }
}
