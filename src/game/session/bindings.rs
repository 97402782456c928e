//! Which key and which gamepad button stand for each action. Keys go by position, not by letter.

use std::collections::BTreeMap;

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(
    Actionlike,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Reflect,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    #[actionlike(DualAxis)]
    Steer,
    /// Swings the sword, or digs.
    Strike,
    Dash,
    Flag,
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
    RightClick,
    MiddleClick,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
}

/// The actions that can be rebound, each with its name and its default key and button.
const REBINDABLE: [(Action, &str, KeyCode, GamepadButton); 14] = [
    (Action::Up, "Up", KeyCode::KeyW, GamepadButton::DPadUp),
    (Action::Left, "Left", KeyCode::KeyA, GamepadButton::DPadLeft),
    (Action::Down, "Down", KeyCode::KeyS, GamepadButton::DPadDown),
    (Action::Right, "Right", KeyCode::KeyD, GamepadButton::DPadRight),
    (Action::Strike, "Attack or dig", KeyCode::Space, GamepadButton::South),
    (Action::Dash, "Dash", KeyCode::ShiftLeft, GamepadButton::East),
    (Action::Flag, "Flag", KeyCode::KeyF, GamepadButton::West),
    (Action::Hint, "Hint", KeyCode::KeyH, GamepadButton::North),
    (Action::Map, "Map", KeyCode::KeyM, GamepadButton::Select),
    (Action::ZoomIn, "Zoom in", KeyCode::Equal, GamepadButton::RightTrigger),
    (Action::ZoomOut, "Zoom out", KeyCode::Minus, GamepadButton::LeftTrigger),
    (Action::NewSeed, "New seed", KeyCode::KeyR, GamepadButton::RightTrigger2),
    (Action::Retry, "Retry", KeyCode::KeyT, GamepadButton::LeftTrigger2),
    (Action::NextScene, "Next scene", KeyCode::Tab, GamepadButton::RightThumb),
];

/// Second keys, which hold until the player gives them to something else.
const SPARE: [(Action, KeyCode); 5] = [
    (Action::Up, KeyCode::ArrowUp),
    (Action::Left, KeyCode::ArrowLeft),
    (Action::Down, KeyCode::ArrowDown),
    (Action::Right, KeyCode::ArrowRight),
    (Action::Dash, KeyCode::ShiftRight),
];

const RESERVED: [(Action, KeyCode); 3] = [
    (Action::Pause, KeyCode::Escape),
    (Action::Workshop, KeyCode::F1),
    (Action::Colliders, KeyCode::F3),
];

/// Menus always answer to these, so that no rebinding can lock a player out.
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
}

/// One rebindable action as it stands.
#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub(crate) action: Action,
    pub(crate) name: &'static str,
    key: KeyCode,
    button: GamepadButton,
}

impl Bindings {
    pub(crate) fn all(&self) -> [Binding; REBINDABLE.len()] {
        REBINDABLE.map(|(action, name, key, button)| Binding {
            action,
            name,
            key: self.keys.get(&action).copied().unwrap_or(key),
            button: self.buttons.get(&action).copied().unwrap_or(button),
        })
    }

    pub(crate) fn of(&self, action: Action) -> Binding {
        self.all()
            .into_iter()
            .find(|binding| binding.action == action)
            .expect("the action is rebindable")
    }

    /// The four keys that walk, as in `WASD`.
    pub(crate) fn walking_keys(&self) -> String {
        let names = [Action::Up, Action::Left, Action::Down, Action::Right]
            .map(|action| self.of(action).key_name());
        names.join(if names.iter().all(|name| name.len() == 1) { "" } else { "/" })
    }

    /// An action that had the key gets this one's old key. Returns false if the key is reserved.
    pub(crate) fn bind_key(&mut self, action: Action, key: KeyCode) -> bool {
        if RESERVED.iter().any(|&(_, reserved)| reserved == key) {
            return false;
        }
        let displaced = self.all().into_iter().find(|other| other.key == key);
        self.keys.extend(displaced.map(|other| (other.action, self.of(action).key)));
        self.keys.insert(action, key);
        true
    }

    /// An action that had the button gets this one's old button.
    pub(crate) fn bind_button(&mut self, action: Action, button: GamepadButton) {
        let displaced = self.all().into_iter().find(|other| other.button == button);
        self.buttons.extend(displaced.map(|other| (other.action, self.of(action).button)));
        self.buttons.insert(action, button);
    }

    pub(crate) fn input_map(&self) -> InputMap<Action> {
        let mut map = InputMap::new(RESERVED);
        for Binding { action, key, button, .. } in self.all() {
            map.insert(action, key).insert(action, button);
        }
        map.insert_multiple(
            SPARE
                .into_iter()
                .filter(|&(_, key)| self.all().iter().all(|binding| binding.key != key)),
        );
        for (action, keys, button) in MENU {
            map.insert_one_to_many(action, keys.iter().copied()).insert(action, button);
        }
        let tilts = [
            (Action::MenuUp, GamepadControlDirection::LEFT_UP),
            (Action::MenuDown, GamepadControlDirection::LEFT_DOWN),
            (Action::MenuLeft, GamepadControlDirection::LEFT_LEFT),
            (Action::MenuRight, GamepadControlDirection::LEFT_RIGHT),
        ];
        map.with_multiple(tilts.map(|(action, tilt)| (action, tilt.threshold(0.6))))
            .with(Action::Pause, GamepadButton::Start)
            .with_dual_axis(Action::Steer, GamepadStick::LEFT.with_circle_deadzone(0.15))
            .with(Action::ZoomIn, MouseScrollDirection::UP)
            .with(Action::ZoomOut, MouseScrollDirection::DOWN)
            .with_multiple([
                (Action::Click, MouseButton::Left),
                (Action::RightClick, MouseButton::Right),
                (Action::MiddleClick, MouseButton::Middle),
            ])
    }
}

impl Binding {
    /// As printed on a US keyboard.
    pub(crate) fn key_name(&self) -> String {
        match self.key {
            KeyCode::ShiftLeft => "Shift".to_owned(),
            KeyCode::Equal => "+".to_owned(),
            KeyCode::Minus => "-".to_owned(),
            key => format!("{key:?}")
                .trim_start_matches("Key")
                .trim_start_matches("Digit")
                .trim_start_matches("Arrow")
                .to_owned(),
        }
    }

    pub(crate) fn button_name(&self) -> String {
        match self.button {
            GamepadButton::LeftTrigger => "L1".to_owned(),
            GamepadButton::RightTrigger => "R1".to_owned(),
            GamepadButton::LeftTrigger2 => "L2".to_owned(),
            GamepadButton::RightTrigger2 => "R2".to_owned(),
            GamepadButton::LeftThumb => "L3".to_owned(),
            GamepadButton::RightThumb => "R3".to_owned(),
            button => format!("{button:?}").replace("DPad", "Pad "),
        }
    }
}
