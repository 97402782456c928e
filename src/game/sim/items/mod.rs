//! Loot, wares, relics, and what all perks do.

mod board_effects;
pub(crate) mod boons;
pub(crate) mod buttons;
mod conditions;
pub(crate) mod effects;
pub(crate) mod loot;
pub(crate) mod relics;
pub(crate) mod wares;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((buttons::plugin, relics::plugin));
}
