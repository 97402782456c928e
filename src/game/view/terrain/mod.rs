//! The tiles, and the sprites of what stands or lies on them.

pub(crate) mod canvas;
pub(crate) mod carving;
pub(crate) mod chunks;
pub(crate) mod fixtures;
pub(crate) mod furniture;
mod gates;
mod hedges;
pub(crate) mod overview;
pub(crate) mod patches;
pub(crate) mod scenery;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        canvas::plugin,
        carving::plugin,
        chunks::plugin,
        fixtures::plugin,
        furniture::plugin,
        gates::plugin,
        hedges::plugin,
        patches::plugin,
        scenery::plugin,
    ));
}
