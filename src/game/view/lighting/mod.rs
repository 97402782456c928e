//! Fog, torchlight, and what is drawn where the hero cannot see.

pub(crate) mod air;
pub(crate) mod bedrock;
pub(crate) mod flashes;
pub(crate) mod light;
pub(crate) mod light_map;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((air::plugin, bedrock::plugin, flashes::plugin, light::plugin));
}
