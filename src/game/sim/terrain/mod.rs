//! The ground and what stands on it: walls, hazards, props, doors and the exit.

pub(crate) mod breaking;
pub(crate) mod doors;
pub(crate) mod exit;
pub(crate) mod footing;
pub(crate) mod ground;
pub(crate) mod patches;
pub(crate) mod props;
pub(crate) mod stairs;
pub(crate) mod walls;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        breaking::plugin,
        doors::plugin,
        exit::plugin,
        footing::plugin,
        ground::plugin,
        patches::plugin,
    ));
}
