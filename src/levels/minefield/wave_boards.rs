//! Lays a board for a fight in waves. Its opening proves the mines for the first wave, and few more.

use serde::{Deserialize, Serialize};

use super::{
    MinedFloor, MinefieldParams, lay_mines,
    proofs::{Reasoning, provable_mines},
    rules::{BoardMode, Face},
    solver::{Rule, hardest_rule},
};
use crate::levels::{
    Seed,
    grid::{Area, Pos},
};

/// How many boards are laid at most. The one that suits the fight best is kept.
const TRIES: usize = 64;
/// The share of the squares that are mines, at the least subtlety and at the most.
const DENSITIES: [f64; 2] = [0.135, 0.19];
/// The opening need prove no more mines than a hero usually has flags.
const MOST_FOR_A_WAVE: usize = 3;

/// What a board for waves is to be like.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WaveBoard {
    pub(crate) waves: i32,
    /// From 0 to 1. A subtler board has more mines, and asks for harder reasoning.
    pub(crate) subtlety: f64,
}

impl WaveBoard {
    /// The side of the board that teaches the game. At no subtlety it has three mines.
    pub(crate) const FIRST_SIDE: i32 = 5;

    /// The hardest reasoning that the board may ask for.
    pub(crate) fn reasoning(self) -> Reasoning {
        match self.subtlety {
            ..0.35 => Reasoning::Glance,
            ..0.7 => Reasoning::Chain,
            _ => Reasoning::Compare,
        }
    }

    /// Lays a board that opens near a tile, that logic alone clears, and whose opening shows a mine
    /// at a glance. `None` if no such board was found.
    pub(crate) fn lay(self, area: Area, near: Pos, seed: &Seed) -> Option<MinedFloor> {
        let [least, most] = DENSITIES;
        let mines = (area.size() as f64 * (least + (most - least) * self.subtlety)).round() as i32;
        let params =
            MinefieldParams { width: area.width, height: area.height, mines, no_guess: true };
        let on_board = |at: i32, side: i32| at.clamp(0, side - 1) as usize;
        let first_dig = params
            .size()
            .square(on_board(near.x - area.x, area.width), on_board(near.y - area.y, area.height));
        let mut best: Option<(usize, MinedFloor)> = None;
        for nth in 0..TRIES {
            let seed = seed.derive(&format!("board {nth}"));
            let Ok(board) = lay_mines(&params, &seed, first_dig) else { continue };
            let floor = MinedFloor { origin: area.top_left(), first_dig, board };
            match self.faults_of(&floor) {
                Some(0) => return Some(floor),
                Some(faults) if best.as_ref().is_none_or(|(least, _)| faults < *least) => {
                    best = Some((faults, floor));
                }
                _ => {}
            }
        }
        best.map(|(_, floor)| floor)
    }

    /// How far a board is from the one that is wanted. `None` if it shows no mine at a glance.
    fn faults_of(self, floor: &MinedFloor) -> Option<usize> {
        let game = floor.opened_as(BoardMode::Endless);
        let proved: Vec<_> = provable_mines(&game, Reasoning::Compare).collect();
        let first = proved.first().filter(|proof| proof.reasoning == Reasoning::Glance)?;
        let wanted = (game.mines() / self.waves.max(1) as usize).clamp(1, MOST_FOR_A_WAVE);
        let is_half_covered = 2 * game.showing(Face::Hidden).count() >= game.size().len();
        let needs_comparing = hardest_rule(&floor.board, floor.first_dig) > Some(Rule::Single);
        // A 1 with one covered neighbour is the easiest place to begin.
        let starts_with_a_one = first.number.is_some_and(|it| game.face(it) == Face::Open(1));
        Some(
            4 * proved.len().abs_diff(wanted)
                + 2 * usize::from(needs_comparing != (self.reasoning() == Reasoning::Compare))
                + usize::from(!is_half_covered)
                + usize::from(!starts_with_a_one && self.reasoning() == Reasoning::Glance),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_opening_proves_a_mine_at_a_glance_and_leaves_others_for_later_waves() {
        let [least, most] = MinedFloor::SIDES;
        let sizes = Area::spanning(Pos::new(least, least), Pos::new(most, most)).tiles();
        for (seed, size) in sizes.enumerate() {
            let area = Area { x: 3, y: 7, width: size.x, height: size.y };
            let plan = WaveBoard { waves: 2, subtlety: (seed % 5) as f64 / 4.0 };
            let floor = plan.lay(area, Pos::new(0, 9), &Seed::new(seed)).unwrap();
            let game = floor.opened_as(BoardMode::Endless);
            assert!(provable_mines(&game, Reasoning::Glance).count() > 0, "{area:?}");
            let proved = provable_mines(&game, Reasoning::Compare).count();
            assert!(proved <= MOST_FOR_A_WAVE + 1 && proved < game.mines(), "{area:?}: {proved}");
            assert!(hardest_rule(&floor.board, floor.first_dig).is_some());
        }
    }

    #[test]
    fn the_first_board_has_three_mines_and_a_one_that_shows_the_first() {
        let area = Area::square(Pos::new(4, 4), WaveBoard::FIRST_SIDE);
        for (seed, near) in area.grown(1).edge().enumerate() {
            let plan = WaveBoard { waves: 2, subtlety: 0.0 };
            let game = plan.lay(area, near, &Seed::new(seed)).unwrap().opened();
            let first = provable_mines(&game, Reasoning::Glance).next().unwrap();
            assert_eq!((game.mines(), game.face(first.number.unwrap())), (3, Face::Open(1)));
        }
    }
}
