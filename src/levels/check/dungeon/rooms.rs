//! Checks a dungeon's rooms.

use super::CheckResult;
use crate::levels::{
    Level,
    dungeon::{Dungeon, DungeonParams},
    grid::{Area, Pos},
    minefield::MinedFloor,
    plan::Plan,
};

pub(super) fn check(
    level: &Level,
    dungeon: &Dungeon,
    params: &DungeonParams,
    plan: Option<&Plan>,
) -> CheckResult {
    promise!(
        dungeon.rooms.len() == params.rooms as usize,
        "there are {} rooms",
        dungeon.rooms.len()
    );
    let mut taken = level.tiles.like(false);
    let halls = dungeon.rooms.iter().filter(|room| room.is_hall).count();
    promise!(halls == params.halls as usize, "there are {halls} halls");
    for (index, room) in dungeon.rooms.iter().enumerate() {
        let (area, at) = (room.area, room.area.top_left());
        let least = if room.is_hall { params.hall_side() } else { params.room_min };
        // A plan makes a room large enough for its map, its board and its doorways.
        let needed = plan.map_or(0, |plan| {
            let map = plan.rooms.get(index).and_then(|it| it.map.as_ref());
            let doorways = if plan.links_of(index).count() > 4 {
                params.gutter() + 2 * params.corridor_width
            } else {
                0
            };
            map.map_or(0, |it| it.least_side).max(doorways).max(MinedFloor::SIDES[0])
        });
        let sides = least..=params.room_max.max(least).max(needed);
        promise!(
            sides.contains(&area.width) && sides.contains(&area.height),
            "the room at {at} has a wrong size"
        );
        let [short, long] = area.sides();
        promise!(
            f64::from(long) <= params.max_aspect * f64::from(short),
            "the room at {at} is too narrow"
        );
        let fills = |side: i32, region: i32| {
            let space = f64::from((region - params.gutter()).min(params.room_max));
            let is_trimmed = f64::from(side + 1) > params.max_aspect * f64::from(short);
            f64::from(side) + 0.5 >= params.room_fill * space || is_trimmed
        };
        promise!(
            fills(area.width, room.region.width) && fills(area.height, room.region.height),
            "the room at {at} fills too little of its space"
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
