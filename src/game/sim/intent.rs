//! What the hero means to do.

use bevy::prelude::*;

use crate::{
    game::core::{schedule::BuildSystems, states::BUILD_LEVEL},
    levels::grid::Pos,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intent>();
    app.add_systems(
        BUILD_LEVEL,
        (|mut intent: ResMut<Intent>| *intent = default()).in_set(BuildSystems::Clear),
    );
}

/// What the player wants of the next tick. A press waits here until a tick takes it, because a
/// frame may hold no tick or several.
#[derive(Resource, Default)]
pub(crate) struct Intent {
    /// At most 1 long.
    pub(crate) heading: Vec2,
    pub(crate) holds_strike: bool,
    pub(crate) strike: bool,
    pub(crate) dash: bool,
    pub(crate) flag: bool,
    pub(crate) hint: bool,
    /// Tiles that were clicked.
    pub(crate) dig_at: Option<Pos>,
    pub(crate) chord_at: Option<Pos>,
    pub(crate) flag_at: Option<Pos>,
}

/// Ends a tick: whatever it did not act on is forgotten.
pub(crate) fn forget_presses(mut intent: ResMut<Intent>) {
    *intent = Intent { heading: intent.heading, holds_strike: intent.holds_strike, ..default() };
}
