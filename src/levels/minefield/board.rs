//! Where the mines are, and the numbers that follow from that.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A cell of a board, counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Square(u16);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BoardSize {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl BoardSize {
    /// The most squares along a side.
    pub(crate) const LARGEST: usize = 100;

    pub(crate) fn is_allowed(self) -> bool {
        [self.width, self.height].iter().all(|side| (1..=Self::LARGEST).contains(side))
    }

    pub(crate) fn len(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn square(self, x: usize, y: usize) -> Square {
        Square((y * self.width + x) as u16)
    }

    pub(crate) fn coordinates(self, square: Square) -> [usize; 2] {
        let width = self.width as u16;
        [usize::from(square.0 % width), usize::from(square.0 / width)]
    }

    pub(crate) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.len() as u16).map(Square)
    }

    /// The squares that pass a test. Unlike a filter, it has no branch that the processor could
    /// predict wrongly.
    #[inline]
    pub(super) fn squares_where(self, test: impl Fn(Square) -> bool) -> Vec<Square> {
        let (mut passed, mut count) = (vec![Square(0); self.len()], 0);
        for square in self.squares() {
            passed[count] = square;
            count += usize::from(test(square));
        }
        passed.truncate(count);
        passed
    }

    /// The other squares at most `radius` king's moves away.
    pub(super) fn within(
        self,
        centre: Square,
        radius: usize,
    ) -> impl Iterator<Item = Square> + Clone {
        let [x, y] = self.coordinates(centre);
        let span = move |at: usize, end: usize| at.saturating_sub(radius)..end.min(at + radius + 1);
        span(y, self.height)
            .flat_map(move |y| span(x, self.width).map(move |x| self.square(x, y)))
            .filter(move |&square| square != centre)
    }

    /// The squares round a square, row by row.
    #[inline]
    pub(crate) fn neighbours(self, square: Square) -> impl Iterator<Item = Square> + Clone {
        let ([x, y], row) = (self.coordinates(square), self.width as i16);
        let (west, east, north, south) = (x > 0, x + 1 < self.width, y > 0, y + 1 < self.height);
        let steps = [
            (north & west, -row - 1),
            (north, -row),
            (north & east, -row + 1),
            (west, -1),
            (east, 1),
            (south & west, row - 1),
            (south, row),
            (south & east, row + 1),
        ];
        (steps.into_iter().filter(|&(is_on_board, _)| is_on_board))
            .map(move |(_, step)| Square(square.0.wrapping_add_signed(step)))
    }

    #[inline]
    pub(super) fn are_neighbours(self, a: Square, b: Square) -> bool {
        // Most pairs are told apart without dividing.
        if usize::from(a.0.abs_diff(b.0)) > self.width + 1 {
            return false;
        }
        let ([ax, ay], [bx, by]) = (self.coordinates(a), self.coordinates(b));
        ax.abs_diff(bx).max(ay.abs_diff(by)) == 1
    }

    pub(super) fn filled<T: Clone>(self, value: T) -> PerSquare<T> {
        PerSquare(vec![value; self.len()])
    }
}

/// One value for each square.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PerSquare<T>(Vec<T>);

impl<T> Index<Square> for PerSquare<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.0[usize::from(square.0)]
    }
}

impl<T> IndexMut<Square> for PerSquare<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[usize::from(square.0)]
    }
}

/// Where a board's mines are, and the numbers that follow from them. The player does not see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MineLayout {
    pub(crate) size: BoardSize,
    mines: PerSquare<bool>,
    numbers: PerSquare<u8>,
}

impl MineLayout {
    /// The board that has a mine for each `*` in these rows. The error says why there is none.
    pub(crate) fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, String> {
        let rows: Vec<_> = rows.iter().map(AsRef::as_ref).collect();
        let size = BoardSize { width: rows.first().map_or(0, |row| row.len()), height: rows.len() };
        if !size.is_allowed() {
            return Err(format!("a board is 1 to {} squares a side", BoardSize::LARGEST));
        }
        if let Some(row) = rows.iter().position(|row| row.len() != size.width) {
            return Err(format!("row {} of the board is not as long as the first", row + 1));
        }
        let signs = size.squares().zip(rows.iter().flat_map(|row| row.bytes()));
        Ok(Self::new(size, signs.filter(|&(_, sign)| sign == b'*').map(|(square, _)| square)))
    }

    pub(crate) fn new(size: BoardSize, mines: impl IntoIterator<Item = Square>) -> Self {
        let mut board = Self { size, mines: size.filled(false), numbers: size.filled(0) };
        for mine in mines {
            board.toggle(mine);
        }
        board
    }

    pub(crate) fn is_mine(&self, square: Square) -> bool {
        self.mines[square]
    }

    pub(crate) fn mine_count(&self) -> usize {
        self.size.squares().filter(|&square| self.mines[square]).count()
    }

    /// How many of a square's eight neighbours are mines.
    pub(crate) fn number(&self, square: Square) -> u8 {
        self.numbers[square]
    }

    /// Lays a mine, or lifts the one that is there.
    pub(super) fn toggle(&mut self, square: Square) {
        self.mines[square] ^= true;
        let change = if self.mines[square] { 1 } else { -1 };
        self.size
            .neighbours(square)
            .for_each(|next| self.numbers[next] = self.numbers[next].wrapping_add_signed(change));
    }

    /// The board as one string for each row, with `*` for a mine and a digit for any other square.
    pub(crate) fn rows(&self) -> Vec<String> {
        let symbol = |square| {
            if self.is_mine(square) { '*' } else { char::from(b'0' + self.number(square)) }
        };
        let row = |y| (0..self.size.width).map(|x| symbol(self.size.square(x, y))).collect();
        (0..self.size.height).map(row).collect()
    }
}
