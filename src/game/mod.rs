//! The game: the only code that knows Bevy.
//!
//! Its folders are layers, and each imports only from those before it in this list: `core`, `sim`,
//! `scenes`, `session`, `bot`, `input`, `view`, `ui`, `workshop`. A lower layer reports with a
//! message or a state. The files beside this one put the layers together into apps.

pub(crate) mod bench;
mod bot;
mod core;
#[cfg(target_os = "linux")]
mod graphics;
mod headless;
mod input;
pub(crate) mod playtest;
mod scenes;
mod session;
mod sim;
#[cfg(test)]
mod tests;
mod ui;
mod view;
mod window;
mod workshop;

use bevy::prelude::*;
pub(crate) use session::live_config::LiveConfig;
pub(crate) use window::{Launch, play};

/// Everything that decides what happens. It runs without a window, and needs a [`LiveConfig`] and
/// a [`session::storage::Storage`] to be there already.
fn rules(app: &mut App) {
    // In the order of the layers, because a plugin may read what a lower one has inserted.
    app.add_plugins((core::plugin, sim::plugin, scenes::plugin, session::plugin));
    app.add_plugins((bot::plugin, input::plugin, ui::menu::plugin));
}

/// Everything that shows what happens.
fn pictures(app: &mut App) {
    app.add_plugins((view::plugin, ui::plugin, workshop::plugin));
}
