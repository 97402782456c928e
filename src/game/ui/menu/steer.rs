//! Moves through a menu by keyboard, gamepad or mouse.

use bevy::{
    ecs::{message::MessageCursor, system::SystemState},
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use leafwing_input_manager::prelude::ActionState;

use super::{Menu, Page, Shown, choices::Choice};
use crate::game::{
    core::{
        cues::{Cue, Happening},
        notices::Notices,
    },
    session::{Session, bindings::Action, settings::Settings},
};

/// Letters in a typed seed. More would not fit the page.
pub(super) const LONGEST_SEED: usize = 32;

/// Seconds for which a page that interrupts play ignores a choice, lest a last attack make one.
const GRACE_SECONDS: f32 = 0.35;

pub(super) fn steer_menu(
    world: &mut World,
    actions: &mut SystemState<Single<&ActionState<Action>>>,
    mut keystrokes: Local<MessageCursor<KeyboardInput>>,
) -> Result {
    let pressed = actions.get(world)?.get_just_pressed();
    let strokes: Vec<_> = keystrokes
        .read(world.resource())
        .filter(|stroke| stroke.state.is_pressed())
        .cloned()
        .collect();
    let seconds = world.resource::<Time<Real>>().delta_secs();
    let mut menu = world.resource_mut::<Menu>();
    menu.age += seconds;
    let Some(page) = menu.page().cloned() else {
        if pressed.contains(&Action::Pause) {
            world.resource_mut::<Session>().is_paused = true;
        }
        return Ok(());
    };
    if let Some(action) = menu.rebinding {
        rebind(
            world,
            action,
            strokes.iter().find(|stroke| !stroke.repeat),
            pressed.contains(&Action::Click),
        );
    } else if !(page == Page::EnterSeed && type_seed(&mut menu.typed, &strokes))
        && navigate(world, &page, &pressed)
    {
        world.write_message(Cue(Happening::Click, Vec2::ZERO));
    }
    Ok(())
}

/// Returns whether the menu answered.
fn navigate(world: &mut World, page: &Page, pressed: &[Action]) -> bool {
    let Some(content) = world.resource::<Shown>().0.clone().filter(|content| content.page == *page)
    else {
        return false;
    };
    let axis = |less, more| i32::from(pressed.contains(&more)) - i32::from(pressed.contains(&less));
    let mut menu = world.resource_mut::<Menu>();
    let clicked = menu.clicked.take();
    let is_interruption = matches!(page, Page::Gifts | Page::Death | Page::Victory);
    if is_interruption && menu.age < GRACE_SECONDS {
        return false;
    }
    let step = axis(Action::MenuUp, Action::MenuDown);
    let mut onward = (1..=2).map(|steps| {
        (menu.selected() as i32 + steps * step).rem_euclid(content.entries.len() as i32) as usize
    });
    let selected = onward.find(|&index| content.entries[index].is_enabled).unwrap_or(0);
    menu.select(selected);
    let entry = &content.entries[selected];
    let turn = clicked.unwrap_or(axis(Action::MenuLeft, Action::MenuRight));
    if pressed.contains(&Action::Back) || (pressed.contains(&Action::Pause) && *page == Page::Pause)
    {
        Choice::Back.make(world, 0);
    } else if turn != 0 && entry.choice.is_dial() {
        entry.choice.make(world, turn);
    } else if clicked.is_some() || pressed.contains(&Action::Confirm) {
        entry.choice.make(world, 0);
    } else {
        return step != 0;
    }
    true
}

/// Returns whether anything was typed, in which case the keys were letters and not directions.
fn type_seed(typed: &mut String, strokes: &[KeyboardInput]) -> bool {
    let mut has_typed = false;
    for stroke in strokes {
        let letters =
            stroke.text.iter().flat_map(|text| text.chars()).filter(|letter| !letter.is_control());
        for letter in letters {
            has_typed = true;
            if typed.chars().count() < LONGEST_SEED {
                typed.push(letter);
            }
        }
        if stroke.logical_key == Key::Backspace {
            typed.pop();
        }
    }
    has_typed
}

/// Escape, Start or a click leaves the binding as it was.
fn rebind(world: &mut World, action: Action, stroke: Option<&KeyboardInput>, is_clicked: bool) {
    let button = world
        .query::<&Gamepad>()
        .iter(world)
        .find_map(|gamepad| gamepad.get_just_pressed().next().copied());
    let is_refused = match (stroke.map(|stroke| stroke.key_code), button) {
        (Some(KeyCode::Escape), _) | (_, Some(GamepadButton::Start)) => false,
        (Some(key), _) => !world.resource_mut::<Settings>().bindings.bind_key(action, key),
        (None, Some(button)) => {
            world.resource_mut::<Settings>().bindings.bind_button(action, button);
            false
        }
        (None, None) if is_clicked => false,
        (None, None) => return,
    };
    if is_refused {
        world.resource_mut::<Notices>().tell("That key is reserved.");
    }
    let mut menu = world.resource_mut::<Menu>();
    (menu.rebinding, menu.clicked) = (None, None);
}
