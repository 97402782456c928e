//! Works a menu by keyboard, gamepad or mouse, one gesture at a time.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{Menu, Page, Shown, Target, Targets, choices::Choice, pages::PageText};
use crate::{
    content::phrase::{Phrase, phrase},
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::Notices,
        },
        input::actions::{ActionState, Gesture, Press},
        session::{
            Session,
            bindings::{Action, Control},
            settings::Settings,
        },
    },
};

/// Letters in a typed seed. More would not fit the page.
pub(super) const LONGEST_SEED: usize = 32;

pub(super) fn navigate_menu(world: &mut World) {
    let (gestures, delta) =
        (world.resource::<ActionState>().gestures.clone(), world.resource::<Time<Real>>().delta());
    if world.resource::<Menu>().page().is_none() {
        if world.resource::<ActionState>().just_pressed(&Action::Pause) {
            world.resource_mut::<Session>().is_paused = true;
        }
        return;
    }
    let mut menu = world.resource_mut::<Menu>();
    let is_listening = menu.is_listening();
    menu.age.tick(delta);
    menu.backlog.extend(gestures.into_iter().filter(|_| is_listening));
    let page = menu.page().cloned();
    let Some(text) =
        world.resource::<Shown>().0.clone().filter(|text| Some(&text.page) == page.as_ref())
    else {
        return;
    };
    while let Some(gesture) = world.resource_mut::<Menu>().backlog.pop_front() {
        match gesture {
            Gesture::Press(press) if answer_press(world, &text, &press) => return,
            Gesture::Point(cursor) => {
                world.resource_mut::<Menu>().has_pointed = true;
                point_at(world, Some(cursor));
            }
            Gesture::Paste if text.page == Page::EnterSeed => paste_seed(world),
            _ => {}
        }
    }
}

/// Returns whether a choice was made, after which the page must be laid out again.
fn answer_press(world: &mut World, text: &PageText, press: &Press) -> bool {
    let has = |action| press.actions.contains(&action);
    let mut menu = world.resource_mut::<Menu>();
    if let Some(action) = menu.rebinding {
        return !press.is_repeat && rebind(world, action, press.control);
    }
    if text.page == Page::EnterSeed && type_seed(&mut menu.typed, press) {
        return false;
    }
    let axis = |less, more| i32::from(has(more)) - i32::from(has(less));
    // A page that came up under a resting pointer takes no click until the pointer is moved.
    let may_click = has(Action::Click) && (menu.has_pointed || !text.page.is_interruption());
    let turn = match axis(Action::MenuUp, Action::MenuDown) {
        0 if may_click => point_at(world, press.cursor).map(|target| target.turn),
        0 if has(Action::Confirm) => Some(0),
        0 => Some(axis(Action::MenuLeft, Action::MenuRight)).filter(|&turn| turn != 0),
        step => {
            let mut onward = (1..=text.entries.len() as i32).map(|steps| {
                (menu.selected() as i32 + steps * step).rem_euclid(text.entries.len() as i32)
                    as usize
            });
            let next = onward.find(|&index| text.entries[index].is_enabled).unwrap_or(0);
            menu.select(next);
            world.write_message(Cue(CueKind::Click, Vec2::ZERO));
            return false;
        }
    };
    let entry =
        text.entries.get(world.resource::<Menu>().selected()).filter(|entry| entry.is_enabled);
    match (entry, turn) {
        _ if has(Action::Back) || (has(Action::Pause) && text.page == Page::Pause) => {
            Choice::Back.make(world, 0)
        }
        (Some(entry), Some(turn)) if turn == 0 || entry.choice.is_dial() => {
            entry.choice.make(world, turn)
        }
        _ => return false,
    }
    world.write_message(Cue(CueKind::Click, Vec2::ZERO));
    true
}

fn point_at(world: &mut World, cursor: Option<Vec2>) -> Option<Target> {
    let cursor = cursor.filter(|_| world.resource::<Menu>().rebinding.is_none())?;
    let target =
        *world.resource::<Targets>().0.iter().find(|target| target.area.contains(cursor))?;
    world.resource_mut::<Menu>().select(target.entry);
    Some(target)
}

/// Returns whether the key was a letter, and so no direction.
fn type_seed(typed: &mut String, press: &Press) -> bool {
    if press.control == Control::Key(KeyCode::Backspace) {
        typed.pop();
    }
    let letters: Vec<_> = press.text.chars().filter(|letter| !letter.is_control()).collect();
    let room = LONGEST_SEED.saturating_sub(typed.chars().count());
    typed.extend(letters.iter().take(room));
    !letters.is_empty()
}

fn paste_seed(world: &mut World) {
    let pasted =
        world.get_resource_mut::<EguiClipboard>().and_then(|mut clipboard| clipboard.get_text());
    if let Err(refusal) =
        add_pasted(&mut world.resource_mut::<Menu>().typed, &pasted.unwrap_or_default())
    {
        world.resource_mut::<Notices>().tell(refusal);
    }
}

/// A seed that was cut short would be another seed, so it is refused.
fn add_pasted(typed: &mut String, pasted: &str) -> Result<(), Phrase> {
    match pasted.trim() {
        "" => Err(phrase!("seed-nothing-to-paste")),
        text if text.contains(char::is_control)
            || typed.chars().chain(text.chars()).count() > LONGEST_SEED =>
        {
            Err(phrase!("seed-too-long", letters = LONGEST_SEED))
        }
        text => {
            typed.push_str(text);
            Ok(())
        }
    }
}

/// Escape or Start leaves the binding as it was. Returns whether the wait is over.
fn rebind(world: &mut World, action: Action, control: Control) -> bool {
    let bindings = &mut world.resource_mut::<Settings>().bindings;
    match control {
        Control::Key(KeyCode::Escape) | Control::Pad(_, GamepadButton::Start) => {}
        Control::Key(key) if bindings.bind_key(action, key) => {}
        Control::Key(_) => world.resource_mut::<Notices>().tell(phrase!("controls-reserved")),
        Control::Pad(_, button) => bindings.bind_button(action, button),
        Control::Mouse(button) => bindings.bind_mouse(action, button),
        Control::Tilt(_) | Control::Wheel => return false,
    }
    world.resource_mut::<Menu>().rebinding = None;
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_seed_is_trimmed_and_never_cut() {
        let mut typed = "a".to_owned();
        assert_eq!(add_pasted(&mut typed, " café\r\n"), Ok(()));
        for refused in ["", "two\nlines", &"x".repeat(28)] {
            assert!(add_pasted(&mut typed, refused).is_err());
        }
        assert_eq!(typed, "acafé");
    }
}
