//! Lays the mines, and moves a few wherever the solver gets stuck.
//!
//! Moving mines among squares that are still unknown spoils no earlier proof: a single number has
//! no unknown neighbours once used, and an overlap leaves only shared ones, which change both
//! numbers alike. So the solver carries on. Only when too few unknown squares are left is a known
//! one changed, and the board solved again. A board is dealt once a pass changes nothing.

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    MineLayout, MinefieldParams, Square,
    solver::{Known, Solver},
};
use crate::levels::{Dice, Seed};

/// Passes of the solver before giving up. Boards at the density limit need far fewer.
const MOST_PASSES: usize = 5000;

/// Passes after which the repairs are taken to be going round in a circle, and mines are laid anew.
const PASSES_BEFORE_RESTART: usize = 50;

/// Numbers on the frontier to compare for the cheapest repair.
const REPAIRS_COMPARED: usize = 4;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("found no board of {mines} mines that needs no guess; use fewer mines or another seed")]
pub(crate) struct NoFairBoard {
    mines: i32,
}

/// The board for this seed and first dig, which always opens an area.
pub(crate) fn lay_mines(
    params: &MinefieldParams,
    seed: &Seed,
    first_dig: Square,
) -> Result<MineLayout, NoFairBoard> {
    let size = params.size();
    let [x, y] = size.coordinates(first_dig);
    let dice = &mut seed.stream(&format!("lay_mines {x} {y}"));
    let is_free =
        |square: &Square| *square != first_dig && !size.are_neighbours(*square, first_dig);
    let mut free: Vec<_> = size.squares().filter(is_free).collect();
    let mut scatter = |dice: &mut Dice| {
        MineLayout::new(size, free.partial_shuffle(dice, params.mines as usize).0.iter().copied())
    };
    let mut board = scatter(dice);
    if !params.no_guess {
        return Ok(board);
    }
    for pass in 1..=MOST_PASSES {
        if pass % PASSES_BEFORE_RESTART == 0 {
            board = scatter(dice);
        }
        let mut solver = Solver::new(size, params.mines as usize);
        solver.learn_number(first_dig, 0);
        let mut history = Vec::new();
        let mut untouched = true;
        loop {
            solver.play_out(&board, |proof| {
                history.extend(proof.safe.iter().chain(&proof.mined).copied().filter(is_free))
            });
            if solver.is_done() {
                break;
            }
            untouched = false;
            if !repair_among_unknown(&mut board, &mut solver, params, dice) {
                swap_with_known(&mut board, &solver, &history, pass % PASSES_BEFORE_RESTART, dice);
                break;
            }
        }
        if untouched {
            return Ok(board);
        }
    }
    Err(NoFairBoard { mines: params.mines })
}

/// Makes the unknown neighbours of one number all safe or all mines. Returns whether it could.
fn repair_among_unknown(
    board: &mut MineLayout,
    solver: &mut Solver,
    params: &MinefieldParams,
    dice: &mut Dice,
) -> bool {
    let size = board.size;
    let unknown = size.squares_where(|square| solver.known(square) == Known::Nothing);
    let hidden_mines = unknown.iter().filter(|&&square| board.is_mine(square)).count();
    // Always clearing would sweep the mines into a heap at the far end of the board.
    let is_crowded = hidden_mines * size.len() > unknown.len() * params.mines as usize * 5 / 4;
    let mut frontier = size.squares_where(|square| solver.is_frontier(square));
    frontier.shuffle(dice);
    // Filling a narrow front is likely to wall off the rest of the board.
    let fill_risk = if frontier.len() < 8 && unknown.len() > 16 { 4 } else { 0 };

    let repairs = frontier.iter().flat_map(|&number| [(number, is_crowded), (number, !is_crowded)]);
    let possible = repairs.filter_map(|(number, fill)| {
        let cells = solver.unknown_neighbours(number);
        let supply = if fill { hidden_mines } else { unknown.len() - hidden_mines };
        (cells.clone().count() <= supply).then(|| {
            (number, fill, cells.filter(|&cell| board.is_mine(cell) != fill).collect::<Vec<_>>())
        })
    });
    // Without the random part of the cost, a repair would undo the same swap again and again.
    let cost = |(_, fill, wrong): &(Square, bool, Vec<Square>)| {
        wrong.len()
            + usize::from(*fill != is_crowded)
            + usize::from(*fill) * fill_risk
            + dice.random_range(0..3)
    };
    let Some((number, fill, wrong)) = possible.take(2 * REPAIRS_COMPARED).min_by_key(cost) else {
        return false;
    };

    let mut spares = unknown;
    spares.retain(|&square| board.is_mine(square) == fill && !size.are_neighbours(square, number));
    let (spares, _) = spares.partial_shuffle(dice, wrong.len());
    for &square in wrong.iter().chain(spares.iter()) {
        board.toggle(square);
        solver.renumber_around(square, if board.is_mine(square) { 1 } else { -1 });
    }
    true
}

/// Swaps an unknown square with a known one of the other kind.
fn swap_with_known(
    board: &mut MineLayout,
    solver: &Solver,
    history: &[Square],
    pass: usize,
    dice: &mut Dice,
) {
    let size = board.size;
    let unknown = size.squares_where(|square| solver.known(square) == Known::Nothing);
    // A mine between open ground and an unknown pocket: lifting it lets the numbers see in.
    let is_dam = |square: &Square| {
        board.is_mine(*square)
            && solver.unknown_neighbours(*square).next().is_some()
            && size.neighbours(*square).any(|next| solver.known(next) == Known::Open)
    };
    let dams: Vec<_> = history.iter().copied().filter(is_dam).collect();
    // Few proofs rest on the squares proved last. Reach further back as the passes mount.
    let recent = &history[history.len().saturating_sub(8 + pass)..];
    let is_walled_in = !size.squares().any(|square| solver.is_frontier(square));
    let pool = if !dams.is_empty() && (is_walled_in || dice.random()) { &dams } else { recent };
    let Some(&known) = pool.choose(dice).or(unknown.choose(dice)) else { return };
    let others: Vec<_> = unknown
        .into_iter()
        .filter(|&square| board.is_mine(square) != board.is_mine(known))
        .collect();
    if let Some(&other) = others.choose(dice) {
        board.toggle(known);
        board.toggle(other);
    }
}
