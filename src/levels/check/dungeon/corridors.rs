//! Checks a dungeon's corridors.

use super::{CheckResult, course};
use crate::levels::{
    Level,
    dungeon::{Corridor, CorridorCell, Course, Dungeon, DungeonParams},
    grid::{Area, Grid, Pos, Side, Sides, Tiles},
};

pub(super) fn check(
    level: &Level,
    dungeon: &Dungeon,
    params: &DungeonParams,
    boxes: &Grid<bool>,
) -> CheckResult {
    for Corridor { from, to, course, cells, .. } in &dungeon.corridors {
        check_passage(level, dungeon, course, cells, &[*from, *to], boxes)?;
    }
    check_straights(dungeon, params)
}

/// Checks that a dungeon without a plan has a tree of corridors, and no more loops than it may.
pub(super) fn check_count(dungeon: &Dungeon, params: &DungeonParams) -> CheckResult {
    let tree = dungeon.rooms.len() - 1;
    let count = dungeon.corridors.len();
    promise!(
        (tree..=tree + params.share_of_rooms(params.loops)).contains(&count),
        "there are {count} corridors"
    );
    Ok(())
}

fn check_straights(dungeon: &Dungeon, params: &DungeonParams) -> CheckResult {
    let (mut facing, mut straight) = (0, 0);
    for Corridor { from, to, cells, .. } in &dungeon.corridors {
        let [a, b] = [from, to].map(|&room| dungeon.rooms[room].area);
        let columns = a.right().min(b.right()) - a.x.max(b.x);
        let rows = a.bottom().min(b.bottom()) - a.y.max(b.y);
        if columns.max(rows) >= dungeon.corridor_width {
            facing += 1;
            straight += i32::from(cells.iter().all(|cell| cell.open == cells[0].open));
        }
    }
    promise!(
        f64::from(straight) >= params.straighten * f64::from(facing),
        "only {straight} of {facing} corridors between facing rooms are straight"
    );
    Ok(())
}

/// Checks a corridor between two rooms, or a blind alley from one.
pub(super) fn check_passage(
    level: &Level,
    dungeon: &Dungeon,
    course: &Course,
    cells: &[CorridorCell],
    rooms: &[usize],
    boxes: &Grid<bool>,
) -> CheckResult {
    let (at, width) = (course.start, dungeon.corridor_width);
    course::check(course, cells, rooms.len() == 1)?;
    let ends: Vec<_> = [0, cells.len() - 1].into_iter().zip(rooms.iter().copied()).collect();
    for (index, cell) in cells.iter().enumerate() {
        let square = Area::square(cell.pos, width);
        promise!(
            level.tiles.is_all_floor(square),
            "the corridor from {at} is blocked at {}",
            cell.pos
        );
        let own =
            ends.iter().find(|&&(end, _)| end == index).map(|&(_, room)| dungeon.rooms[room].area);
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

/// Checks that all floor outside the rooms belongs to a corridor or a blind alley, and is no wider
/// than they are.
pub(super) fn check_floor(tiles: &Tiles, dungeon: &Dungeon, boxes: &Grid<bool>) -> CheckResult {
    let width = dungeon.corridor_width;
    let mut covered = boxes.clone();
    let mut open = tiles.like(Sides::empty());
    let alleys = dungeon.blind_alleys.iter().flat_map(|alley| &alley.cells);
    for cell in dungeon.corridors.iter().flat_map(|corridor| &corridor.cells).chain(alleys) {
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
