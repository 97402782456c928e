//! The sentences of a minefield's hints.

use crate::{
    content::phrase::{Phrase, phrase},
    game::sim::boards::minefield::MinefieldBoard,
    levels::minefield::{
        hint::{PlacedNumber, Reason},
        rules::Face,
    },
};

/// What the board's present hint says, if it has one.
pub(super) fn hint_words(board: &MinefieldBoard) -> Option<Phrase> {
    let hint = board.hint.as_ref()?;
    let is_misflagged = !hint.is_mine && board.game.face(hint.square) == Face::Flagged;
    let hint = hint.reason.phrase();
    Some(if is_misflagged { phrase!("hint-pull-flag", hint) } else { hint })
}

impl Reason {
    /// The sentence of a minefield's hint.
    pub(crate) fn phrase(self) -> Phrase {
        let placed = |PlacedNumber { side, number }| {
            phrase!("hint-number", side = format!("{side:?}"), number)
        };
        match self {
            Self::NumberIsMet { number } => phrase!("hint-number-safe", number),
            Self::NumberNeedsAll { number } => phrase!("hint-number-mine", number),
            Self::OverlapIsEnough { first, second, mines } => {
                phrase!("hint-overlap-safe", first = placed(first), second = placed(second), mines)
            }
            Self::OverlapIsTooSmall { first, second, lacks, most } => {
                let [first, second] = [first, second].map(placed);
                phrase!("hint-overlap-mine", first, second, lacks, most)
            }
            Self::CountIsMet { mines } => phrase!("hint-count-safe", mines),
            Self::OnlyMinesAreLeft => phrase!("hint-count-mine"),
        }
    }
}
