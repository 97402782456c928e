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
    pub(super) fn on_pad(&self) -> bool {
        self.actions.device == Device::Pad
    }

    /// The word by which a message picks its variant for the device in hand.
    pub(super) fn device(&self) -> &'static str {
        if self.on_pad() { "pad" } else { "keys" }
    }

    /// An action's button, or its key and its second key.
    pub(super) fn of(&self, action: Action) -> Phrase {
        self.button_of(action).unwrap_or_else(|| self.settings.bindings.key_names(action))
    }

    /// An action's button, or its first key alone.
    pub(super) fn first_of(&self, action: Action) -> Phrase {
        self.button_of(action).unwrap_or_else(|| self.settings.bindings.of(action).key_name())
    }

    /// An action's button, if it has one and a gamepad is in hand.
    fn button_of(&self, action: Action) -> Option<Phrase> {
        self.settings.bindings.of(action).button_name().filter(|_| self.on_pad())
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
