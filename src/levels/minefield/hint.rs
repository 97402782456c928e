//! Shows a player one thing that the open numbers prove, and why.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Square,
    proofs::solver_of,
    rules::{BoardGame, Face},
    solver::{Deduction, Known, Rule},
};
use crate::levels::grid::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hint {
    pub(crate) square: Square,
    pub(crate) is_mine: bool,
    /// The numbers that the sentence speaks of.
    pub(crate) numbers: Vec<Square>,
    /// The numbers that prove the mines which the sentence takes as known.
    pub(crate) support: Vec<Square>,
    pub(crate) reason: Reason,
}

/// Why a hint's square is safe, or is a mine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reason {
    /// The square is safe, because this number already touches all its mines.
    NumberIsMet {
        number: u8,
    },
    /// The square is a mine, because this number needs all its hidden neighbours.
    NumberNeedsAll {
        number: u8,
    },
    /// The square is safe, because the first number puts all the mines that the second lacks into
    /// the squares that they share.
    OverlapIsEnough {
        first: PlacedNumber,
        second: PlacedNumber,
        mines: i8,
    },
    /// The square is a mine, because the first number lacks more than the shared squares can hold.
    OverlapIsTooSmall {
        first: PlacedNumber,
        second: PlacedNumber,
        lacks: i8,
        most: i8,
    },
    /// The square is safe, because all the board's mines are elsewhere.
    CountIsMet {
        mines: usize,
    },
    OnlyMinesAreLeft,
}

/// One of the two numbers in a hint, with the side of the other on which it lies. The side tells
/// them apart when they are equal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlacedNumber {
    pub(crate) side: Side,
    pub(crate) number: u8,
}

/// A deduction, and the earlier ones that found the mines it rests on.
struct Step {
    deduction: Deduction,
    /// How many mines each of its numbers still lacked.
    needed: Vec<i8>,
    rests_on: Vec<usize>,
}

/// A square near `near` that is provably safe.
pub(crate) fn safe_move(game: &BoardGame, near: Square) -> Option<Hint> {
    let steps = deduce_steps(game, near);
    let square = nearest(game, &steps.last()?.deduction.safe, near)?;
    Some(explain(game, &steps, steps.len() - 1, square))
}

/// A hint like that of [`safe_move`], except that it first shows the unflagged mines that the proof
/// needs, so that each sentence builds on what the player can see. Flags only choose what is shown,
/// and prove nothing.
pub(crate) fn hint(game: &BoardGame, near: Square) -> Option<Hint> {
    let steps = deduce_steps(game, near);
    let last = steps.len().checked_sub(1)?;
    let safe = nearest(game, &steps[last].deduction.safe, near);
    let wanted = if safe.is_some() { ancestors(&steps, last) } else { (0..=last).collect() };
    let unflagged = wanted.into_iter().find_map(|index| {
        let mine =
            steps[index].deduction.mined.iter().find(|&&mine| game.face(mine) != Face::Flagged)?;
        Some((index, *mine))
    });
    let (index, square) = unflagged.or(safe.map(|square| (last, square)))?;
    Some(explain(game, &steps, index, square))
}

fn distance(game: &BoardGame, a: Square, b: Square) -> i32 {
    game.size().tile(a).distance_squared(game.size().tile(b))
}

fn nearest(game: &BoardGame, squares: &[Square], near: Square) -> Option<Square> {
    squares.iter().copied().min_by_key(|&square| distance(game, square, near))
}

/// Deduces mines until a deduction shows something safe, which is then the last, or none is left.
fn deduce_steps(game: &BoardGame, near: Square) -> Vec<Step> {
    let (size, mut solver) = (game.size(), solver_of(game));
    let mut found_by = BTreeMap::new();
    let mut steps = Vec::new();
    solver.prefer(|square| distance(game, square, near));
    while let Some(deduction) = solver.deduce() {
        let around = deduction.numbers.iter().flat_map(|&number| size.neighbours(number));
        let rests_on = match deduction.rule {
            Rule::Count => (0..steps.len()).collect(),
            _ => around.filter_map(|square| found_by.get(&square).copied()).collect(),
        };
        let needed = deduction.numbers.iter().map(|&number| solver.needed(number)).collect();
        for &mine in &deduction.mined {
            debug_assert_eq!(solver.known(mine), Known::Nothing);
            solver.learn_mine(mine);
            found_by.insert(mine, steps.len());
        }
        let is_last = !deduction.safe.is_empty();
        steps.push(Step { deduction, needed, rests_on });
        if is_last {
            break;
        }
    }
    steps
}

/// Every step that one step rests on, directly or not.
fn ancestors(steps: &[Step], index: usize) -> BTreeSet<usize> {
    let mut found = BTreeSet::new();
    let mut pending = steps[index].rests_on.clone();
    while let Some(earlier) = pending.pop() {
        if found.insert(earlier) {
            pending.extend(&steps[earlier].rests_on);
        }
    }
    found
}

fn explain(game: &BoardGame, steps: &[Step], index: usize, square: Square) -> Hint {
    let Step { deduction, needed, .. } = &steps[index];
    let is_mine = deduction.mined.contains(&square);
    let shown = |which: usize| match game.face(deduction.numbers[which]) {
        Face::Open(number) => number,
        _ => unreachable!("deductions read open numbers"),
    };

    let placed = |which: usize| {
        let [own, other] =
            [which, 1 - which].map(|index| game.size().tile(deduction.numbers[index]));
        PlacedNumber { side: other.side_toward(own), number: shown(which) }
    };
    let reason = match (deduction.rule, is_mine) {
        (Rule::Single, false) => Reason::NumberIsMet { number: shown(0) },
        (Rule::Single, true) => Reason::NumberNeedsAll { number: shown(0) },
        (Rule::Overlap, false) => {
            Reason::OverlapIsEnough { first: placed(0), second: placed(1), mines: needed[1] }
        }
        (Rule::Overlap, true) => Reason::OverlapIsTooSmall {
            first: placed(0),
            second: placed(1),
            lacks: needed[0],
            most: needed[1],
        },
        (Rule::Count, false) => Reason::CountIsMet { mines: game.mines() },
        (Rule::Count, true) => Reason::OnlyMinesAreLeft,
    };
    let earlier = ancestors(steps, index)
        .into_iter()
        .flat_map(|earlier| steps[earlier].deduction.numbers.clone());
    let support: BTreeSet<_> =
        earlier.filter(|number| !deduction.numbers.contains(number)).collect();
    Hint {
        square,
        is_mine,
        numbers: deduction.numbers.clone(),
        support: support.into_iter().collect(),
        reason,
    }
}
