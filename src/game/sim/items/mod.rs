//! Loot, wares and relics.

pub(crate) mod loot;
pub(crate) mod relics;
pub(crate) mod wares;
pub(crate) mod wearer;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(relics::plugin);
}
