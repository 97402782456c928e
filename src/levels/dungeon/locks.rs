//! Puts doors across corridors, and each key where it can be reached before its door.
//!
//! A gated dungeon has its doors planned. In any other, sites are found on the finished tiles,
//! because crossing corridors bypass the graph of rooms.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;

use super::{Draft, Dungeon, Lock};
use crate::levels::{
    Dice,
    furniture::Role,
    grid::{Area, Axis, Distances, Pos, Regions, Tile, Tiles},
};

/// Sites to try for each door. Each try floods the level.
const TRIES_PER_DOOR: usize = 5;

/// A line of floor from wall to wall across a corridor.
#[derive(Clone, Copy, Debug)]
struct DoorSite {
    door: Area,
    /// The wall tiles at its two ends.
    posts: [Pos; 2],
    is_doorway: bool,
}

pub(super) fn place_locks(draft: &mut Draft, dice: &mut Dice) {
    if let Some(zoning) = &draft.door_zones {
        for (zone, &door) in (0..).zip(&zoning.doors) {
            let key = hide_key(draft, door, |room| {
                zoning.zones[room] == zone && room != zoning.start_room
            });
            draft.dungeon.locks.push(Lock { door, key, colour: draft.dungeon.locks.len() });
        }
    } else if !draft.params.gated && draft.params.locks > 0 {
        lock_what_loops_allow(draft, dice);
    }
}

fn lock_what_loops_allow(draft: &mut Draft, dice: &mut Dice) {
    let wanted = draft.params.locks as usize;
    let from_start = Distances::measure(&draft.tiles, draft.start);
    let mut shut = draft.tiles.clone();
    let mut doors = Vec::new();
    for site in best_sites(draft, &from_start, dice).into_iter().take(wanted * TRIES_PER_DOOR) {
        shut.fill(site.door, Tile::Wall);
        if doors.is_empty() || is_worth_another_door(draft, &shut, doors.len() + 2) {
            doors.push(site.door);
        } else {
            shut.fill(site.door, Tile::Floor);
        }
        if doors.len() == wanted {
            break;
        }
    }
    // A door behind another is farther from the start, so this is an order in which they open.
    doors.sort_by_key(|door| door.tiles().map(|pos| from_start.at(pos)).min());
    for door in doors {
        let reach = Distances::measure(&shut, draft.start);
        let key = hide_key(draft, door, |room| reach.at(draft.room(room).centre()).is_some());
        draft.dungeon.locks.push(Lock { door, key, colour: draft.dungeon.locks.len() });
        shut.fill(door, Tile::Floor);
    }
}

/// Every line across a corridor where a door could stand, whether or not it cuts anything off.
fn sites(tiles: &Tiles, dungeon: &Dungeon) -> Vec<DoorSite> {
    let boxes = dungeon.boxes(tiles);
    let width = dungeon.corridor_width;
    let site = |first: Pos, axis: Axis| {
        let side = axis.forward();
        let door = Area::spanning(first, first.steps(side, width - 1));
        let posts = [first.steps(side, -1), first.steps(side, width)];
        let is_cut = !posts.iter().any(|&post| tiles.is_floor(post)) && tiles.is_all_floor(door);
        is_cut.then(|| DoorSite {
            door,
            posts,
            is_doorway: first.neighbours().iter().any(|&pos| boxes[pos]),
        })
    };
    let mut is_corridor = tiles.like(false);
    for square in dungeon.corridors.iter().flat_map(|corridor| dungeon.squares(&corridor.cells)) {
        is_corridor.fill(square, true);
    }
    // A locked door would give a secret away, or hide nothing but it.
    for secret in &dungeon.secrets {
        if let Some(corridor) = secret.corridor.map(|index| &dungeon.corridors[index])
            && dungeon.rooms[secret.room].area.gap(secret.door) > 0
        {
            dungeon.squares(&corridor.cells).for_each(|square| is_corridor.fill(square, false));
        }
        is_corridor.fill(secret.door, false);
    }
    let corridor_tiles = tiles.area().tiles().filter(|&pos| is_corridor[pos]);
    corridor_tiles.flat_map(|pos| [site(pos, Axis::X), site(pos, Axis::Y)]).flatten().collect()
}

/// The sites that cut something off. Those on the way to the stairs come first, and among them
/// doorways that leave a good part of the level to search.
fn best_sites(draft: &Draft, from_start: &Distances, dice: &mut Dice) -> Vec<DoorSite> {
    // A door parts the floor exactly when it closes a ring of wall: when its posts are joined.
    let walls = Regions::of(&draft.tiles, Tile::Wall);
    let mut sites = sites(&draft.tiles, &draft.dungeon);
    sites.retain(|site| walls.at(site.posts[0]) == walls.at(site.posts[1]));
    sites.shuffle(dice);
    let route: BTreeSet<_> = from_start.route_from(draft.exit).into_iter().collect();
    let start_room =
        draft.dungeon.rooms.iter().map(|room| room.area).find(|room| room.contains(draft.start));
    sites.sort_by_cached_key(|site| {
        let is_on_route = site.door.tiles().any(|pos| route.contains(&pos));
        let is_early = from_start.at(site.door.top_left()) < Some(route.len() as u32 / 3)
            || start_room.is_some_and(|room| room.gap(site.door) == 0);
        (!is_on_route, !site.is_doorway, is_early)
    });
    // One site on the route is promised. After it, doors in the middle of corridors look odd.
    let mut first = true;
    sites.retain(|site| std::mem::take(&mut first) || site.is_doorway);
    sites
}

/// Whether the newest door in `shut` is worth keeping. Two doors with only corridor between them
/// would be one obstacle twice, and a door that shuts in the start room would have its key at the
/// hero's feet.
fn is_worth_another_door(draft: &Draft, shut: &Tiles, parts: usize) -> bool {
    let regions = Regions::of(shut, Tile::Floor);
    let room_regions: Vec<_> =
        draft.dungeon.rooms.iter().map(|room| regions.at(room.area.centre())).collect();
    regions.count() == parts
        && room_regions.iter().collect::<BTreeSet<_>>().len() == parts
        && room_regions.iter().filter(|&&region| region == regions.at(draft.start)).count() > 1
}

/// Chooses a key's tile, in an allowed room of its own if there is one. It prefers a dead end that
/// is far from the door.
fn hide_key(draft: &Draft, door: Area, is_allowed: impl Fn(usize) -> bool) -> Pos {
    let is_taken = |pos: Pos| {
        [draft.start, draft.exit].contains(&pos)
            || draft.dungeon.locks.iter().any(|lock| lock.key == pos)
    };
    let centres = draft.dungeon.rooms.iter().map(|room| room.area.centre());
    let (centre, _) = centres
        .zip(draft.dungeon.doorway_counts())
        .enumerate()
        .filter(|&(room, _)| is_allowed(room) && draft.dungeon.rooms[room].role != Role::Secret)
        .map(|(_, place)| place)
        .max_by_key(|&(centre, doorways)| {
            (!is_taken(centre), doorways == 1, centre.manhattan(door.top_left()))
        })
        .expect("a room lies before every door");
    std::iter::once(centre)
        .chain(Area::around(centre, 1).tiles())
        .find(|&pos| !is_taken(pos))
        .expect("nine tiles hold both ends and four keys")
}
