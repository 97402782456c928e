//! What the numbers of a game in play prove, and the least digging that makes them prove a mine.

use super::{
    MineLayout, Square,
    rules::{BoardGame, Face},
    solver::{Rule, Solver},
};

/// How much thought a proof takes, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reasoning {
    /// Counting the covered squares and the known mines round one number.
    Glance,
    /// The same, but leaving out covered squares that other numbers prove safe.
    Chain,
    /// Comparing two numbers, or counting all the mines of the board.
    Compare,
}

/// A covered square that is proved to be a mine, or to be safe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Proof {
    pub(crate) square: Square,
    pub(crate) is_mine: bool,
    pub(crate) reasoning: Reasoning,
    /// The number that settles it. It is `None` if the count of all mines does.
    pub(crate) number: Option<Square>,
}

/// All that the visible numbers prove without another dig, the easiest first. Flags prove nothing.
pub(crate) fn proofs(game: &BoardGame, hardest: Reasoning) -> Vec<Proof> {
    let mut solver = solver_of(game);
    let (mut found, mut reasoning) = (Vec::<Proof>::new(), Reasoning::Glance);
    // A glance does not build on safe squares, so the solver is told of those only afterward.
    let mut set_aside = Vec::new();
    loop {
        let deduction = match reasoning {
            Reasoning::Glance | Reasoning::Chain => solver.deduce_from_one_number(),
            Reasoning::Compare => solver.deduce(),
        };
        let Some(deduction) = deduction else {
            reasoning = match reasoning {
                _ if reasoning == hardest => return found,
                Reasoning::Glance => Reasoning::Chain,
                _ => Reasoning::Compare,
            };
            set_aside.drain(..).for_each(|square| solver.learn_safe(square));
            continue;
        };
        let number = deduction.numbers.first().copied().filter(|_| deduction.rule != Rule::Count);
        for square in deduction.mined {
            solver.learn_mine(square);
            found.push(Proof { square, is_mine: true, reasoning, number });
        }
        for square in deduction.safe {
            match reasoning {
                Reasoning::Glance if set_aside.contains(&square) => continue,
                Reasoning::Glance => set_aside.push(square),
                _ => solver.learn_safe(square),
            }
            found.push(Proof { square, is_mine: false, reasoning, number });
        }
    }
}

/// The mines that have not gone off and that the visible numbers prove, the easiest first.
pub(crate) fn provable_mines(
    game: &BoardGame,
    hardest: Reasoning,
) -> impl Iterator<Item = Proof> + use<> {
    proofs(game, hardest).into_iter().filter(|proof| proof.is_mine)
}

/// A solver that knows what the player can see.
pub(super) fn solver_of(game: &BoardGame) -> Solver {
    let mut solver = Solver::new(game.size(), game.mines());
    for square in game.size().squares() {
        match game.face(square) {
            Face::Open(number) => solver.learn_number(square, number),
            Face::Inked(_) => solver.learn_safe(square),
            Face::Blown => solver.learn_mine(square),
            _ => {}
        }
    }
    solver
}

/// The fewest safe squares that must show their numbers for a glance to prove a mine. Of equal
/// choices it takes the one with the least `distance`. `None` if no mine that is left has a safe
/// neighbour.
pub(crate) fn fewest_to_prove_a_mine(
    game: &BoardGame,
    board: &MineLayout,
    distance: impl Fn(Square) -> i32,
) -> Option<Vec<Square>> {
    let size = game.size();
    let is_covered = |square: Square| game.face(square).is_covered();
    let numbers = size.squares().filter(|&square| {
        !board.is_mine(square)
            && size.neighbours(square).any(|next| board.is_mine(next) && is_covered(next))
    });
    let choices = numbers.map(|number| {
        let safe = size.neighbours(number).filter(|&next| is_covered(next) && !board.is_mine(next));
        let itself = (!matches!(game.face(number), Face::Open(_))).then_some(number);
        (safe.chain(itself).collect::<Vec<_>>(), number)
    });
    // Wiping a number that a monster has just covered would undo its move, so that comes last.
    let is_inked = |square| matches!(game.face(square), Face::Inked(_));
    choices
        .min_by_key(|(squares, number)| (is_inked(*number), squares.len(), distance(*number)))
        .map(|(squares, _)| squares)
}
