//! The promises of a dungeon.

use super::Verdict;
use crate::levels::{
    Level,
    dungeon::{Corridor, Dungeon, DungeonParams, locks},
    grid::{Area, Distances, Grid, Pos, Regions, Side, Sides, Tile},
};

pub(super) fn check(level: &Level, dungeon: &Dungeon, params: &DungeonParams) -> Verdict {
    promise!((level.width(), level.height()) == (params.width, params.height), "the size is wrong");
    check_rooms(level, dungeon, params)?;
    let boxes = dungeon.boxes(&level.tiles);
    let tree = dungeon.rooms.len() - 1;
    let count = dungeon.corridors.len();
    promise!(
        (tree..=tree + params.share_of_rooms(params.loops)).contains(&count),
        "there are {count} corridors"
    );
    for corridor in &dungeon.corridors {
        check_corridor(level, dungeon, corridor, &boxes)?;
    }
    check_passages(level, dungeon, &boxes)?;
    check_locks(level, dungeon, params)
}

fn check_rooms(level: &Level, dungeon: &Dungeon, params: &DungeonParams) -> Verdict {
    promise!(
        dungeon.rooms.len() == params.rooms as usize,
        "there are {} rooms",
        dungeon.rooms.len()
    );
    let mut taken = level.tiles.like(false);
    let sides = params.room_min..=params.room_max;
    for room in &dungeon.rooms {
        let (area, at) = (room.area, room.area.top_left());
        promise!(
            sides.contains(&area.width) && sides.contains(&area.height),
            "the room at {at} has a wrong size"
        );
        promise!(
            area.grown(1).tiles().all(|pos| taken.get(pos) == Some(false)),
            "the room at {at} touches another or the edge"
        );
        promise!(room.is_cave || level.tiles.is_all_floor(area), "the room at {at} has rock in it");
        taken.fill(area, true);
    }
    let room_of = |pos: Pos| dungeon.rooms.iter().position(|room| room.area.contains(pos));
    let (first, last) = (room_of(level.start), room_of(level.exit));
    promise!(first.is_some() && last.is_some(), "the start or the stairs are in no room");
    promise!(
        level.start != level.exit && (first != last || params.rooms == 1),
        "the stairs are at the start"
    );
    promise!(level.tiles.is_all_floor(Area::around(level.start, 1)), "the start is against a wall");
    Ok(())
}

fn check_corridor(
    level: &Level,
    dungeon: &Dungeon,
    corridor: &Corridor,
    boxes: &Grid<bool>,
) -> Verdict {
    let (cells, at) = (&corridor.cells, corridor.course.start);
    let width = dungeon.corridor_width;
    promise!(*cells == corridor.course.trace(), "the corridor from {at} leaves its course");
    let ends = [(0, corridor.from), (cells.len() - 1, corridor.to)];
    for (index, cell) in cells.iter().enumerate() {
        let square = Area::square(cell.pos, width);
        promise!(
            level.tiles.is_all_floor(square),
            "the corridor from {at} is blocked at {}",
            cell.pos
        );
        let own = ends.iter().find(|end| end.0 == index).map(|end| dungeon.rooms[end.1].area);
        let is_stray = |pos: Pos| {
            boxes[pos] && (square.contains(pos) || !own.is_some_and(|room| room.contains(pos)))
        };
        promise!(
            !square.grown(1).tiles().any(is_stray),
            "the corridor from {at} enters or grazes a room at {}",
            cell.pos
        );
        if let Some(room) = own {
            let opens_squarely = Side::ALL.into_iter().any(|side| {
                let doorway = Area::square(cell.pos.step(side), width).clip(room);
                cell.open == Sides::from_iter([side, side.opposite()])
                    && doorway.size() == width as usize
                    && level.tiles.is_all_floor(doorway)
            });
            promise!(
                opens_squarely,
                "the corridor from {at} does not meet its room at a right angle"
            );
        }
    }
    Ok(())
}

/// The floor outside the rooms is the corridors and no wider than they are.
fn check_passages(level: &Level, dungeon: &Dungeon, boxes: &Grid<bool>) -> Verdict {
    let (tiles, width) = (&level.tiles, dungeon.corridor_width);
    let mut covered = boxes.clone();
    let mut open = tiles.like(Sides::empty());
    for cell in dungeon.corridors.iter().flat_map(|corridor| &corridor.cells) {
        covered.fill(Area::square(cell.pos, width), true);
        open[cell.pos] |= cell.open;
    }
    for pos in tiles.floor() {
        promise!(covered[pos], "the floor at {pos} is neither room nor corridor");
        promise!(
            width > 1 || boxes[pos] || open[pos] == tiles.open_sides(pos),
            "the corridor at {pos} has a wrong piece"
        );
        let square = Area::square(pos, width + 1);
        promise!(
            !tiles.is_all_floor(square) || square.tiles().all(|pos| boxes[pos]),
            "a corridor runs flush at {pos}"
        );
    }
    Ok(())
}

fn check_locks(level: &Level, dungeon: &Dungeon, params: &DungeonParams) -> Verdict {
    promise!(
        dungeon.locks.len() <= params.locks as usize,
        "there are {} doors",
        dungeon.locks.len()
    );
    if params.locks == 0 {
        return Ok(());
    }
    let sites = locks::sites(&level.tiles, dungeon);
    let shutting = |doors: &[Area]| {
        let mut tiles = level.tiles.clone();
        doors.iter().for_each(|&door| tiles.fill(door, Tile::Wall));
        tiles
    };
    let reaches = |goal: Pos, doors: &[Area]| {
        Distances::measure(&shutting(doors), level.start).at(goal).is_some()
    };
    let doors: Vec<_> = dungeon.locks.iter().map(|lock| lock.door).collect();
    let mut taken = vec![level.start, level.exit];
    for (index, lock) in dungeon.locks.iter().enumerate() {
        let at = lock.door.top_left();
        promise!(
            sites.iter().any(|site| site.door == lock.door),
            "the door at {at} does not span a corridor"
        );
        promise!(
            Regions::of(&shutting(&[lock.door]), Tile::Floor).count() == 2,
            "the door at {at} cuts nothing off"
        );
        promise!(
            reaches(lock.key, &doors[index..]),
            "the key to the door at {at} cannot be reached first"
        );
        promise!(!taken.contains(&lock.key), "the key to the door at {at} lies on something else");
        taken.push(lock.key);
    }
    if reaches(level.exit, &doors) {
        // Only a cut across one route can cut all routes.
        let mut on_route = level.tiles.like(false);
        level.route().into_iter().for_each(|pos| on_route[pos] = true);
        for site in sites.iter().filter(|site| site.door.tiles().any(|pos| on_route[pos])) {
            promise!(
                reaches(level.exit, &[site.door]),
                "no door bars the stairs, though one could at {}",
                site.door.top_left()
            );
        }
    }
    Ok(())
}
