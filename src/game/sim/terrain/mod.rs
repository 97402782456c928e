//! The ground and what stands on it: walls, hazards, props, doors, gates, ledges and the exit.

pub(crate) mod breaking;
mod crushing;
pub(crate) mod doors;
pub(crate) mod exit;
pub(crate) mod footing;
pub(crate) mod gates;
pub(crate) mod ground;
pub(crate) mod hedges;
pub(crate) mod ledges;
pub(crate) mod patches;
pub(crate) mod props;
pub(crate) mod stairs;
pub(crate) mod walls;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        breaking::plugin,
        crushing::plugin,
        doors::plugin,
        exit::plugin,
        footing::plugin,
        ground::plugin,
        hedges::plugin,
        patches::plugin,
    ));
}
