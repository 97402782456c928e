//! Opens a share of the dead ends into loops.

use rand::seq::SliceRandom;

use super::{Carver, Watcher};
use crate::levels::{Dice, grid::Side};

pub(super) fn braid(carver: &mut Carver<impl Watcher>, share: f64, dice: &mut Dice) {
    if share == 0.0 {
        return;
    }
    let mut dead_ends: Vec<_> =
        carver.cells().filter(|cell| carver.tiles.is_dead_end(cell.tile())).collect();
    dead_ends.shuffle(dice);
    let wanted = (share * dead_ends.len() as f64).round() as usize;
    let mut opened = 0;
    for cell in dead_ends {
        if opened >= wanted {
            return;
        }
        let mut sides = Side::ALL;
        sides.shuffle(dice);
        let is_inner_wall = |&side: &Side| {
            carver.contains(cell.step(side)) && !carver.tiles.is_floor(cell.tile().step(side))
        };
        if carver.tiles.is_dead_end(cell.tile())
            && let Some(side) = sides.into_iter().find(is_inner_wall)
        {
            opened += 1 + usize::from(carver.tiles.is_dead_end(cell.step(side).tile()));
            carver.open(cell, side);
        }
    }
}
