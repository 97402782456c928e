//! Menus, and what is written and drawn over the level.

mod browser_fullscreen;
pub(crate) mod clipboard;
pub(super) mod control_names;
mod curtain;
pub(super) mod hud;
pub(crate) mod language;
pub(crate) mod menu;
mod notices;
mod scaling;
mod theme;
pub(super) mod words;

use bevy::prelude::*;

/// The part of the interface that needs no window: its text, and what the menus do.
pub(super) fn headless_plugin(app: &mut App) {
    app.add_plugins((language::plugin, notices::plugin, menu::plugin));
}

/// Draws the interface.
pub(super) fn plugin(app: &mut App) {
    // The theme comes first, because it sets the font.
    app.add_plugins((
        theme::plugin,
        scaling::plugin,
        browser_fullscreen::plugin,
        curtain::plugin,
        hud::plugin,
        menu::drawing::plugin,
    ));
}
