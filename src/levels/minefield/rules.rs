//! A game of minesweeper: a move goes in, a new state comes out.

use serde::{Deserialize, Serialize};

use super::{
    BoardSize, MineLayout, MinefieldParams, NoFairBoard, Square, board::PerSquare, lay_mines,
};
use crate::levels::Seed;

/// What the player sees on a square.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Face {
    Hidden,
    Flagged,
    Open(u8),
    /// An open number that cannot be read, because a monster has covered it.
    Inked(u8),
    /// A mine that was dug.
    Blown,
    /// After a loss: a mine that was neither flagged nor dug.
    Mine,
    /// After a loss: a flag on a safe square.
    WrongFlag,
}

impl Face {
    /// Whether the square has been neither dug nor blown.
    pub(crate) fn is_covered(self) -> bool {
        matches!(self, Self::Hidden | Self::Flagged)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BoardOutcome {
    Playing,
    Won,
    Lost,
}

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BoardMode {
    /// Digging a mine loses the game, and shows the answer.
    Classic,
    /// A dug mine reveals only itself, and play goes on.
    Survivable,
    /// As `Survivable`, but the game is never won, because the board is only a weapon.
    Endless,
}

/// What one dig uncovered.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Dug {
    pub(crate) opened: usize,
    pub(crate) blown: Vec<Square>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BoardGame {
    params: MinefieldParams,
    seed: Seed,
    #[serde(rename = "stakes")]
    mode: BoardMode,
    /// The first dig and the mines. It is `None` until the first dig, when the mines are laid.
    laid: Option<(Square, MineLayout)>,
    faces: PerSquare<Face>,
    safe_left: usize,
    outcome: BoardOutcome,
}

impl BoardGame {
    pub(crate) fn new(params: &MinefieldParams, seed: &Seed, mode: BoardMode) -> Self {
        Self {
            params: *params,
            seed: seed.clone(),
            mode,
            laid: None,
            faces: params.size().filled(Face::Hidden),
            safe_left: params.size().len() - params.mines as usize,
            outcome: BoardOutcome::Playing,
        }
    }

    /// A game on a board that is already laid.
    pub(super) fn on(board: MineLayout, mode: BoardMode) -> Self {
        let BoardSize { width, height } = board.size;
        let params = MinefieldParams {
            width: width as i32,
            height: height as i32,
            mines: board.mine_count() as i32,
            no_guess: false,
        };
        Self {
            laid: Some((board.size.square(0, 0), board)),
            ..Self::new(&params, &Seed::new(""), mode)
        }
    }

    /// A game on a board that is laid, after its first dig.
    pub(super) fn opened_at(first_dig: Square, board: MineLayout, mode: BoardMode) -> Self {
        let mut game = Self { laid: Some((first_dig, board.clone())), ..Self::on(board, mode) };
        game.dig(first_dig).expect("the board is laid");
        game
    }

    pub(crate) fn is_won(&self) -> bool {
        self.outcome == BoardOutcome::Won
    }

    /// Handles something heavy that steps on a flag. If there is a mine under it, the mine goes off
    /// and this returns true. Otherwise the flag is removed.
    pub(crate) fn tread_on_flag(&mut self, square: Square) -> bool {
        let is_mine = self.laid.as_ref().is_some_and(|(_, board)| board.is_mine(square));
        self.faces[square] = if is_mine { Face::Blown } else { Face::Hidden };
        is_mine
    }

    /// Covers an open number, or uncovers it again. Returns whether anything changed.
    pub(crate) fn set_inked(&mut self, square: Square, is_inked: bool) -> bool {
        self.faces[square] = match (self.faces[square], is_inked) {
            (Face::Open(number @ 1..), true) => Face::Inked(number),
            (Face::Inked(number), false) => Face::Open(number),
            _ => return false,
        };
        true
    }

    /// The squares that show this face.
    pub(crate) fn showing(&self, face: Face) -> impl Iterator<Item = Square> + Clone {
        self.size().squares().filter(move |&square| self.faces[square] == face)
    }

    /// The share of the safe squares that are open.
    pub(crate) fn share_opened(&self) -> f64 {
        1.0 - self.safe_left as f64 / (self.size().len() - self.mines()) as f64
    }

    /// Returns the number on a square, if a chord there would do something: all its mines are
    /// flagged or blown, and a neighbour is still covered.
    pub(crate) fn chord_at(&self, square: Square) -> Option<u8> {
        let Face::Open(number @ 1..) = self.faces[square] else { return None };
        let around = self.size().neighbours(square).map(|next| self.faces[next]);
        let marked = around.clone().filter(|face| matches!(face, Face::Flagged | Face::Blown));
        let is_useful = around.clone().any(Face::is_covered);
        (marked.count() == usize::from(number) && is_useful).then_some(number)
    }

    pub(crate) fn size(&self) -> BoardSize {
        self.params.size()
    }

    pub(crate) fn mines(&self) -> usize {
        self.params.mines as usize
    }

    pub(crate) fn face(&self, square: Square) -> Face {
        self.faces[square]
    }

    pub(crate) fn outcome(&self) -> BoardOutcome {
        self.outcome
    }

    pub(crate) fn first_dig(&self) -> Option<Square> {
        self.laid.as_ref().map(|(square, _)| *square)
    }

    /// The number of flags on the board. In a survivable game, the mines that went off count too.
    pub(crate) fn flags(&self) -> usize {
        let counts = |face| match face {
            Face::Flagged | Face::WrongFlag => true,
            Face::Blown => self.mode != BoardMode::Classic,
            _ => false,
        };
        self.size().squares().filter(|&square| counts(self.faces[square])).count()
    }

    /// Plants or pulls a flag. Returns whether anything changed.
    pub(crate) fn flag(&mut self, square: Square) -> bool {
        self.faces[square] = match (self.outcome, self.faces[square]) {
            (BoardOutcome::Playing, Face::Hidden) => Face::Flagged,
            (BoardOutcome::Playing, Face::Flagged) => Face::Hidden,
            _ => return false,
        };
        true
    }

    /// Digs a hidden square, or the hidden neighbours of a number whose flags are complete.
    pub(crate) fn dig(&mut self, square: Square) -> Result<Dug, NoFairBoard> {
        let size = self.size();
        let is_marked = |&next: &Square| matches!(self.faces[next], Face::Flagged | Face::Blown);
        let mut pending = match (self.outcome, self.faces[square]) {
            (BoardOutcome::Playing, Face::Hidden) => vec![square],
            (BoardOutcome::Playing, Face::Open(number))
                if size.neighbours(square).filter(is_marked).count() == usize::from(number) =>
            {
                size.neighbours(square).collect()
            }
            _ => return Ok(Dug::default()),
        };
        let (_, board) = match &mut self.laid {
            Some(laid) => laid,
            unlaid => unlaid.insert((square, lay_mines(&self.params, &self.seed, square)?)),
        };
        let mut dug = Dug::default();
        while let Some(square) = pending.pop() {
            if self.faces[square] != Face::Hidden {
                continue;
            }
            if board.is_mine(square) {
                self.faces[square] = Face::Blown;
                dug.blown.push(square);
                continue;
            }
            self.faces[square] = Face::Open(board.number(square));
            dug.opened += 1;
            if board.number(square) == 0 {
                pending.extend(size.neighbours(square));
            }
        }
        self.safe_left -= dug.opened;
        if !dug.blown.is_empty() && self.mode == BoardMode::Classic {
            self.end(BoardOutcome::Lost);
        } else if self.safe_left == 0 && self.mode != BoardMode::Endless {
            self.end(BoardOutcome::Won);
        }
        Ok(dug)
    }

    fn end(&mut self, outcome: BoardOutcome) {
        self.outcome = outcome;
        let Some((_, board)) = &self.laid else { return };
        for square in board.size.squares() {
            self.faces[square] = match (self.faces[square], board.is_mine(square)) {
                (Face::Hidden, true) if outcome == BoardOutcome::Won => Face::Flagged,
                (Face::Hidden, true) => Face::Mine,
                (Face::Flagged, false) => Face::WrongFlag,
                (face, _) => face,
            };
        }
    }
}
