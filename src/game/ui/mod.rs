//! Menus, and what is written and drawn over the level.

mod board_hints;
mod browser_fullscreen;
pub(crate) mod clipboard;
pub(super) mod control_names;
mod curtain;
pub(super) mod hud;
pub(crate) mod language;
pub(crate) mod menu;
mod notices;
pub(crate) mod pages;
mod relic_words;
mod scaling;
mod theme;
pub(crate) mod widgets;
pub(super) mod words;

use bevy::prelude::*;

/// The part of the interface that needs no window: its text, and what the menus do.
pub(super) fn headless_plugin(app: &mut App) {
    app.init_resource::<scaling::InterfaceSize>();
    app.add_plugins((
        clipboard::plugin,
        language::plugin,
        notices::plugin,
        menu::plugin,
        pages::plugin,
    ));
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
        menu::window_plugin,
        widgets::plugin,
    ));
}
