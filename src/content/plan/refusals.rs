//! Refuses a plan that cannot be laid or that can trap the hero, with the line and the reason.

use super::Places;
use crate::{
    config::{ConfigError, suggestions::comma_list},
    levels::{
        dungeon::layout::{LOCK_COLOURS, MOST_LEVERS},
        furniture::Role,
        plan::{Link, LinkKind, MOST_LINKS_OF_A_ROOM, Opener, Plan, faults::Fault},
    },
};

type Checked = Result<(), ConfigError>;

pub(super) fn check(plan: &Plan, places: &Places) -> Checked {
    let checks = [check_ends, check_links, check_openers];
    ConfigError::combine(checks.into_iter().filter_map(|check| check(plan, places).err()))?;
    plan.fault().map_or(Ok(()), |fault| Err(describe(fault, plan, places)))
}

fn refuse(cause: String, help: impl Into<String>, place: &str) -> Checked {
    Err(ConfigError::new(cause, help).at(place))
}

fn check_ends(plan: &Plan, places: &Places) -> Checked {
    ConfigError::combine([Role::Start, Role::Exit].into_iter().filter_map(|role| {
        let name = <&str>::from(role);
        let mut rooms = (0..plan.rooms.len()).filter(|&room| plan.rooms[room].role == Some(role));
        let error = match (rooms.next(), rooms.next()) {
            (Some(_), None) => return None,
            (_, Some(second)) => {
                ConfigError::new(format!("two rooms have the role {name}"), "keep one of them")
                    .at(&places.rooms[second])
            }
            (None, None) => {
                let room = if role == Role::Start { plan.rooms.first() } else { plan.rooms.last() };
                let room = room.map_or("ROOM", |room| &room.name);
                let help =
                    format!("under [rooms] write a line such as {room} = {{ role = \"{name}\" }}");
                ConfigError::new(format!("no room has the role {name}"), help).at(&places.plan)
            }
        };
        Some(error)
    }))
}

fn check_links(plan: &Plan, places: &Places) -> Checked {
    for (index, (link, place)) in plan.links.iter().zip(&places.links).enumerate() {
        let [from, to] = [link.from, link.to].map(|room| &plan.rooms[room].name);
        let earlier = || plan.links[..index].iter();
        let touches = |other: &Link, room: usize| other.from == room || other.to == room;
        if link.from == link.to {
            return refuse(
                format!("`{from}` is linked to itself"),
                "a loop needs two more rooms",
                place,
            );
        }
        if earlier().any(|other| touches(other, link.from) && touches(other, link.to)) {
            let help = "keep one of the links, or put another room on one of them";
            return refuse(format!("`{from}` and `{to}` are linked twice"), help, place);
        }
        for (room, name) in [(link.from, from), (link.to, to)] {
            if earlier().filter(|other| touches(other, room)).count() == MOST_LINKS_OF_A_ROOM {
                let cause =
                    format!("`{name}` cannot be laid with more than {MOST_LINKS_OF_A_ROOM} links");
                return refuse(cause, "move some of them to a room beside it", place);
            }
        }
    }
    Ok(())
}

/// What messages call a key or a lever, and what it opens.
fn names(opener: &Opener) -> [String; 2] {
    match opener {
        &Opener::Key(colour) => {
            ["key", "door"].map(|it| format!("the {} {it}", LOCK_COLOURS[colour]))
        }
        Opener::Lever(name) => ["lever", "gate"].map(|it| format!("the {it} {name}")),
    }
}

/// Checks that each key and lever is held once and opens something, and that nothing is shut for good.
fn check_openers(plan: &Plan, places: &Places) -> Checked {
    let mut held = Vec::new();
    for (room, place) in plan.rooms.iter().zip(&places.rooms) {
        for opener in &room.holds {
            let [name, barrier] = names(opener);
            if held.contains(&opener) {
                return refuse(format!("{name} is held twice"), "keep it in one room", place);
            }
            if plan.links.iter().all(|link| link.kind != LinkKind::Shut(opener.clone())) {
                return refuse(
                    format!("{name} opens nothing"),
                    format!("add a link with {barrier}"),
                    place,
                );
            }
            held.push(opener);
            if held.iter().filter(|it| matches!(it, Opener::Lever(_))).count() > MOST_LEVERS {
                return refuse(
                    format!("a plan has at most {MOST_LEVERS} levers"),
                    "let one lever open several gates",
                    place,
                );
            }
        }
    }
    for (index, (link, place)) in plan.links.iter().zip(&places.links).enumerate() {
        let LinkKind::Shut(opener) = &link.kind else { continue };
        let [name, barrier] = names(opener);
        if !held.contains(&opener) {
            let text = match opener {
                &Opener::Key(colour) => format!("key {}", LOCK_COLOURS[colour]),
                Opener::Lever(name) => format!("lever {name}"),
            };
            let help = format!("under [rooms] give a room holds = [\"{text}\"]");
            return refuse(format!("no room holds {name}"), help, place);
        }
        if matches!(opener, Opener::Key(_))
            && plan.links[..index].iter().any(|it| it.kind == link.kind)
        {
            let help = "a key opens one door; use another colour, or a lever with several gates";
            return refuse(format!("{barrier} stands in two links"), help, place);
        }
    }
    Ok(())
}

fn describe(fault: Fault, plan: &Plan, places: &Places) -> ConfigError {
    let name = |room: usize| &*plan.rooms[room].name;
    match fault {
        Fault::CutOff { room } => {
            let cause = format!(
                "`{}` cannot be reached from `{}`",
                name(room),
                name(plan.room_with(Role::Start))
            );
            let link = plan.links.iter().position(|link| link.from == room || link.to == room);
            let help = "link it to a room that can be reached, and mind the direction of each ->";
            ConfigError::new(cause, help).at(&places.links[link.expect("a link names each room")])
        }
        Fault::NeverOpened { link, is_opener_behind_it } => {
            let LinkKind::Shut(opener) = &plan.links[link].kind else { unreachable!("it is shut") };
            let [opener_name, barrier] = names(opener);
            let room = plan
                .rooms
                .iter()
                .find(|room| room.holds.contains(opener))
                .map_or("", |room| &room.name);
            let cause = match (is_opener_behind_it, opener) {
                (true, Opener::Key(_)) => {
                    format!("{opener_name} in `{room}` lies behind its own door")
                }
                (true, Opener::Lever(_)) => {
                    format!("{opener_name} in `{room}` lies behind its own gate")
                }
                (false, _) => format!(
                    "{barrier} never opens, because {opener_name} in `{room}` cannot be reached"
                ),
            };
            ConfigError::new(cause, "move it to a room that the hero can get to without it")
                .at(&places.links[link])
        }
        Fault::OpenedTooLate { link } => {
            let LinkKind::Shut(opener) = &plan.links[link].kind else { unreachable!("it is shut") };
            let [opener, barrier] = names(opener);
            let cause =
                format!("nobody passes {barrier}, because no way leads back to it from {opener}");
            ConfigError::new(cause, format!("move {opener} above the ledge, or add a way back"))
                .at(&places.links[link])
        }
        Fault::Trap { walk, link, lacking } => {
            let lacking: Vec<_> = lacking.iter().map(|opener| names(opener)[0].clone()).collect();
            let without = if lacking.is_empty() {
                String::new()
            } else {
                format!(" without {}", lacking.join(" or "))
            };
            let (last, before) = walk.split_last().expect("a walk begins at the start");
            let cause = format!(
                "the hero can get stuck: after {}, the ledge drops into {}, and from there `{}` cannot be reached{without}",
                before.iter().map(|&room| name(room)).collect::<Vec<_>>().join(", "),
                name(*last),
                name(plan.room_with(Role::Exit)),
            );
            ConfigError::new(cause, format!("add a way back or onward from `{}`", name(*last)))
                .at(&places.links[link])
        }
        Fault::Crossing { link, rooms } => {
            let cause = format!(
                "the rooms {} cannot be laid: the links between them would have to cross others",
                comma_list(rooms.into_iter().map(name))
            );
            ConfigError::new(cause, "take this link away, or another of the loops that it closes")
                .at(&places.links[link])
        }
    }
}
