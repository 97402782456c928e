//! Which screen is showing.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
}

/// The screen that is showing. The session chooses it, and the interface opens a page for each
/// screen except `Playing`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    /// Before the first frame.
    #[default]
    Starting,
    Title,
    Playing,
    Paused,
    /// Before a floor, where the player chooses a weapon, a way down or a gift.
    Offers,
    MazeWalked,
    /// In free play, a mine has ended the board.
    BoardLost,
    Death,
    Victory,
}
