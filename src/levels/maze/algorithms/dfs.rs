//! The depth-first backtracker: walk to any new neighbour, and back up when there is none.
//!
//! Each step waits for the last, so the walk touches only one byte for each cell, and the walls
//! are opened afterward.

use std::array;

use rand::RngExt;

use super::{Carver, Move, Watcher};
use crate::levels::{
    Dice,
    grid::Side,
    maze::carver::{CHOICES, random_below},
};

const NEW: u8 = 1;

/// The mark of a cell that a step this way led to. Its bits lie above those of a set of sides.
const fn reached(side: Side) -> u8 {
    16 << side as u8
}

pub(super) fn carve(carver: &mut Carver<impl Watcher>, dice: &mut Dice) {
    let mut cell = carver.random_cell(dice);
    let mut grid = carver.cell_grid(NEW, 0);
    let (mut here, row) = (grid.offset(cell), carver.width as usize + 2);
    let (marks, strides) = (grid.values_mut(), [-(row as i32), 1, row as i32, -1]);
    let chosen_strides: [[i32; 16]; 12] =
        array::from_fn(|draw| array::from_fn(|set| strides[CHOICES[set][draw] as usize]));
    let mut way_back = Vec::new();
    marks[here] = 0;
    loop {
        // The choice is made afresh at each visit, so no depth can skip another's neighbours.
        let near = marks[here - row]
            | marks[here + 1] << 1
            | marks[here + row] << 2
            | marks[here - 1] << 3;
        let new_sides = usize::from(near & 15);
        if new_sides != 0 {
            let draw = random_below(12, dice.random());
            let side = CHOICES[new_sides][draw];
            carver.watcher.saw(Move::Open(cell, side));
            here = here.wrapping_add_signed(chosen_strides[draw][new_sides] as isize);
            (cell, marks[here]) = (cell.step(side), reached(side));
            way_back.push(side.opposite());
        } else if let Some(side) = way_back.pop() {
            carver.watcher.saw(Move::Backtrack(cell, side));
            here = here.wrapping_add_signed(strides[side as usize] as isize);
            cell = cell.step(side);
        } else {
            break;
        }
    }
    for y in 0..carver.height {
        let (cells, under) = marks[(y as usize + 1) * row + 1..].split_at(row);
        let is_open = |side: Side| {
            move |(&near, &far): (&u8, &u8)| {
                (near == reached(side.opposite())) | (far == reached(side))
            }
        };
        carver.set_row(y, Side::East, cells.iter().zip(&cells[1..]).map(is_open(Side::East)));
        carver.set_row(y, Side::South, cells.iter().zip(under).map(is_open(Side::South)));
    }
}
