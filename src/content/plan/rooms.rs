//! Reads what a plan's `[rooms]` says of each room.

use std::collections::BTreeMap;

use strum::{EnumString, VariantNames};

use super::{
    Places,
    links::{name_of, parse_opener},
};
use crate::{
    config::{ConfigError, shortened, suggestions::suggest_or_list, value},
    content::{reader::Reader, room::RoomFile},
    levels::{
        furniture::Role,
        id::Id,
        plan::{Link, LinkKind, MOST_HELD, NeededMap, PlanRoom},
    },
};

/// The roles that a plan can give.
#[derive(Clone, Copy, EnumString, VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum PlanRole {
    Plain,
    /// The config decides.
    Any,
    Start,
    Exit,
    Treasure,
    Shop,
    Altar,
    Ambush,
    Secret,
    Mined,
}

pub(super) fn read(
    keys: &mut Reader,
    rooms: &mut [PlanRoom],
    places: &mut Places,
    maps: &BTreeMap<Id, RoomFile>,
) {
    let mut listed = Vec::new();
    for (typed, place, room) in keys.named_sections("rooms", |keys| read_room(keys, maps)) {
        let name = name_of(typed, "room").unwrap_or_default();
        match rooms.iter().position(|room| room.name == name) {
            Some(index) if listed.contains(&index) => {
                keys.note(
                    ConfigError::new(
                        format!("the room `{name}` is listed twice"),
                        "keep one of them",
                    )
                    .at(place),
                );
            }
            Some(index) => {
                (rooms[index], places.rooms[index]) = (PlanRoom { name, ..room }, place.to_owned());
                listed.push(index);
            }
            // A link with a mistake names no room, and has been reported.
            None if keys.mistakes() > 0 => {}
            None => {
                let help = suggest_or_list(
                    typed,
                    rooms.iter().map(|room| &*room.name),
                    "linked rooms",
                    '`',
                );
                keys.note(
                    ConfigError::new(
                        format!("no link leads to the room `{}`", shortened(typed)),
                        help,
                    )
                    .at(place),
                );
            }
        }
    }
}

fn read_room(keys: &mut Reader, maps: &BTreeMap<Id, RoomFile>) -> PlanRoom {
    let given = keys.optional_choice("role").map(|role: PlanRole| <&str>::from(role).parse().ok());
    let map = keys.sentence("map").and_then(|id| read_map(keys, &value::id(&id), maps));
    let role = given.unwrap_or(Some(map.as_ref().map_or(Role::Plain, |it| it.map.role)));
    if let Some(NeededMap { map, .. }) = map.as_ref().filter(|it| Some(it.map.role) != role) {
        let cause =
            format!("the map `{}` is for a room with the role {}", map.id, <&str>::from(map.role));
        keys.refuse("map", cause, "leave out the role, or choose another map");
    }
    let help = "write it like holds = [\"key gold\", \"lever a\"]";
    let holds = keys.texts("holds").into_iter().filter_map(|text| {
        let opener = parse_opener(&text, ["key", "lever"], help);
        opener.map_err(|mistake| keys.note(mistake.at(keys.place_of("holds")))).ok()
    });
    let holds: Vec<_> = holds.collect();
    if holds.len() > MOST_HELD {
        keys.refuse(
            "holds",
            format!("a room holds at most {MOST_HELD} keys and levers"),
            "move some to other rooms",
        );
    }
    PlanRoom { name: Id::default(), role, size: keys.choice("size", "usual"), map, holds }
}

fn read_map(keys: &mut Reader, id: &Id, maps: &BTreeMap<Id, RoomFile>) -> Option<NeededMap> {
    let of_rooms = maps.iter().filter(|(_, room)| !room.map.role.is_whole_floor());
    let Some((_, room)) = of_rooms.clone().find(|&(known, _)| known == id) else {
        let help = suggest_or_list(id, of_rooms.map(|(id, _)| &**id), "maps allowed here", '"');
        keys.refuse(
            "map",
            format!("there is no map `{}` for a room of a dungeon", shortened(id)),
            help,
        );
        return None;
    };
    let least_side = room.map.least_side();
    if least_side.is_none() {
        let help = "draw it so that it works as it is, with bare floor round it";
        keys.refuse("map", format!("the map `{id}` fits a room only when it is stretched"), help);
    }
    Some(NeededMap { map: room.map.clone(), is_named: true, least_side: least_side? })
}

/// Makes the dead end of each secret link a secret room, and gives each special room a map that is
/// sure to fit.
pub(super) fn complete(
    rooms: &mut [PlanRoom],
    links: &mut [Link],
    places: &Places,
    maps: &BTreeMap<Id, RoomFile>,
) -> Result<(), ConfigError> {
    let ends: Vec<_> = links.iter().flat_map(|link| [link.from, link.to]).collect();
    let is_dead_end = |room: usize| ends.iter().filter(|&&end| end == room).count() == 1;
    for (link, place) in
        links.iter_mut().zip(&places.links).filter(|(it, _)| it.kind == LinkKind::Secret)
    {
        let can_hide = |room: usize| {
            let PlanRoom { role, map, holds, .. } = &rooms[room];
            let is_plain = matches!(role, None | Some(Role::Plain)) && map.is_none();
            is_dead_end(room) && holds.is_empty() && (is_plain || *role == Some(Role::Secret))
        };
        let hidden =
            [link.to, link.from].into_iter().find(|&room| can_hide(room)).ok_or_else(|| {
                let help =
                    "end it in a room with no other link, no other role, and no key or lever";
                ConfigError::new(
                    "a cracked wall hides one room, which the hero must not need",
                    help,
                )
                .at(place)
            })?;
        (link.from, link.to) = (link.from + link.to - hidden, hidden);
        rooms[hidden].role = Some(Role::Secret);
    }
    for (index, (room, place)) in rooms.iter_mut().zip(&places.rooms).enumerate() {
        let Some(role) = room.role.filter(|&role| role.is_special() && role != Role::Mined) else {
            continue;
        };
        if role == Role::Secret
            && !links.iter().any(|it| it.kind == LinkKind::Secret && it.to == index)
        {
            let help = format!("link it with -[secret]- {}, and with nothing else", room.name);
            return Err(ConfigError::new("a secret room needs a cracked wall", help).at(place));
        }
        if room.map.is_none() {
            let of_role = maps.values().map(|it| &it.map).filter(|map| map.role == role);
            let smallest = of_role
                .min_by_key(|map| (map.weight == 0, map.longest_side()))
                .ok_or_else(|| {
                    let cause =
                        format!("there is no map for a room with the role {}", <&str>::from(role));
                    ConfigError::new(cause, "add one to rooms/, or choose another role").at(place)
                })?;
            // Any map fits where it has a ring of bare floor round it.
            room.map = Some(NeededMap {
                map: smallest.clone(),
                is_named: false,
                least_side: smallest.longest_side() + 2,
            });
        }
    }
    Ok(())
}
