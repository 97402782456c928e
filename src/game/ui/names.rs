//! What prompts call the controls, on the device that was used last.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    input::actions::{ActionState, Device},
    session::{bindings::Action, settings::Settings},
};

#[derive(SystemParam)]
pub(crate) struct Names<'w> {
    settings: Res<'w, Settings>,
    actions: Res<'w, ActionState>,
}

impl Names<'_> {
    fn on_pad(&self) -> bool {
        self.actions.device == Device::Pad
    }

    pub(super) fn of(&self, action: Action) -> String {
        if self.on_pad() {
            self.settings.bindings.of(action).button_name()
        } else {
            self.settings.bindings.key_names(action)
        }
    }

    /// Without a second key.
    pub(super) fn first_of(&self, action: Action) -> String {
        if self.on_pad() { self.of(action) } else { self.settings.bindings.of(action).key_name() }
    }

    pub(super) fn walking(&self) -> String {
        if self.on_pad() { "the stick".to_owned() } else { self.settings.bindings.walking_keys() }
    }

    pub(super) fn pausing(&self) -> &'static str {
        if self.on_pad() { "Start" } else { "Esc" }
    }

    pub(super) fn aiming(&self) -> &'static str {
        if self.on_pad() { "The right stick aims." } else { "Or click where you aim." }
    }

    /// Nothing, for a player with a pad.
    pub(super) fn with_mouse(&self, words: &'static str) -> &'static str {
        if self.on_pad() { "" } else { words }
    }
}

/// How to work a menu.
pub(super) fn menu_prompt(device: Device) -> &'static str {
    match device {
        Device::Keys => "Arrows · Enter chooses · Esc back",
        Device::Mouse => "Click to choose",
        Device::Pad => "Stick · South chooses · East back",
    }
}
