//! Finds what the open numbers prove. It is never shown the hidden board, or a player's flags.

use std::num::NonZero;

use super::{BoardSize, MineLayout, Square, board::PerSquare};

/// The kinds of reasoning, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rule {
    /// A number has all its mines, or needs all its hidden neighbours.
    Single,
    /// One number needs as many more mines than another as it has cells that the other lacks.
    Overlap,
    /// No mines are left, or as many as hidden cells.
    Count,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Deduction {
    pub(super) rule: Rule,
    /// The open numbers that it reads. In an overlap, the one that needs more comes first.
    pub(super) numbers: Vec<Square>,
    pub(super) safe: Vec<Square>,
    pub(super) mined: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Known {
    Nothing,
    Open,
    /// The square is no mine, but has not shown its number.
    Safe,
    Mine,
}

pub(super) struct Solver {
    size: BoardSize,
    known: PerSquare<Known>,
    /// Each square's number, once open, less the mines known around it.
    needed: PerSquare<i8>,
    /// How many of each square's neighbours are unknown.
    unknown_around: PerSquare<i8>,
    unknown: usize,
    mines_left: usize,
    /// Numbers whose surroundings changed since each rule last looked at them.
    for_single: Vec<Square>,
    for_overlap: Vec<Square>,
    awaits_overlap: PerSquare<bool>,
}

impl Solver {
    pub(super) fn new(size: BoardSize, mines: usize) -> Self {
        let mut unknown_around = size.filled(0);
        for square in size.squares() {
            unknown_around[square] = size.neighbours(square).count() as i8;
        }
        Self {
            size,
            known: size.filled(Known::Nothing),
            needed: size.filled(0),
            unknown_around,
            unknown: size.len(),
            mines_left: mines,
            for_single: Vec::new(),
            for_overlap: Vec::new(),
            awaits_overlap: size.filled(false),
        }
    }

    pub(super) fn known(&self, square: Square) -> Known {
        self.known[square]
    }

    pub(super) fn needed(&self, number: Square) -> i8 {
        self.needed[number]
    }

    pub(super) fn is_done(&self) -> bool {
        self.unknown == 0
    }

    /// Whether this is an open number with unknown neighbours.
    pub(super) fn is_frontier(&self, square: Square) -> bool {
        (self.known[square] == Known::Open) & (self.unknown_around[square] > 0)
    }

    pub(super) fn unknown_neighbours(
        &self,
        square: Square,
    ) -> impl Iterator<Item = Square> + Clone {
        self.size.neighbours(square).filter(|&next| self.known[next] == Known::Nothing)
    }

    pub(super) fn learn_number(&mut self, square: Square, number: u8) {
        self.needed[square] += number as i8;
        self.learn(square, Known::Open);
        self.revisit(square);
    }

    pub(super) fn learn_mine(&mut self, square: Square) {
        self.mines_left -= 1;
        self.learn(square, Known::Mine);
    }

    pub(super) fn learn_safe(&mut self, square: Square) {
        self.learn(square, Known::Safe);
    }

    fn learn(&mut self, square: Square, known: Known) {
        self.known[square] = known;
        self.unknown -= 1;
        self.size.neighbours(square).for_each(|next| {
            self.unknown_around[next] -= 1;
            self.needed[next] -= i8::from(known == Known::Mine);
            self.revisit(next);
        });
    }

    /// Records that the open numbers around an unknown square went up or down by `change`.
    pub(super) fn renumber_around(&mut self, square: Square, change: i8) {
        for next in self.size.neighbours(square) {
            if self.known[next] == Known::Open {
                self.needed[next] += change;
                self.revisit(next);
            }
        }
    }

    #[inline]
    fn revisit(&mut self, square: Square) {
        if !self.is_frontier(square) {
            return;
        }
        if self.needed[square] == 0 || self.needed[square] == self.unknown_around[square] {
            self.for_single.push(square);
        } else if !std::mem::replace(&mut self.awaits_overlap[square], true) {
            self.for_overlap.push(square);
        }
    }

    /// Makes each rule look first at the numbers with the lowest key.
    pub(super) fn prefer(&mut self, key: impl Fn(Square) -> i32) {
        for list in [&mut self.for_single, &mut self.for_overlap] {
            list.sort_by_key(|&square| -key(square));
        }
    }

    /// Something new that one number proves by itself.
    #[inline]
    pub(super) fn deduce_from_one_number(&mut self) -> Option<Deduction> {
        while let Some(number) = self.for_single.pop() {
            let unknown = self.unknown_around[number];
            if unknown > 0 && [0, unknown].contains(&self.needed[number]) {
                let cells = self.unknown_neighbours(number).collect();
                return Some(Deduction::uniform(
                    Rule::Single,
                    vec![number],
                    cells,
                    self.needed[number] > 0,
                ));
            }
        }
        None
    }

    /// Something new that can be proved, by the easiest rule that proves anything.
    pub(super) fn deduce(&mut self) -> Option<Deduction> {
        if let Some(deduction) = self.deduce_from_one_number() {
            return Some(deduction);
        }
        while let Some(number) = self.for_overlap.pop() {
            self.awaits_overlap[number] = false;
            if let Some(deduction) = self.overlap(number) {
                // It may prove more with another neighbour.
                self.revisit(number);
                return Some(deduction);
            }
        }
        (self.unknown > 0 && [0, self.unknown].contains(&self.mines_left)).then(|| {
            let cells = self
                .size
                .squares()
                .filter(|&square| self.known[square] == Known::Nothing)
                .collect();
            Deduction::uniform(Rule::Count, Vec::new(), cells, self.mines_left > 0)
        })
    }

    fn overlap(&self, number: Square) -> Option<Deduction> {
        if !self.is_frontier(number) {
            return None;
        }
        // The squares round the number are the bits of a word, eight to a row. This is the bit at
        // the top left of a square's neighbours, which are the `NEIGHBOURS` from there on.
        const NEIGHBOURS: u64 = 0x07_05_07;
        let [x, y] = self.size.coordinates(number);
        let corner_of = |square| {
            let [column, row] = self.size.coordinates(square);
            (row + 2 - y) * 8 + (column + 2 - x)
        };
        let cells: u64 = self.unknown_neighbours(number).map(|it| 1 << (corner_of(it) + 9)).sum();
        let only = |of: Square, other: Square| -> Vec<_> {
            self.unknown_neighbours(of)
                .filter(|&cell| !self.size.are_neighbours(cell, other))
                .collect()
        };
        self.size.within(number, 2).filter(|&other| self.is_frontier(other)).find_map(|other| {
            let shared =
                NonZero::new(cells >> corner_of(other) & NEIGHBOURS)?.count_ones().get() as i8;
            let own = |square: Square| self.unknown_around[square] - shared;
            let (more, fewer) = [(number, other), (other, number)]
                .into_iter()
                .find(|&(more, fewer)| self.needed[more] - self.needed[fewer] == own(more))?;
            (own(more) + own(fewer) > 0).then(|| Deduction {
                rule: Rule::Overlap,
                numbers: vec![more, fewer],
                safe: only(fewer, more),
                mined: only(more, fewer),
            })
        })
    }

    /// Digs all that can be proved safe until nothing can. Tells `proved` of each deduction.
    pub(super) fn play_out(&mut self, board: &MineLayout, mut proved: impl FnMut(&Deduction)) {
        while let Some(deduction) = self.deduce() {
            deduction.mined.iter().for_each(|&square| self.learn_mine(square));
            deduction
                .safe
                .iter()
                .for_each(|&square| self.learn_number(square, board.number(square)));
            proved(&deduction);
        }
    }
}

impl Deduction {
    fn uniform(rule: Rule, numbers: Vec<Square>, cells: Vec<Square>, are_mines: bool) -> Self {
        let (safe, mined) = if are_mines { (Vec::new(), cells) } else { (cells, Vec::new()) };
        Self { rule, numbers, safe, mined }
    }
}

/// What the numbers of a game in play prove without another dig: the safe squares, and the mines.
/// `None` if they are found to contradict each other or the count of mines.
pub(crate) fn prove(
    size: BoardSize,
    mines: usize,
    numbers: &[(Square, u8)],
) -> Option<[Vec<Square>; 2]> {
    let (mut solver, mut safe, mut mined) = (Solver::new(size, mines), Vec::new(), Vec::new());
    numbers.iter().for_each(|&(square, number)| solver.learn_number(square, number));
    while let Some(deduction) = solver.deduce() {
        if deduction.mined.len() > solver.mines_left {
            return None;
        }
        deduction.mined.iter().for_each(|&square| solver.learn_mine(square));
        deduction.safe.iter().for_each(|&square| solver.learn_safe(square));
        mined.extend(deduction.mined);
        safe.extend(deduction.safe);
    }
    let can_be_met = |&(square, _): &(Square, u8)| {
        (0..=solver.unknown_around[square]).contains(&solver.needed[square])
    };
    (numbers.iter().all(can_be_met) && solver.mines_left <= solver.unknown).then_some([safe, mined])
}

/// The hardest rule needed to clear a board from its first dig, or `None` if it needs a guess.
pub(crate) fn hardest_rule(board: &MineLayout, first_dig: Square) -> Option<Rule> {
    let mut solver = Solver::new(board.size, board.mine_count());
    solver.learn_number(first_dig, board.number(first_dig));
    let mut hardest = Rule::Single;
    solver.play_out(board, |deduction| {
        // Mines that are only counted at the end never have to be found.
        if deduction.rule != Rule::Count || !deduction.safe.is_empty() {
            hardest = hardest.max(deduction.rule);
        }
    });
    solver.is_done().then_some(hardest)
}
