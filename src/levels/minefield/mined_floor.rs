//! A small board that is the floor of a room, with its first dig made.

use serde::{Deserialize, Serialize};

use super::{
    BoardSize, MineLayout, MinefieldParams, Square, WaveBoard, lay_mines,
    proofs::{Reasoning, provable_mines},
    rules::{BoardGame, BoardMode, Face},
};
use crate::levels::{
    Seed,
    grid::{Area, Pos},
};

/// How many boards are laid. The one that makes the best fight is kept.
const TRIES: usize = 8;
/// One square in this many is a mine.
const SQUARES_TO_A_MINE: usize = 6;
/// A board scores no higher for having more than this many mines that can be proved at once.
const ENOUGH_PROVED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MinedFloor {
    /// The tile of its top left square.
    pub(crate) origin: Pos,
    pub(crate) first_dig: Square,
    pub(crate) board: MineLayout,
}

impl MinedFloor {
    /// The least side of a board, and the most that can be taken in at a glance.
    pub(crate) const SIDES: [i32; 2] = [5, 15];

    /// Lays a board that opens near a tile, and that logic alone clears. `None` if no such board
    /// was found.
    pub(crate) fn lay(area: Area, near: Pos, seed: &Seed) -> Option<Self> {
        let mines = (area.size() / SQUARES_TO_A_MINE) as i32;
        let params =
            MinefieldParams { width: area.width, height: area.height, mines, no_guess: true };
        let inside = |at: i32, side: i32| at.clamp(1, side - 2) as usize;
        let first_dig = params
            .size()
            .square(inside(near.x - area.x, area.width), inside(near.y - area.y, area.height));
        let boards = (0..TRIES).filter_map(|nth| {
            lay_mines(&params, &seed.derive(&format!("board {nth}")), first_dig).ok()
        });
        boards
            .map(|board| Self { origin: area.top_left(), first_dig, board })
            .max_by_key(Self::fight_score)
    }

    /// Scores the board for a fight, where higher is better. A fight needs mines that can be read
    /// off at once, and then some left to work out.
    fn fight_score(&self) -> (usize, usize) {
        let (game, size) = (self.opened(), self.size());
        let hidden = size.squares().filter(|&square| game.face(square) == Face::Hidden).count();
        let proved =
            if game.is_won() { 0 } else { provable_mines(&game, Reasoning::Glance).count() };
        (proved.min(ENOUGH_PROVED), size.len() - hidden.abs_diff(size.len() / 2))
    }

    /// The game as the hero finds it, with the first dig made.
    pub(crate) fn opened(&self) -> BoardGame {
        self.opened_as(BoardMode::Survivable)
    }

    pub(crate) fn opened_as(&self, mode: BoardMode) -> BoardGame {
        BoardGame::opened_at(self.first_dig, self.board.clone(), mode)
    }

    /// Whether this is the small board that teaches the game.
    pub(crate) fn is_first_board(&self) -> bool {
        self.area().sides() == [WaveBoard::FIRST_SIDE; 2] && self.board.mine_count() == 3
    }

    pub(crate) fn size(&self) -> BoardSize {
        self.board.size
    }

    pub(crate) fn area(&self) -> Area {
        Area { x: self.origin.x, y: self.origin.y, ..self.size().area() }
    }

    pub(crate) fn tile(&self, square: Square) -> Pos {
        let [x, y] = self.size().coordinates(square);
        self.origin.by(x as i32, y as i32)
    }

    pub(crate) fn square_at(&self, tile: Pos) -> Option<Square> {
        let Pos { x, y } = tile.by(-self.origin.x, -self.origin.y);
        self.area().contains(tile).then(|| self.size().square(x as usize, y as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::minefield::proofs::proofs;

    #[test]
    fn every_size_of_board_opens_with_a_mine_to_read_off() {
        let [least, most] = MinedFloor::SIDES;
        for (seed, size) in
            Area::spanning(Pos::new(least, least), Pos::new(most, most)).tiles().enumerate()
        {
            let area = Area { x: 3, y: 7, width: size.x, height: size.y };
            let floor = MinedFloor::lay(area, Pos::new(0, 9), &Seed::new(seed)).unwrap();
            let mines: Vec<_> =
                provable_mines(&floor.opened(), Reasoning::Glance).map(|it| it.square).collect();
            assert!(!mines.is_empty(), "{area:?}");
            let all = proofs(&floor.opened(), Reasoning::Compare);
            assert!(all.iter().all(|it| floor.board.is_mine(it.square) == it.is_mine));
            assert!(mines.iter().all(|&mine| all.iter().any(|it| it.square == mine)));
            assert_eq!(floor.square_at(floor.tile(mines[0])), Some(mines[0]));
            assert_eq!(floor.area(), area);
        }
    }
}
