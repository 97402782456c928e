//! The keys and buttons that cannot be bound, because something other than the game answers them.

use bevy::prelude::*;
use strum::IntoStaticStr;

use super::bindings::Control;

/// Who keeps a key or a button for itself.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Keeper {
    Game,
    System,
    Browser,
}

/// The names of the keys of a multimedia keyboard begin with these.
const MEDIA_KEYS: [&str; 4] = ["Audio", "Browser", "Launch", "Media"];

impl Keeper {
    pub(super) fn of(control: Control, is_in_browser: bool) -> Option<Self> {
        use KeyCode::*;
        let key = match control {
            Control::Key(key) => key,
            // This opens the system's game bar, or Steam.
            Control::Pad(_, GamepadButton::Mode) => return Some(Self::System),
            _ => return None,
        };
        match key {
            // Held with Space, Tab or a click, these open a menu, switch windows or move the window.
            AltLeft | AltRight | SuperLeft | SuperRight | Meta | Hyper => Some(Self::System),
            // A lock reports no release on macOS, and the others never reach a window everywhere.
            CapsLock | NumLock | ScrollLock | Fn | FnLock | PrintScreen | ContextMenu | Power
            | Sleep | Suspend | WakeUp | Eject | Unidentified(_) => Some(Self::System),
            // These switch the input method.
            Convert | NonConvert | KanaMode | Hiragana | Katakana | Lang1 | Lang2 | Lang3
            | Lang4 | Lang5 => Some(Self::System),
            _ if MEDIA_KEYS.iter().any(|it| format!("{key:?}").starts_with(it)) => {
                Some(Self::System)
            }
            // Ctrl with W closes the tab. The others are those that `web/browser_input.js` leaves alone.
            ControlLeft | ControlRight | F5 | F6 | F10 | F11 | F12 if is_in_browser => {
                Some(Self::Browser)
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browser_keeps_its_keys_only_in_a_browser_and_the_system_keeps_its_own_everywhere() {
        let keepers =
            |key| [false, true].map(|in_browser| Keeper::of(Control::Key(key), in_browser));
        for key in
            [KeyCode::SuperLeft, KeyCode::AltLeft, KeyCode::PrintScreen, KeyCode::AudioVolumeUp]
        {
            assert_eq!(keepers(key), [Some(Keeper::System); 2], "{key:?}");
        }
        for key in [KeyCode::KeyG, KeyCode::ShiftRight, KeyCode::F2, KeyCode::Numpad0] {
            assert_eq!(keepers(key), [None; 2], "{key:?}");
        }
        assert_eq!(keepers(KeyCode::ControlLeft), [None, Some(Keeper::Browser)]);
    }

    #[test]
    fn every_key_that_the_web_page_leaves_to_the_browser_is_refused_there() {
        let script = include_str!("../../../web/browser_input.js");
        let list = script.split_once("BROWSER_KEYS = ").unwrap().1.split(';').next().unwrap();
        let keys: Vec<KeyCode> = serde_json::from_str(list).unwrap();
        assert!(!keys.is_empty());
        for key in keys {
            assert_eq!(Keeper::of(Control::Key(key), true), Some(Keeper::Browser), "{key:?}");
        }
    }
}
