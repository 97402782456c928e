//! Menus, and what is written and drawn over the level.

mod browser_fullscreen;
pub(crate) mod clipboard;
mod curtain;
pub(super) mod hud;
pub(crate) mod menu;
mod names;
mod scaling;
mod theme;
pub(super) mod words;

use bevy::prelude::*;

/// The drawing. What menus do is [`menu::plugin`], which needs no window.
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
