//! Which screen is showing, and whether a level stands.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<LevelState>();
}

/// The session chooses it, and the interface opens a page for each but `Playing`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    /// Before the first frame.
    #[default]
    Starting,
    Title,
    Playing,
    Paused,
    /// Before a floor, where the player chooses a weapon, a way down or a gift.
    Gifts,
    MazeWalked,
    Death,
    Victory,
}

/// Setting `Built` while it is `Built` leaves the state and enters it again: it builds a new level.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum LevelState {
    #[default]
    Absent,
    Built,
}

/// The schedule that builds a level.
pub(crate) const BUILD_LEVEL: OnEnter<LevelState> = OnEnter(LevelState::Built);

/// Is despawned with the level.
#[derive(Component, Default)]
#[require(DespawnOnExit::<LevelState>(LevelState::Built))]
pub(crate) struct LevelOwned;
