//! Loot, wares and relics.

pub(crate) mod boons;
pub(crate) mod effects;
pub(crate) mod loot;
pub(crate) mod relics;
pub(crate) mod wares;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(relics::plugin);
}
