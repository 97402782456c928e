//! Reads the keyboard and the mouse. The system's key combinations (chords) are left to the system.

use std::{collections::HashSet, time::Duration};

use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::{MouseScrollUnit, MouseWheel},
    },
    prelude::*,
    window::WindowEvent,
};

use super::{
    Typing,
    actions::{ActionState, Device, Gesture},
};
use crate::game::session::{
    bindings::{Action, Bindings, Control},
    settings::Settings,
};

/// A key that is pressed while one of these is down is part of a chord.
const CHORD_KEYS: [KeyCode; 6] = [
    KeyCode::AltLeft,
    KeyCode::AltRight,
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
];

/// The system has chords with these, even where the player has bound the other key to an action.
const SYSTEM_KEYS: [KeyCode; 4] = [KeyCode::Tab, KeyCode::Escape, KeyCode::Enter, KeyCode::F4];

/// For this long after the window gets the focus back, a click or a Tab is what brought it back.
const REFOCUSING: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Desktop {
    chord_keys: HashSet<KeyCode>,
    /// Scrolling that has not yet zoomed, in notches of a wheel. A trackpad scrolls by many small
    /// parts of a notch.
    scrolled: f32,
    was_away: bool,
    refocusing: Option<Timer>,
}

pub(super) fn read_window_events(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    typing: Res<Typing>,
    mut events: MessageReader<WindowEvent>,
    mut state: ResMut<ActionState>,
    mut desktop: Local<Desktop>,
) {
    desktop.refocusing.take_if(|timer| timer.tick(time.delta()).is_finished());
    let bindings = &settings.bindings;
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => {
                desktop.read_key(key, bindings, typing.0, &mut state)
            }
            WindowEvent::MouseButtonInput(click) => {
                let control = Control::Mouse(click.button);
                state.release(|held| held == control);
                if click.state.is_pressed() && desktop.refocusing.is_none() {
                    state.press(control, bindings.actions_of(control), "");
                }
            }
            WindowEvent::MouseWheel(wheel) => desktop.read_wheel(wheel, &mut state),
            WindowEvent::CursorMoved(moved) => {
                // The first report of where the pointer lies is no move of the hand.
                let has_moved =
                    state.cursor.replace(moved.position).is_some_and(|old| old != moved.position);
                if has_moved {
                    state.device = Device::Mouse;
                }
                state.gestures.extend(has_moved.then_some(Gesture::Point(moved.position)));
            }
            WindowEvent::CursorLeft(_) => state.cursor = None,
            WindowEvent::WindowFocused(focus) if focus.focused => {
                let was_away = std::mem::take(&mut desktop.was_away);
                desktop.refocusing = was_away.then(|| Timer::new(REFOCUSING, TimerMode::Once));
            }
            // What is let go in another window is never reported here.
            WindowEvent::WindowFocused(_) => {
                *desktop = Desktop { was_away: true, ..default() };
                state.release(|held| matches!(held, Control::Key(_) | Control::Mouse(_)));
            }
            _ => {}
        }
    }
}

impl Desktop {
    fn read_key(
        &mut self,
        key: &KeyboardInput,
        bindings: &Bindings,
        is_typing: bool,
        state: &mut ActionState,
    ) {
        let (code, control) = (key.key_code, Control::Key(key.key_code));
        if !key.state.is_pressed() {
            self.chord_keys.remove(&code);
            return state.release(|held| held == control);
        }
        let is_down = |wanted: &[KeyCode]| wanted.iter().any(|it| self.chord_keys.contains(it));
        let is_unbound = |held: &KeyCode| bindings.actions_of(Control::Key(*held)).is_empty();
        let is_chord = self
            .chord_keys
            .iter()
            .any(|held| *held != code && (is_unbound(held) || SYSTEM_KEYS.contains(&code)));
        // AltGr types letters, and Windows reports it as Ctrl and the right Alt.
        let is_alt_graph = is_down(&[KeyCode::AltRight]);
        let is_v = code == KeyCode::KeyV
            || matches!(&key.logical_key, Key::Character(it) if it.eq_ignore_ascii_case("v"));
        let is_paste = is_v && is_down(&CHORD_KEYS[2..]) && !is_alt_graph;
        let text = key
            .text
            .as_deref()
            .filter(|_| self.chord_keys.is_empty() || is_alt_graph)
            .unwrap_or_default();
        self.chord_keys.extend(CHORD_KEYS.contains(&code).then_some(code));

        let is_leftover = (key.repeat && !state.is_down(control))
            || (code == KeyCode::Tab && self.refocusing.is_some());
        match () {
            () if is_typing || is_leftover => {}
            () if is_paste && is_chord => {
                state.gestures.extend((!key.repeat).then_some(Gesture::Paste))
            }
            () if is_chord && text.is_empty() => {}
            () if is_chord => state.press(control, Vec::new(), text),
            () => state.press(control, bindings.actions_of(control), text),
        }
    }

    fn read_wheel(&mut self, wheel: &MouseWheel, state: &mut ActionState) {
        self.scrolled += match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            MouseScrollUnit::Pixel => wheel.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
        };
        let action = if self.scrolled > 0.0 { Action::ZoomIn } else { Action::ZoomOut };
        for _ in 0..(self.scrolled.abs() as u32).min(8) {
            state.press(Control::Wheel, vec![action], "");
            state.release(|held| held == Control::Wheel);
        }
        self.scrolled = self.scrolled.fract();
    }
}
