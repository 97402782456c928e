//! Reads every gamepad that is plugged in, while the player is at the window.

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};

use super::{
    actions::{ActionState, Device},
    attention::Absence,
};
use crate::game::session::{
    bindings::{Action, Control},
    settings::Settings,
};

/// The share of a stick's travel that is ignored, because a worn stick rests that far off its
/// centre.
const DEAD_ZONE: f32 = 0.25;
/// Two shares of a stick's travel. The stick moves a menu's selection when it passes the first, and
/// can do so again once it is back within the second.
const TILT: [f32; 2] = [0.6, 0.4];

pub(super) fn read_gamepads(
    settings: Res<Settings>,
    absence: Res<Absence>,
    gamepads: Query<(Entity, &Gamepad)>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut state: ResMut<ActionState>,
) {
    // Linux and macOS report a gamepad to every program, whichever has the focus.
    if absence.is_away() {
        buttons.clear();
        state.release(|held| matches!(held, Control::Pad(..) | Control::Tilt(_)));
        (state.stick, state.aim_stick) = default();
        return;
    }
    for event in buttons.read() {
        let control = Control::Pad(event.entity, event.button);
        state.release(|held| held == control);
        if event.state.is_pressed() {
            state.press(control, settings.bindings.actions_of(control), "");
        }
    }
    state.release(|held| matches!(held, Control::Pad(pad, _) if !gamepads.contains(pad)));

    let farthest = |read: fn(&Gamepad) -> Vec2| {
        gamepads
            .iter()
            .map(|(_, gamepad)| read(gamepad))
            .max_by(|a, b| a.length().total_cmp(&b.length()))
            .unwrap_or_default()
    };
    let past_dead_zone = |stick: Vec2| {
        stick.normalize_or_zero()
            * ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
    };
    let stick = farthest(Gamepad::left_stick);
    (state.stick, state.aim_stick) =
        (past_dead_zone(stick), past_dead_zone(farthest(Gamepad::right_stick)));
    if state.aim_stick != Vec2::ZERO {
        state.device = Device::Pad;
    }
    let tilts = [
        (Action::MenuUp, Vec2::Y),
        (Action::MenuDown, Vec2::NEG_Y),
        (Action::MenuLeft, Vec2::NEG_X),
        (Action::MenuRight, Vec2::X),
    ];
    for (action, way) in tilts {
        let control = Control::Tilt(action);
        if stick.dot(way) < TILT[1] {
            state.release(|held| held == control);
        } else if stick.dot(way) > TILT[0] && !state.is_down(control) {
            state.press(control, vec![action], "");
        }
    }
}
