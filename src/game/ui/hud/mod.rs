//! What lies over the level in play. It only reads the game's state.

mod gauges;
mod lessons;
mod lines;
mod minimap;
mod situation;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((gauges::plugin, lessons::plugin, lines::plugin, minimap::plugin));
}
