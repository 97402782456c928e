//! The interface: menus, gauges, messages and the minimap. It only reads the game's state.

mod gauges;
mod lessons;
mod menus;
mod messages;
mod minimap;
mod theme;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // The theme comes first, because it sets the font.
    app.add_plugins(theme::plugin);
    app.add_plugins((
        gauges::plugin,
        lessons::plugin,
        menus::plugin,
        messages::plugin,
        minimap::plugin,
    ));
}
