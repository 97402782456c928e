//! Minesweeper boards, and the solver alone.

pub use crate::levels::minefield::solver::Rule;
use crate::{
    config::ConfigError,
    levels::{
        Level,
        dungeon::Room,
        grid::{Area, Pos},
        minefield::{BoardSize, MinedFloor, rules::Face, solver},
    },
};

/// The board of a minefield or of a mined room. All its positions are tiles of the level.
///
/// ```
/// let level = deepwarren::Generator::minefield().build()?.generate(1)?;
/// let board = level.board().unwrap();
/// assert_eq!(board.number(board.first_dig()), Some(0));
/// assert!(board.opening().iter().all(|&tile| board.number(tile).is_some()));
/// assert!(board.hardest_rule().is_some(), "it needs no guess");
/// # Ok::<(), deepwarren::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Board(MinedFloor);

impl Level {
    /// A minefield's board. [`Board`] has an example.
    pub fn board(&self) -> Option<Board> {
        self.minefield().map(|minefield| Board(minefield.floor()))
    }
}

impl Room {
    /// The board that is this room's floor, if it has one.
    pub fn board(&self) -> Option<Board> {
        self.board.clone().map(Board)
    }
}

impl Board {
    /// The tiles that it covers.
    pub fn area(&self) -> Area {
        self.0.area()
    }

    /// The tile of the first dig, for which the mines were laid.
    pub fn first_dig(&self) -> Pos {
        self.0.tile(self.0.first_dig)
    }

    /// The tiles that the first dig opens, row by row.
    pub fn opening(&self) -> Vec<Pos> {
        let game = self.0.opened();
        let open = self.0.size().squares().filter(|&square| game.face(square) != Face::Hidden);
        open.map(|square| self.0.tile(square)).collect()
    }

    /// The tiles of its mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.area().tiles().filter(|&tile| self.number(tile).is_none())
    }

    /// The number of mines round a tile. It is `None` on a mine, and off the board.
    pub fn number(&self, tile: Pos) -> Option<u8> {
        let square = self.area().contains(tile).then(|| self.0.square_at(tile))??;
        (!self.0.board.is_mine(square)).then(|| self.0.board.number(square))
    }

    /// The hardest reasoning that clearing it takes. `None` if it needs a guess.
    pub fn hardest_rule(&self) -> Option<Rule> {
        solver::hardest_rule(&self.0.board, self.0.first_dig)
    }
}

/// What [`solve`] could prove, each list row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Hidden squares that can be dug.
    pub safe: Vec<Pos>,
    /// Hidden squares that are mines.
    pub mines: Vec<Pos>,
}

/// What the open numbers of any game of minesweeper prove, by each [`Rule`].
///
/// The board is a line for each row, of at most 100 squares a side: a digit is an open square, and
/// `?` a hidden one. `mines` is how many it has in all. Numbers that the rules find to contradict
/// each other are refused.
///
/// ```
/// use deepwarren::{Pos, board};
///
/// let proof = board::solve("121\n???", 2)?;
/// assert_eq!(proof.mines, [Pos::new(0, 1), Pos::new(2, 1)]);
/// assert_eq!(proof.safe, [Pos::new(1, 1)]);
/// # Ok::<(), deepwarren::ConfigError>(())
/// ```
pub fn solve(board: &str, mines: usize) -> Result<Proof, ConfigError> {
    let refuse = |cause: String| {
        ConfigError::new(
            cause,
            "write a line for each row, with 0 to 8 for an open square and ? for a hidden one",
        )
    };
    let rows: Vec<_> = board.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    let size =
        BoardSize { width: rows.first().map_or(0, |row| row.chars().count()), height: rows.len() };
    if !size.is_allowed() {
        return Err(refuse(format!(
            "a board of {}×{} is not 1 to {} squares a side",
            size.width,
            size.height,
            BoardSize::LARGEST
        )));
    }
    let mut numbers = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        if row.chars().count() != size.width {
            return Err(refuse(format!("row {} is not as long as the first", y + 1)));
        }
        for (x, sign) in row.chars().enumerate().filter(|&(_, sign)| sign != '?') {
            let number =
                sign.to_digit(9).ok_or_else(|| refuse(format!("row {} has {sign:?}", y + 1)))?;
            numbers.push((size.square(x, y), number as u8));
        }
    }
    let proved = solver::prove(size, mines, &numbers).ok_or_else(|| {
        ConfigError::new(
            format!("no board with {mines} mines has these numbers"),
            "check the numbers and the count",
        )
    })?;
    let [safe, mines] = proved.map(|mut squares| {
        squares.sort();
        squares
            .into_iter()
            .map(|it| size.coordinates(it))
            .map(|[x, y]| Pos::new(x as i32, y as i32))
            .collect()
    });
    Ok(Proof { safe, mines })
}
