//! What prompts call the controls, on the device that was used last.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::language::{Language, Say};
use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        input::actions::{ActionState, Device},
        session::{bindings::Action, settings::Settings},
    },
};

#[derive(SystemParam)]
pub(crate) struct ControlNames<'w> {
    settings: Res<'w, Settings>,
    actions: Res<'w, ActionState>,
    language: Res<'w, Language>,
}

impl ControlNames<'_> {
    fn on_pad(&self) -> bool {
        self.actions.device == Device::Pad
    }

    /// The word by which a message picks its variant for the device in hand.
    pub(super) fn device(&self) -> &'static str {
        if self.on_pad() { "pad" } else { "keys" }
    }

    /// An action's button, or its key and its second key.
    pub(super) fn of(&self, action: Action) -> Phrase {
        if self.on_pad() {
            self.settings.bindings.of(action).button_name()
        } else {
            self.settings.bindings.key_names(action)
        }
    }

    /// An action's button, or its first key alone.
    pub(super) fn first_of(&self, action: Action) -> Phrase {
        if self.on_pad() { self.of(action) } else { self.settings.bindings.of(action).key_name() }
    }

    /// The stick, or the four keys that walk, as in `WASD`.
    pub(super) fn walking(&self) -> Phrase {
        if self.on_pad() {
            return phrase!("button-stick");
        }
        let keys = Action::WALKING.map(|action| self.language.say(&self.first_of(action)));
        keys.join(if keys.iter().all(|key| key.chars().count() == 1) { "" } else { "/" }).into()
    }

    /// The button or the key that pauses.
    pub(super) fn pausing(&self) -> Phrase {
        if self.on_pad() { phrase!("button-name", button = "Start") } else { phrase!("key-escape") }
    }
}

/// The line that says how to work a menu.
pub(super) fn menu_prompt(device: Device) -> Phrase {
    match device {
        Device::Keys => phrase!("menu-help-keys"),
        Device::Mouse => phrase!("menu-help-mouse"),
        Device::Pad => phrase!("menu-help-pad"),
    }
}
