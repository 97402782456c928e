//! The game: the only code that knows Bevy.
//!
//! Its folders are layers, and each imports only from those before it in this list: `plugin`, `core`,
//! `sim`, `scenes`, `session`, `bot`, `input`, `view`, `ui`, `workshop`. A lower layer reports with a
//! message or a state. The files beside this one put the layers together into apps. The feature
//! `plugin` builds only the first layer.

#[cfg(feature = "game")]
pub(crate) mod bench;
#[cfg(feature = "game")]
mod bot;
#[cfg(feature = "game")]
mod core;
#[cfg(all(feature = "game", target_os = "linux"))]
mod graphics;
#[cfg(feature = "game")]
mod headless;
#[cfg(feature = "game")]
mod input;
#[cfg(feature = "game")]
pub(crate) mod playtest;
pub mod plugin;
#[cfg(feature = "game")]
mod scenes;
#[cfg(feature = "game")]
mod session;
#[cfg(feature = "game")]
mod sim;
#[cfg(all(feature = "game", test))]
mod tests;
#[cfg(feature = "game")]
mod ui;
#[cfg(feature = "game")]
mod verify;
#[cfg(feature = "game")]
mod view;
#[cfg(feature = "game")]
mod window;
#[cfg(feature = "game")]
mod workshop;

#[cfg(feature = "game")]
use bevy::prelude::*;
#[cfg(feature = "game")]
pub(crate) use {
    session::{
        live_config::LiveConfig,
        player_data::PlayerData,
        recording::{Replay, playback::Playback},
    },
    ui::words::describe_rules,
    verify::verify,
    window::{Launch, play, watch},
};

/// Everything that decides what happens. It runs without a window, and needs a [`LiveConfig`] and
/// a [`session::storage::Storage`] to be there already.
#[cfg(feature = "game")]
fn rules(app: &mut App) {
    // In the order of the layers, because a plugin may read what a lower one has inserted.
    app.add_plugins(scenes::level_plugin());
    app.add_plugins((core::plugin, sim::plugin, scenes::plugin, session::plugin));
    app.add_plugins((bot::plugin, input::plugin, ui::headless_plugin));
}

/// Everything that shows what happens.
#[cfg(feature = "game")]
fn pictures(app: &mut App) {
    app.add_plugins((view::plugin, ui::plugin, workshop::plugin));
}
