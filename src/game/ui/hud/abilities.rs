//! A socket for each thing that the hero does at a button, with that button's name. A shade drains
//! from a socket until its ability is ready.

use bevy::prelude::*;

use super::{Hud, slot::Slot};
use crate::{
    content::phrase::Phrase,
    game::{
        core::{commands::HeroCommand, rules::ActiveContent, schedule::FrameSystems},
        session::{bindings::Action, recording::playback::Playback},
        sim::hero::{Hero, abilities::Abilities, inventory::Inventory, perks::PerkSource},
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

#[derive(PartialEq)]
struct Sockets(Vec<Socket>);

#[derive(PartialEq)]
struct Socket {
    action: Action,
    picture: Id,
    frame: usize,
    /// The name of its button.
    key: Phrase,
}

/// The shade over the socket of this action.
#[derive(Component)]
struct Shade(Action);

/// The actions that fire a perk, each with its command.
const PERK_BUTTONS: [(Action, HeroCommand); 2] =
    [(Action::Ability, HeroCommand::Ability), (Action::UseRelic, HeroCommand::UseRelic)];

pub(super) fn display() -> Widget {
    row(8.0, []).slot_for::<Sockets>()
}

fn show_sockets(
    hud: Res<Hud>,
    content: Res<ActiveContent>,
    controls: ControlNames,
    playback: Option<Res<Playback>>,
    heroes: Query<(&Hero, &Inventory)>,
    mut slot: Slot<Sockets>,
) {
    // In a replay these buttons work the replay.
    let hero = heroes.single().ok().filter(|_| *hud == Hud::Adventure && playback.is_none());
    let sockets = hero.map(|(Hero { class, .. }, held)| {
        let weapon =
            content.weapons[&held.weapon].picture.clone().map(|it| (Action::Strike, it, 0));
        let perks = PERK_BUTTONS.into_iter().filter_map(|(action, command)| {
            let picture = match held.fired_by(command, class, &content).first()?.source {
                PerkSource::Relic(index) => &content.relics[&held.relics[index].id].picture,
                _ => &content.heroes[class].ability.as_ref()?.picture,
            };
            Some((action, picture.clone(), 0))
        });
        let all = weapon.into_iter().chain([(Action::Dash, Id::new("dash-ready"), 1)]).chain(perks);
        let socket = |(action, picture, frame)| Socket {
            action,
            picture,
            frame,
            key: controls.first_of(action),
        };
        Sockets(all.map(socket).collect())
    });
    slot.show(sockets, |Sockets(sockets), language| {
        let socket = |socket: &Socket| {
            let inset = px((SOCKET - ICON) / 2.0);
            let shade = Node {
                position_type: PositionType::Absolute,
                left: inset,
                bottom: inset,
                width: px(ICON),
                ..default()
            };
            let shade = Widget::new(shade).with((Shade(socket.action), Tint(DARK.with_alpha(0.8))));
            let frame = picture("ui-slot", 1, SOCKET)
                .holding([picture(&socket.picture, socket.frame, ICON), shade]);
            column(0.0, [frame.centred(), word(language.say(&socket.key), DIM)]).centred()
        };
        sockets.iter().map(socket).collect()
    });
}

fn drain_shades(
    content: Res<ActiveContent>,
    hero: Single<(&Hero, &Abilities, &Inventory)>,
    mut shades: Query<(&Shade, &ChildOf, &mut Node)>,
    mut sockets: Query<&mut UiPicture>,
) {
    let (hero, abilities, inventory) = *hero;
    for (&Shade(action), socket, mut node) in &mut shades {
        let readiness = match PERK_BUTTONS.into_iter().find(|&(it, _)| it == action) {
            Some((_, command)) => {
                inventory.fired_by(command, &hero.class, &content).first().map_or(0.0, |held| {
                    1.0 - inventory.state(&held.source).wait_seconds / held.perk.charge_seconds
                })
            }
            None if action == Action::Dash => abilities.dash.cooldown.readiness(),
            None => abilities.attack.cooldown.readiness(),
        };
        let height = px((ICON * (1.0 - readiness).min(1.0) / (2.0 * PIXEL)).ceil() * 2.0 * PIXEL);
        if node.height != height {
            node.height = height;
            if let Ok(picture) = sockets.get_mut(socket.parent()) {
                picture.map_unchanged(|it| &mut it.frame).set_if_neq((readiness == 1.0).into());
            }
        }
    }
}
