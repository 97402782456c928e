//! A socket for each thing that the hero does at a button, with that button's name. A shade drains
//! from a socket until its ability is ready.

use bevy::prelude::*;

use super::{Hud, slot::Slot};
use crate::{
    content::phrase::Phrase,
    game::{
        core::{rules::ActiveContent, schedule::FrameSystems},
        session::{bindings::Action, recording::playback::Playback},
        sim::hero::{abilities::Abilities, inventory::Inventory},
        ui::{
            control_names::ControlNames,
            language::Say,
            theme::{DARK, DIM, ICON, PIXEL},
            widgets::{
                Widget, column,
                picture::{UiPicture, picture},
                row,
                tint::Tint,
                word,
            },
        },
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_sockets, drain_shades).chain().in_set(FrameSystems::Draw));
}

const SOCKET: f32 = 48.0;

/// For each socket its action, its picture and that picture's frame, and the name of its button.
#[derive(PartialEq)]
struct Sockets(Vec<(Action, Id, usize, Phrase)>);

/// The shade over the socket of this action.
#[derive(Component)]
struct Shade(Action);

pub(super) fn display() -> Widget {
    row(8.0, []).slot_for::<Sockets>()
}

fn show_sockets(
    hud: Res<Hud>,
    content: Res<ActiveContent>,
    controls: ControlNames,
    playback: Option<Res<Playback>>,
    inventory: Query<&Inventory>,
    mut slot: Slot<Sockets>,
) {
    // In a replay these buttons work the replay.
    let held = inventory.single().ok().filter(|_| *hud == Hud::Adventure && playback.is_none());
    let sockets = held.map(|held| {
        let weapon =
            content.weapons[&held.weapon].picture.clone().map(|it| (Action::Strike, it, 0));
        let pictures = weapon.into_iter().chain([(Action::Dash, Id::new("dash-ready"), 1)]);
        Sockets(
            pictures
                .map(|(action, name, frame)| (action, name, frame, controls.first_of(action)))
                .collect(),
        )
    });
    slot.show(sockets, |Sockets(sockets), language| {
        let socket = |(action, name, frame, key): &(Action, Id, usize, Phrase)| {
            let inset = px((SOCKET - ICON) / 2.0);
            let shade = Node {
                position_type: PositionType::Absolute,
                left: inset,
                bottom: inset,
                width: px(ICON),
                ..default()
            };
            let shade = Widget::new(shade).with((Shade(*action), Tint(DARK.with_alpha(0.8))));
            let socket =
                picture("ui-slot", 1, SOCKET).holding([picture(name, *frame, ICON), shade]);
            column(0.0, [socket.centred(), word(language.say(key), DIM)]).centred()
        };
        sockets.iter().map(socket).collect()
    });
}

fn drain_shades(
    abilities: Single<&Abilities>,
    mut shades: Query<(&Shade, &ChildOf, &mut Node)>,
    mut sockets: Query<&mut UiPicture>,
) {
    for (&Shade(action), socket, mut node) in &mut shades {
        let cooldown = if action == Action::Dash {
            &abilities.dash.cooldown
        } else {
            &abilities.attack.cooldown
        };
        let height = px((ICON * (1.0 - cooldown.readiness()) / (2.0 * PIXEL)).ceil() * 2.0 * PIXEL);
        if node.height != height {
            node.height = height;
            if let Ok(picture) = sockets.get_mut(socket.parent()) {
                picture.map_unchanged(|it| &mut it.frame).set_if_neq(cooldown.is_ready().into());
            }
        }
    }
}
