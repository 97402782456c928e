//! Minesweeper on foot: a walled hall whose floor is a board.

mod board;
pub(crate) mod hint;
mod laying;
mod mined_floor;
pub(crate) mod proofs;
pub(crate) mod rules;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod wave_boards;

pub(crate) use board::{BoardSize, MineLayout, Square};
pub(crate) use laying::{NoFairBoard, lay_mines};
pub(crate) use mined_floor::MinedFloor;
use rand::RngExt;
pub(crate) use wave_boards::WaveBoard;

use serde::{Deserialize, Serialize};

use super::{
    Layout, Level, Seed,
    grid::{Area, Pos, Tile, Tiles},
};

/// Tiles from the level's edge to the board: the wall and a walkway.
const MARGIN: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MinefieldParams {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) mines: i32,
    pub(crate) no_guess: bool,
}

impl Default for MinefieldParams {
    fn default() -> Self {
        Self { width: 16, height: 12, mines: 28, no_guess: true }
    }
}

impl MinefieldParams {
    pub(crate) fn size(&self) -> BoardSize {
        BoardSize { width: self.width as usize, height: self.height as usize }
    }

    /// The most mines that can be laid for any first dig.
    pub(crate) fn most_mines(&self) -> i32 {
        let cells = self.width * self.height;
        // The first dig and its neighbours stay clear.
        let room = cells - 9;
        // Dense mines wall off pockets that no number sees into. A larger board has more places
        // for that to happen, and a narrow one is easily cut in two, so their shares are lower.
        let fair = (cells * 44 / 100).min(20 + cells * 32 / 100).min(100 + cells * 22 / 100);
        let fair = fair.min(20 + cells * (14 + 2 * self.width.min(self.height)) / 100);
        if self.no_guess { room.min(fair) } else { room }
    }
}

/// The board that a dig at the start tile gives. A first dig elsewhere gives another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Minefield {
    pub(crate) params: MinefieldParams,
    pub(crate) first_dig: Square,
    pub(crate) board: MineLayout,
}

impl Minefield {
    /// The minefield of a board that is laid already.
    pub(crate) fn of(board: MineLayout, first_dig: Square) -> Self {
        let params = MinefieldParams {
            width: board.size.width as i32,
            height: board.size.height as i32,
            mines: board.mine_count() as i32,
            no_guess: solver::hardest_rule(&board, first_dig).is_some(),
        };
        Self { params, first_dig, board }
    }

    /// The hall with this board for its floor. The hero starts on the first dig.
    pub(crate) fn into_level(self, seed: &Seed) -> Level {
        let (size, hall) = (self.board.size, self.board.size.hall());
        let mut tiles = Tiles::new(hall.width, hall.height, Tile::Wall);
        tiles.fill(hall.grown(-1), Tile::Floor);
        let ends = [size.tile(self.first_dig), Pos::new(hall.width - 2, hall.height / 2)];
        Level::bare(seed, tiles, ends, Layout::Minefield(self))
    }

    pub(crate) fn floor(&self) -> MinedFloor {
        let origin = self.board.size.area().top_left();
        MinedFloor { origin, first_dig: self.first_dig, board: self.board.clone() }
    }
}

impl BoardSize {
    /// The tiles that the board covers.
    pub(crate) fn area(self) -> Area {
        Area { x: MARGIN, y: MARGIN, width: self.width as i32, height: self.height as i32 }
    }

    /// The board with its walkway and wall.
    pub(crate) fn hall(self) -> Area {
        self.area().grown(MARGIN)
    }

    pub(crate) fn tile(self, square: Square) -> Pos {
        let [x, y] = self.coordinates(square);
        Pos::new(x as i32 + MARGIN, y as i32 + MARGIN)
    }

    pub(crate) fn square_at(self, tile: Pos) -> Option<Square> {
        self.area()
            .contains(tile)
            .then(|| self.square((tile.x - MARGIN) as usize, (tile.y - MARGIN) as usize))
    }
}

pub(crate) fn generate(params: &MinefieldParams, seed: &Seed) -> Result<Level, NoFairBoard> {
    let size = params.size();
    let dice = &mut seed.stream("first_dig");
    let first_dig =
        size.square(dice.random_range(1..size.width - 1), dice.random_range(1..size.height - 1));
    let board = lay_mines(params, seed, first_dig)?;
    Ok(Minefield { params: *params, first_dig, board }.into_level(seed))
}
