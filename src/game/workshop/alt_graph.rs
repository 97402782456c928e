//! Lets AltGr type characters such as `[` into the panel's text fields, in a browser on Windows.
//!
//! Windows sends a press of the left Ctrl just before each press of AltGr. Winit filters that out
//! on a desktop but not in a browser, and `bevy_egui` types nothing while Ctrl is down.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiInputSet, EguiPreUpdateSet, input::ModifierKeysState};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        release_control_for_alt_graph
            .in_set(EguiPreUpdateSet::ProcessInput)
            .after(EguiInputSet::InitReading)
            .before(EguiInputSet::FocusContext),
    );
}

fn release_control_for_alt_graph(
    mut keys: MessageReader<KeyboardInput>,
    mut modifiers: ResMut<ModifierKeysState>,
) {
    let pressed = keys.read().filter(|key| key.state.is_pressed()).map(|key| &key.logical_key);
    if pressed.filter(|key| matches!(key, Key::Control | Key::AltGraph)).last()
        == Some(&Key::AltGraph)
    {
        modifiers.ctrl = false;
    }
}
