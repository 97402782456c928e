//! The older versions of `settings.json`.

use serde_json::{Value, json};

use super::with_missing_keys;
use crate::platform::store::Migration;

/// A new setting takes one more row: `|old| with_missing_keys(old, json!({"its_key": 1}))`.
pub(crate) const MIGRATIONS: &[Migration] =
    &[add_mouse_bindings, add_music_and_modes, add_mine_marks_and_separate_controls];

fn add_mouse_bindings(mut old: Value) -> Option<Value> {
    let bindings = old.get_mut("bindings")?;
    *bindings = with_missing_keys(bindings.take(), json!({"mouse": {}}))?;
    Some(old)
}

/// The music starts at the one volume that there was, so a muted game stays silent.
fn add_music_and_modes(old: Value) -> Option<Value> {
    let added = json!({
        "music_percent": old.get("volume_percent")?,
        "flashes": true,
        "difficulty": 0,
        "speed_percent": 80,
        "extra_hearts": 3,
        "unlock_all": false,
    });
    with_missing_keys(old, added)
}

fn add_mine_marks_and_separate_controls(old: Value) -> Option<Value> {
    let old = add_ability_controls(give_each_action_its_own_control(old)?)?;
    with_missing_keys(old, json!({"mark_a_mine": false, "hero": "knight", "challenges": []}))
}

/// The actions of version 3, each with its default key and gamepad button.
const DEFAULT_CONTROLS: [(&str, [&str; 2]); 15] = [
    ("up", ["KeyW", "DPadUp"]),
    ("left", ["KeyA", "DPadLeft"]),
    ("down", ["KeyS", "DPadDown"]),
    ("right", ["KeyD", "DPadRight"]),
    ("strike", ["Space", "South"]),
    ("dash", ["ShiftLeft", "East"]),
    ("flag", ["KeyF", "West"]),
    ("dig", ["KeyE", "RightTrigger2"]),
    ("hint", ["KeyH", "North"]),
    ("map", ["KeyM", "Select"]),
    ("zoom_in", ["Equal", "RightTrigger"]),
    ("zoom_out", ["Minus", "LeftTrigger"]),
    ("new_seed", ["KeyR", "LeftThumb"]),
    ("retry", ["KeyT", "LeftTrigger2"]),
    ("next_scene", ["Tab", "RightThumb"]),
];

/// Before an action existed, a player could give its default control to another. Such an action
/// gets the first default that is free.
fn give_each_action_its_own_control(mut old: Value) -> Option<Value> {
    for (column, device) in ["keys", "buttons"].into_iter().enumerate() {
        let chosen = old.get_mut("bindings")?.get_mut(device)?.as_object_mut()?;
        let defaults = DEFAULT_CONTROLS.map(|(action, controls)| (action, json!(controls[column])));
        for (action, default) in &defaults {
            let is_in_use = |control: &Value| {
                defaults
                    .iter()
                    .any(|(action, default)| chosen.get(*action).unwrap_or(default) == control)
            };
            let is_given_away = chosen.values().any(|control| control == default);
            let free =
                defaults.iter().map(|(_, control)| control).find(|control| !is_in_use(control));
            if let Some(free) = free.filter(|_| is_given_away && !chosen.contains_key(*action)) {
                chosen.insert((*action).to_owned(), free.clone());
            }
        }
    }
    Some(old)
}

/// For each device, the defaults of the ability and of the relics' button, and then controls to use
/// in their place.
const ABILITY_CONTROLS: [&[&str]; 2] = [
    &[
        "KeyC", "KeyV", "KeyX", "KeyZ", "KeyG", "KeyB", "KeyN", "KeyJ", "KeyK", "KeyL", "KeyY",
        "KeyU", "KeyI", "KeyO", "KeyP", "Digit1", "Digit2",
    ],
    &["LeftTrigger2", "LeftThumb", "RightThumb"],
];

/// The actions that have no gamepad button by default any more.
const FREE_PLAY_ACTIONS: [&str; 3] = ["new_seed", "retry", "next_scene"];

/// Gives each of the two new actions another control, if the player has put its default to use.
/// Free play's shortcuts are on the pause page too, so they give up a button if none else is left.
fn add_ability_controls(mut old: Value) -> Option<Value> {
    for (column, device) in ["keys", "buttons"].into_iter().enumerate() {
        let chosen = old.get_mut("bindings")?.get_mut(device)?.as_object_mut()?;
        let own = ABILITY_CONTROLS[column];
        for (action, default) in ["ability", "use_relic"].into_iter().zip(own) {
            if chosen.values().all(|control| control != default) {
                continue;
            }
            let given_up = DEFAULT_CONTROLS.iter().filter(|(it, _)| chosen.contains_key(*it));
            let others: Vec<_> =
                own[2..].iter().copied().chain(given_up.map(|it| it.1[column])).collect();
            let is_free = |control: &&str| {
                !own[..2].contains(control) && chosen.values().all(|it| it != control)
            };
            let free = others.into_iter().find(is_free).map(Value::from);
            let taken = || FREE_PLAY_ACTIONS.iter().find_map(|it| chosen.remove(*it));
            let control = free.or_else(taken)?;
            chosen.insert(action.to_owned(), control);
        }
    }
    Some(old)
}
