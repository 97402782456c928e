//! Whether a list of cells is the walk along a three-segment course.

use super::CheckResult;
use crate::levels::{
    dungeon::{CorridorCell, Course},
    grid::{Area, Pos, Sides},
};

/// Checks that the cells follow the course and are open on the right sides. The last cell of a
/// blind alley is open only to the one before it.
pub(super) fn check(course: &Course, cells: &[CorridorCell], is_blind: bool) -> CheckResult {
    let at = course.start;
    promise!(is_followed(course, cells), "the corridor from {at} leaves its course");
    for (index, cell) in cells.iter().enumerate() {
        let toward = |other: usize| cells.get(other).map(|other| cell.pos.side_toward(other.pos));
        let sides = match (index.checked_sub(1).and_then(toward), toward(index + 1)) {
            (Some(back), Some(onward)) => [back, onward],
            (Some(back), None) if is_blind => [back, back],
            (Some(side), None) | (None, Some(side)) => [side, side.opposite()],
            (None, None) => return Err(format!("the corridor from {at} is a single cell")),
        };
        promise!(
            cell.open == Sides::from_iter(sides),
            "the corridor from {at} is open on the wrong sides at {}",
            cell.pos
        );
    }
    Ok(())
}

/// Whether the cells follow the course. Only one walk goes from the start to the end, stays on the
/// segments, and is as long as they are.
fn is_followed(course: &Course, cells: &[CorridorCell]) -> bool {
    let [start, waypoint, end] =
        [course.start, course.waypoint, course.end].map(|pos| course.first.as_x(pos));
    // Without a middle segment the waypoint adds nothing.
    let turn = if start.y == end.y { start.x } else { waypoint.x };
    let corners = [start, Pos::new(turn, start.y), Pos::new(turn, end.y), end];
    let segments = [0, 1, 2].map(|index| Area::spanning(corners[index], corners[index + 1]));
    let steps: usize = segments.iter().map(|segment| segment.size() - 1).sum();
    let is_on_course = |cell: &CorridorCell| {
        segments.iter().any(|segment| segment.contains(course.first.as_x(cell.pos)))
    };
    cells.len() == steps + 1
        && (cells[0].pos, cells[steps].pos) == (course.start, course.end)
        && cells.iter().all(is_on_course)
        && cells.windows(2).all(|pair| pair[0].pos.manhattan(pair[1].pos) == 1)
        && cells.windows(3).all(|three| three[0].pos != three[2].pos)
}
