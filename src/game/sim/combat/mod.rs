//! Attacks, hits and health, the same for the hero, the monsters and the barrels.

pub(crate) mod attacks;
pub(crate) mod conditions;
pub(crate) mod crashes;
pub(crate) mod health;
pub(crate) mod hits;
pub(crate) mod parry;
pub(crate) mod spatial_index;
pub(crate) mod strikes;
pub(crate) mod zone;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(health::plugin);
}
