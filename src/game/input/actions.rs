//! What the player has done in this frame, in order, and what is still held.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;

use crate::game::session::bindings::{Action, Control};

pub(crate) type Actions<'w> = Res<'w, ActionState>;

/// Two presses within this time are a double click, or a double tap on a gamepad.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const DOUBLE_TAP: Duration = Duration::from_millis(300);
/// Logical pixels by which the pointer may slip between the two clicks of a double click.
const DOUBLE_CLICK_SLIP: f32 = 8.0;

#[derive(Resource, Default)]
pub(crate) struct ActionState {
    /// The actions that each control stood for when it went down.
    held: HashMap<Control, Vec<Action>>,
    pub(crate) gestures: Vec<Gesture>,
    /// What was held when the frame began.
    pub(super) held_before: Vec<Action>,
    /// The left stick of whichever pad is pushed farthest, past its dead zone.
    pub(super) stick: Vec2,
    /// The right stick of whichever pad is pushed farthest, past its dead zone.
    pub(super) aim_stick: Vec2,
    /// The pointer's position in logical pixels, or `None` while it is outside the window.
    pub(crate) cursor: Option<Vec2>,
    /// The device that was used last.
    pub(crate) device: Device,
    /// The control that last confirmed or left something in a menu.
    last_menu_control: Option<Control>,
    second_press: Option<SecondPress>,
}

/// The second half of a double press, which must not reach what the first half has brought up.
struct SecondPress {
    control: Control,
    cursor: Option<Vec2>,
    time_left: Duration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    Keys,
    Mouse,
    Pad,
}

/// One input event from the player.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Gesture {
    Press(Press),
    /// The actions that ended.
    Release(Vec<Action>),
    Paste,
    /// The pointer moved to here.
    Point(Vec2),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Press {
    pub(crate) control: Control,
    /// The actions that began. Empty for a key that repeats or is bound to nothing.
    pub(crate) actions: Vec<Action>,
    /// What a key types.
    pub(crate) text: String,
    pub(crate) is_repeat: bool,
    /// Where the pointer was at that moment.
    pub(crate) cursor: Option<Vec2>,
}

impl ActionState {
    pub(crate) fn presses(&self) -> impl Iterator<Item = &Press> {
        self.gestures.iter().filter_map(|gesture| match gesture {
            Gesture::Press(press) => Some(press),
            _ => None,
        })
    }

    /// How often an action began in this frame.
    pub(crate) fn count(&self, action: Action) -> i32 {
        self.presses().filter(|press| press.actions.contains(&action)).count() as i32
    }

    pub(crate) fn just_pressed(&self, action: &Action) -> bool {
        self.count(*action) > 0
    }

    pub(crate) fn pressed(&self, action: &Action) -> bool {
        self.held.values().flatten().any(|held| held == action)
    }

    /// Ignores this control for a moment or, if it is the mouse's, until the pointer moves.
    pub(crate) fn ignore_second_press(&mut self, control: Control) {
        let time_left = if let Control::Mouse(_) = control { DOUBLE_CLICK } else { DOUBLE_TAP };
        self.second_press = Some(SecondPress { control, cursor: self.cursor, time_left });
    }

    /// Keeps the press that has closed a page out of play, whether it is held or comes again. A
    /// gamepad's South and East buttons also attack and dash.
    pub(crate) fn leave_menu(&mut self) {
        let Some(control) = self.last_menu_control.take() else { return };
        self.held.entry(control).and_modify(Vec::clear);
        if let Control::Pad(..) = control {
            self.ignore_second_press(control);
        }
    }

    fn is_second_press(&self, control: Control) -> bool {
        self.second_press.as_ref().is_some_and(|first| {
            let slip = first.cursor.zip(self.cursor).map_or(0.0, |(then, now)| then.distance(now));
            first.control == control
                && (slip <= DOUBLE_CLICK_SLIP || !matches!(control, Control::Mouse(_)))
        })
    }

    pub(super) fn is_down(&self, control: Control) -> bool {
        self.held.contains_key(&control)
    }

    pub(super) fn press(&mut self, control: Control, actions: Vec<Action>, text: &str) {
        self.device = match control {
            Control::Key(_) => Device::Keys,
            Control::Mouse(_) | Control::Wheel => Device::Mouse,
            Control::Pad(..) | Control::Tilt(_) => Device::Pad,
        };
        if self.is_second_press(control) {
            return;
        }
        if actions.iter().any(|it| matches!(it, Action::Confirm | Action::Back | Action::Click)) {
            self.last_menu_control = Some(control);
        }
        let is_repeat = self.is_down(control);
        let actions = if is_repeat {
            Vec::new()
        } else {
            self.held.entry(control).or_insert(actions).clone()
        };
        self.gestures.push(Gesture::Press(Press {
            control,
            actions,
            text: text.to_owned(),
            is_repeat,
            cursor: self.cursor,
        }));
    }

    pub(super) fn release(&mut self, is_wanted: impl Fn(Control) -> bool) {
        let ended: Vec<_> =
            self.held.extract_if(|&control, _| is_wanted(control)).flat_map(|it| it.1).collect();
        self.gestures.extend((!ended.is_empty()).then_some(Gesture::Release(ended)));
    }
}

pub(super) fn begin_frame(time: Res<Time<Real>>, mut state: ResMut<ActionState>) {
    // A press that waited through one long frame, such as a level's building, came sooner than that.
    let delta = time.delta().min(Duration::from_millis(100));
    state.second_press.take_if(|second| {
        second.time_left = second.time_left.saturating_sub(delta);
        second.time_left.is_zero()
    });
    state.gestures.clear();
    state.held_before = state.held.values().flatten().copied().collect();
}
