//! Which keys and buttons stand for each action. Keys go by position, not by letter.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::kept_controls::Keeper;
use crate::{
    content::phrase::{Phrase, phrase},
    platform::web_page,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    /// Swings the weapon or, in a minefield, digs.
    Strike,
    Dash,
    Ability,
    UseRelic,
    /// Takes a ware, flags a square, or takes the stairs.
    #[serde(rename = "flag")]
    Interact,
    Dig,
    Hint,
    Map,
    ZoomIn,
    ZoomOut,
    NewSeed,
    Retry,
    NextScene,
    Pause,
    Workshop,
    Colliders,
    Click,
    MiddleClick,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
}

impl Action {
    pub(crate) const WALKING: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
}

/// Anything that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
    /// A button of this gamepad.
    Pad(Entity, GamepadButton),
    /// A stick pushed the way of this action.
    Tilt(Action),
    Wheel,
}

/// The actions that can be rebound, each with its default key and button. A gamepad finds free
/// play's shortcuts on the pause page.
const REBINDABLE: [(Action, KeyCode, Option<GamepadButton>); 17] = [
    (Action::Up, KeyCode::KeyW, Some(GamepadButton::DPadUp)),
    (Action::Left, KeyCode::KeyA, Some(GamepadButton::DPadLeft)),
    (Action::Down, KeyCode::KeyS, Some(GamepadButton::DPadDown)),
    (Action::Right, KeyCode::KeyD, Some(GamepadButton::DPadRight)),
    (Action::Strike, KeyCode::Space, Some(GamepadButton::South)),
    (Action::Dash, KeyCode::ShiftLeft, Some(GamepadButton::East)),
    (Action::Ability, KeyCode::KeyC, Some(GamepadButton::LeftTrigger2)),
    (Action::UseRelic, KeyCode::KeyV, Some(GamepadButton::LeftThumb)),
    (Action::Interact, KeyCode::KeyF, Some(GamepadButton::West)),
    (Action::Dig, KeyCode::KeyE, Some(GamepadButton::RightTrigger2)),
    (Action::Hint, KeyCode::KeyH, Some(GamepadButton::North)),
    (Action::Map, KeyCode::KeyM, Some(GamepadButton::Select)),
    (Action::ZoomIn, KeyCode::Equal, Some(GamepadButton::RightTrigger)),
    (Action::ZoomOut, KeyCode::Minus, Some(GamepadButton::LeftTrigger)),
    (Action::NewSeed, KeyCode::KeyR, None),
    (Action::Retry, KeyCode::KeyT, None),
    (Action::NextScene, KeyCode::Tab, None),
];

/// The gamepad button that no action has by default.
const FREE_BUTTON: GamepadButton = GamepadButton::RightThumb;

/// Second keys for some actions. Each works until the player binds it to something else.
const SPARE: [(Action, KeyCode); 6] = [
    (Action::Up, KeyCode::ArrowUp),
    (Action::Left, KeyCode::ArrowLeft),
    (Action::Down, KeyCode::ArrowDown),
    (Action::Right, KeyCode::ArrowRight),
    // Five taps of Shift summon Sticky Keys on Windows.
    (Action::Dash, KeyCode::KeyQ),
    (Action::Dash, KeyCode::ShiftRight),
];

const RESERVED: [(Action, KeyCode); 3] = [
    (Action::Pause, KeyCode::Escape),
    (Action::Workshop, KeyCode::F1),
    (Action::Colliders, KeyCode::F3),
];

/// The keys and buttons that always work in menus, so that no rebinding can lock a player out.
const MENU: [(Action, &[KeyCode], GamepadButton); 6] = [
    (Action::MenuUp, &[KeyCode::ArrowUp, KeyCode::KeyW], GamepadButton::DPadUp),
    (Action::MenuDown, &[KeyCode::ArrowDown, KeyCode::KeyS], GamepadButton::DPadDown),
    (Action::MenuLeft, &[KeyCode::ArrowLeft, KeyCode::KeyA], GamepadButton::DPadLeft),
    (Action::MenuRight, &[KeyCode::ArrowRight, KeyCode::KeyD], GamepadButton::DPadRight),
    (Action::Confirm, &[KeyCode::Enter, KeyCode::NumpadEnter], GamepadButton::South),
    (Action::Back, &[KeyCode::Escape], GamepadButton::East),
];

/// What the player has changed. Everything else has its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings {
    keys: BTreeMap<Action, KeyCode>,
    buttons: BTreeMap<Action, GamepadButton>,
    /// The mouse buttons. None is bound by default.
    mouse: BTreeMap<Action, MouseButton>,
}

/// One rebindable action, with the controls that are bound to it now.
#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub(crate) action: Action,
    key: KeyCode,
    button: Option<GamepadButton>,
    mouse: Option<MouseButton>,
}

impl Bindings {
    pub(crate) fn all(&self) -> [Binding; REBINDABLE.len()] {
        REBINDABLE.map(|(action, key, button)| Binding {
            action,
            key: self.keys.get(&action).copied().unwrap_or(key),
            button: self.buttons.get(&action).copied().or(button),
            mouse: self.mouse.get(&action).copied(),
        })
    }

    pub(crate) fn of(&self, action: Action) -> Binding {
        self.all()
            .into_iter()
            .find(|binding| binding.action == action)
            .expect("the action is rebindable")
    }

    /// Binds a key or a button to the action, unless the game, the system or the browser keeps it.
    pub(crate) fn bind(&mut self, action: Action, control: Control) -> Result<(), Keeper> {
        match control {
            Control::Key(key) if RESERVED.iter().any(|&(_, it)| it == key) => {
                return Err(Keeper::Game);
            }
            _ if let Some(keeper) = Keeper::of(control, web_page().is_some()) => {
                return Err(keeper);
            }
            Control::Key(key) => self.bind_key(action, key),
            Control::Pad(_, button) => self.bind_button(action, button),
            Control::Mouse(button) => self.bind_mouse(action, button),
            Control::Tilt(_) | Control::Wheel => return Err(Keeper::Game),
        }
        Ok(())
    }

    /// Another action that had the key gets this action's old key.
    fn bind_key(&mut self, action: Action, key: KeyCode) {
        let displaced = self.all().into_iter().find(|other| other.key == key);
        self.keys.extend(displaced.map(|other| (other.action, self.of(action).key)));
        self.keys.insert(action, key);
    }

    /// Another action that had the button gets this action's old button, or else a free one.
    fn bind_button(&mut self, action: Action, button: GamepadButton) {
        let holder_of = |button| self.all().into_iter().find(|other| other.button == Some(button));
        let mut usual =
            [FREE_BUTTON].into_iter().chain(REBINDABLE.into_iter().filter_map(|it| it.2));
        let spare = self.of(action).button.or_else(|| usual.find(|&it| holder_of(it).is_none()));
        let displaced = holder_of(button).map(|other| other.action).zip(spare);
        self.buttons.extend(displaced);
        self.buttons.insert(action, button);
    }

    /// Binds the mouse button to the action. Another action that had the button loses it. Binding
    /// an action's own button again frees it.
    fn bind_mouse(&mut self, action: Action, button: MouseButton) {
        let was_own = self.mouse.get(&action) == Some(&button);
        self.mouse.retain(|_, bound| *bound != button);
        self.mouse.extend((!was_own).then_some((action, button)));
    }

    pub(crate) fn actions_of(&self, control: Control) -> Vec<Action> {
        let is_bound = |binding: &Binding| match control {
            Control::Key(key) => binding.key == key,
            Control::Mouse(button) => binding.mouse == Some(button),
            Control::Pad(_, button) => binding.button == Some(button),
            Control::Tilt(_) | Control::Wheel => false,
        };
        let mut actions: Vec<_> =
            self.all().into_iter().filter(is_bound).map(|it| it.action).collect();
        match control {
            Control::Key(key) => {
                let spare = if actions.is_empty() { &SPARE[..] } else { &[] };
                actions.extend(
                    spare
                        .iter()
                        .chain(&RESERVED)
                        .filter(|(_, bound)| *bound == key)
                        .map(|(action, _)| *action),
                );
                actions.extend(
                    MENU.iter()
                        .filter(|(_, keys, _)| keys.contains(&key))
                        .map(|(action, ..)| *action),
                );
            }
            Control::Pad(_, GamepadButton::Start) => actions.push(Action::Pause),
            Control::Pad(_, button) => actions.extend(
                MENU.iter().filter(|(.., bound)| *bound == button).map(|(action, ..)| *action),
            ),
            Control::Mouse(MouseButton::Left) => actions.push(Action::Click),
            Control::Mouse(MouseButton::Middle) => actions.push(Action::MiddleClick),
            _ => {}
        }
        actions
    }

    /// The names of the action's key and, if that is still free, its second key, as in
    /// `Shift or Q`.
    pub(crate) fn key_names(&self, action: Action) -> Phrase {
        let own = self.of(action);
        let is_free = |key| self.all().iter().all(|binding| binding.key != key);
        let spare =
            SPARE.into_iter().find(|&(spare, _)| spare == action).filter(|&(_, key)| is_free(key));
        match spare {
            Some((_, key)) => {
                let second = Binding { key, ..own }.key_name();
                phrase!("key-or-key", first = own.key_name(), second)
            }
            None => own.key_name(),
        }
    }
}

impl Binding {
    pub(crate) fn action_name(&self) -> Phrase {
        phrase!("action-name", action = format!("{:?}", self.action))
    }

    /// The key's name, as it is printed on a US keyboard.
    pub(crate) fn key_name(&self) -> Phrase {
        let code = format!("{:?}", self.key);
        let key =
            code.trim_start_matches("Key").trim_start_matches("Digit").trim_start_matches("Arrow");
        phrase!("key-name", key)
    }

    pub(crate) fn mouse_name(&self) -> Option<Phrase> {
        self.mouse.map(|button| match button {
            MouseButton::Other(number) => phrase!("mouse-numbered-button", number),
            button => phrase!("mouse-button", button = format!("{button:?}")),
        })
    }

    pub(crate) fn button_name(&self) -> Option<Phrase> {
        self.button.map(|button| phrase!("button-name", button = format!("{button:?}")))
    }
}
