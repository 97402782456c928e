//! Reads a dungeon's links from its tiles, and compares them with its plan.

use std::collections::{BTreeMap, BTreeSet};

use super::{CheckResult, bottlenecks::wall_to_wall};
use crate::levels::{
    dungeon::Dungeon,
    furniture::Role,
    grid::{Axis, Grid, Regions, Tile, Tiles},
    plan::{Link, LinkKind, Opener, Plan, RoomSize},
};

/// One stretch of floor outside the rooms.
#[derive(Default)]
struct Passage {
    rooms: BTreeSet<usize>,
    /// What stands in it. A ledge comes with the room that it drops into.
    barriers: Vec<(LinkKind, Option<usize>)>,
}

/// `tiles` are the level's without what roughens its tunnels, which has been found to open no new way.
pub(super) fn check(
    tiles: &Tiles,
    dungeon: &Dungeon,
    plan: &Plan,
    boxes: &Grid<bool>,
) -> CheckResult {
    check_rooms(dungeon, plan)?;
    let passages = passages(tiles, dungeon, boxes)?;
    let mut passages_of = vec![Vec::new(); dungeon.rooms.len()];
    for passage in passages.iter().filter(|passage| passage.rooms.len() > 1) {
        promise!(passage.rooms.len() == 2, "a corridor joins the rooms {:?}", passage.rooms);
        passage.rooms.iter().for_each(|&room| passages_of[room].push(passage));
    }
    let named = plan.rooms.len();
    promise!(
        passages_of[named..].iter().all(|it| it.len() == 2),
        "an unnamed room lies along no link"
    );
    let mut found = 0;
    for (from, first) in passages_of[..named]
        .iter()
        .enumerate()
        .flat_map(|(room, all)| all.iter().map(move |it| (room, *it)))
    {
        let beyond = |passage: &Passage, room: usize| passage.rooms.iter().sum::<usize>() - room;
        let (mut before, mut to, mut barriers) =
            (from, beyond(first, from), first.barriers.clone());
        while to >= named {
            let onward = passages_of[to].iter().find(|it| beyond(it, to) != before);
            let onward = onward.ok_or("two corridors join the same rooms")?;
            barriers.extend(onward.barriers.iter().cloned());
            (before, to) = (to, beyond(onward, to));
        }
        let [a, b] = [from, to].map(|room| &plan.rooms[room].name);
        let link = plan.links_of(from).find(|link| link.from + link.to - from == to);
        let link = link.ok_or(format!("the plan has no link between {a} and {b}"))?;
        promise!(
            is_as_planned(&barriers, link, plan),
            "the link between {a} and {b} is not as planned"
        );
        found += 1;
    }
    promise!(
        found == 2 * plan.links.len(),
        "there are {} links instead of {}",
        found / 2,
        plan.links.len()
    );
    Ok(())
}

fn is_as_planned(barriers: &[(LinkKind, Option<usize>)], link: &Link, plan: &Plan) -> bool {
    match (barriers, &link.kind) {
        ([], LinkKind::Open) => true,
        ([(LinkKind::Secret, _)], LinkKind::Open) => {
            plan.may_hide(link.from) || plan.may_hide(link.to)
        }
        ([(kind, below)], planned) => kind == planned && below.is_none_or(|room| room == link.to),
        _ => false,
    }
}

fn check_rooms(dungeon: &Dungeon, plan: &Plan) -> CheckResult {
    for (index, room) in dungeon.rooms.iter().enumerate() {
        let planned = plan.rooms.get(index);
        promise!(
            room.name.as_ref() == planned.map(|it| &it.name),
            "room {index} has the wrong name"
        );
        let Some(planned) = planned else { continue };
        let name = &planned.name;
        promise!(planned.role.is_none_or(|role| role == room.role), "{name} has the wrong role");
        promise!(planned.size != RoomSize::Hall || room.is_hall, "{name} is no hall");
        let map = planned.map.as_ref().filter(|it| it.is_named).map(|it| &it.map.id);
        promise!(map.is_none() || map == room.map.as_ref(), "{name} does not have its map");
        promise!(
            room.role != Role::Secret || dungeon.secrets.iter().any(|it| it.room == index),
            "{name} is not hidden"
        );
        for opener in &planned.holds {
            let tile = match opener {
                Opener::Key(colour) => {
                    dungeon.locks.iter().find(|it| it.colour == *colour).map(|it| it.key)
                }
                Opener::Lever(lever) => {
                    dungeon.gates.iter().find(|it| it.name == *lever).map(|it| it.lever)
                }
            };
            promise!(
                tile.is_some_and(|tile| room.area.contains(tile)),
                "{name} lacks its key or lever"
            );
        }
    }
    Ok(())
}

fn passages(floor: &Tiles, dungeon: &Dungeon, boxes: &Grid<bool>) -> Result<Vec<Passage>, String> {
    let outside = Tiles::from_fn(floor.area().width, floor.area().height, |pos| {
        Tile::floor_if(floor.is_floor(pos) && !boxes[pos])
    });
    let (regions, mut passages) =
        (Regions::of(&outside, Tile::Floor), BTreeMap::<_, Passage>::new());
    for (index, room) in dungeon.rooms.iter().enumerate() {
        let doorways = floor.doorsteps(room.area).flat_map(|pos| pos.neighbours());
        for region in doorways.filter_map(|pos| regions.at(pos)) {
            passages.entry(region).or_default().rooms.insert(index);
        }
    }
    let doors =
        dungeon.locks.iter().map(|it| (it.door, LinkKind::Shut(Opener::Key(it.colour)), None));
    let gates = dungeon
        .gates
        .iter()
        .map(|it| (it.tiles, LinkKind::Shut(Opener::Lever(it.name.clone())), None));
    let cracks = dungeon.secrets.iter().map(|it| (it.door, LinkKind::Secret, None));
    let ledges = dungeon.ledges.iter().map(|ledge| {
        let landing = ledge.tiles.top_left().step(ledge.down);
        let room = dungeon.rooms.iter().position(|room| room.area.contains(landing));
        (ledge.tiles, LinkKind::Ledge, Some(room.unwrap_or(usize::MAX)))
    });
    for (tiles, kind, below) in doors.chain(gates).chain(cracks).chain(ledges) {
        let spans = |axis| wall_to_wall(floor, tiles.top_left(), axis) == tiles;
        let passage = regions.at(tiles.top_left()).and_then(|region| passages.get_mut(&region));
        let passage = passage.filter(|it| it.rooms.len() > 1 && (spans(Axis::X) || spans(Axis::Y)));
        let passage =
            passage.ok_or(format!("the barrier at {} spans no corridor", tiles.top_left()))?;
        passage.barriers.push((kind, below));
    }
    Ok(passages.into_values().collect())
}
