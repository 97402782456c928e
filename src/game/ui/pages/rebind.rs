//! The page that waits for an action's new key or button.

use bevy::prelude::*;

use super::{Page, dialog::whole_window, shared::go_back};
use crate::{
    content::phrase::phrase,
    game::{
        core::notices::Notices,
        input::actions::{ActionState, Gesture},
        session::{
            bindings::{Action, Control},
            settings::Settings,
        },
        ui::{
            language::{Say, say},
            menu::{Menu, OnGesture},
            theme::{GOLD, INK},
            widgets::{
                Widget,
                controls::short_button,
                frames::{caption, heading, panel},
                text,
            },
        },
    },
};

pub(super) fn page(action: Action, world: &World) -> Widget {
    let name = world.resource::<Settings>().bindings.of(action).action_name();
    let parts = [
        heading(world.say(&name), GOLD),
        text(say!(world, "controls-waiting"), INK).centred(),
        caption(say!(world, "controls-how-to-cancel")),
        short_button(say!(world, "controls-cancel"), go_back),
    ];
    whole_window([panel(520.0, parts)]).centred().with(OnGesture(bind_press))
}

/// Takes every gesture, since the menus' own keys can be bound too.
fn bind_press(world: &mut World, gesture: &Gesture) -> bool {
    let (Gesture::Press(press), Some(&Page::Rebind(action))) =
        (gesture, world.resource::<Menu>().page())
    else {
        return true;
    };
    let bound = match press.control {
        _ if press.is_repeat => return true,
        Control::Tilt(_) | Control::Wheel => return true,
        Control::Key(KeyCode::Escape) | Control::Pad(_, GamepadButton::Start) => Ok(()),
        control => world.resource_mut::<Settings>().bindings.bind(action, control),
    };
    match bound {
        Ok(()) => {
            // The second click of a double click must not open another row.
            if let Control::Mouse(_) = press.control {
                world.resource_mut::<ActionState>().ignore_second_press(press.control);
            }
            go_back(world);
        }
        Err(keeper) => {
            let refusal = phrase!("controls-reserved", keeper = <&str>::from(keeper));
            world.resource_mut::<Notices>().answer(refusal);
        }
    }
    true
}
