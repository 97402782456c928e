//! Checks a dungeon's doors and keys.

use super::{
    CheckResult,
    bottlenecks::{bottlenecks, wall_to_wall},
};
use crate::levels::{
    Level,
    dungeon::{Dungeon, DungeonParams},
    grid::{Area, Axis, Distances, Pos, Regions, Tile, Tiles},
};

pub(super) fn check(level: &Level, dungeon: &Dungeon, params: &DungeonParams) -> CheckResult {
    let doors: Vec<_> = dungeon.locks.iter().map(|lock| lock.door).collect();
    promise!(doors.len() <= params.locks as usize, "there are {} doors", doors.len());
    if params.locks == 0 {
        return Ok(());
    }
    let width = dungeon.corridor_width;
    let mut is_corridor = level.tiles.like(false);
    for cell in dungeon.corridors.iter().flat_map(|corridor| &corridor.cells) {
        is_corridor.fill(Area::square(cell.pos, width), true);
    }
    let could_be_door = |line: &Area| {
        line.size() == width as usize && line.tiles().all(|pos| is_corridor.get(pos) == Some(true))
    };
    let mut taken = vec![level.start, level.exit];
    for (index, lock) in dungeon.locks.iter().enumerate() {
        let at = lock.door.top_left();
        let spans = |axis| wall_to_wall(&level.tiles, at, axis) == lock.door;
        promise!(
            could_be_door(&lock.door) && (spans(Axis::X) || spans(Axis::Y)),
            "the door at {at} does not span a corridor"
        );
        promise!(
            Regions::of(&tiles_with_doors_shut(level, &[lock.door]), Tile::Floor).count() == 2,
            "the door at {at} cuts nothing off"
        );
        promise!(
            reaches(level, lock.key, &doors[index..]),
            "the key to the door at {at} cannot be reached first"
        );
        promise!(!taken.contains(&lock.key), "the key to the door at {at} lies on something else");
        taken.push(lock.key);
    }
    if params.gated {
        return check_gates(level, dungeon, params, &doors);
    }
    if reaches(level, level.exit, &doors) {
        let route = level.route();
        let mut lines =
            [Axis::X, Axis::Y].into_iter().flat_map(|axis| bottlenecks(&level.tiles, &route, axis));
        if let Some(line) = lines.find(could_be_door) {
            return Err(format!(
                "no door bars the stairs, though one could at {}",
                line.top_left()
            ));
        }
    }
    Ok(())
}

fn check_gates(
    level: &Level,
    dungeon: &Dungeon,
    params: &DungeonParams,
    doors: &[Area],
) -> CheckResult {
    let promised = params.locks.min(params.rooms / 3) as usize;
    promise!(doors.len() == promised, "there are {} doors instead of {promised}", doors.len());
    promise!(doors.is_empty() || !reaches(level, level.exit, doors), "no door bars the stairs");
    for room in dungeon.rooms.iter().filter(|room| room.area.contains(level.start)) {
        promise!(
            !dungeon.locks.iter().any(|lock| room.area.contains(lock.key)),
            "a key lies in the start room"
        );
    }
    Ok(())
}

fn tiles_with_doors_shut(level: &Level, doors: &[Area]) -> Tiles {
    let mut tiles = level.tiles.clone();
    doors.iter().for_each(|&door| tiles.fill(door, Tile::Wall));
    tiles
}

fn reaches(level: &Level, goal: Pos, shut_doors: &[Area]) -> bool {
    Distances::measure(&tiles_with_doors_shut(level, shut_doors), level.start).at(goal).is_some()
}
