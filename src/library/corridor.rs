//! Traces a single corridor, without generating a level.

use crate::{
    config::ConfigError,
    levels::{
        dungeon::{CorridorCell, Course},
        grid::{Axis, Pos},
    },
};

/// No coordinate is farther from 0 than this.
const REACH: i32 = 1_000_000;

/// The cells of a three-segment corridor in walking order, each with its open sides.
///
/// It runs along `first` until it is level with the waypoint, across until it is level with the
/// end, and then along `first` to the end. A segment of no length drops out, which leaves an L or a
/// straight line. Both ends also open straight on. Coordinates past ±1,000,000 are refused.
///
/// ```
/// use deepwarren::{Pos, corridor, level::{Axis, Side}};
///
/// let z = corridor::trace(Pos::new(0, 0), Pos::new(2, 0), Pos::new(4, 2), Axis::X)?;
/// let corners: Vec<_> = z.iter().filter(|cell| cell.is_corner()).collect();
/// assert_eq!([corners[0].pos, corners[1].pos], [Pos::new(2, 0), Pos::new(2, 2)]);
/// assert!(corners[0].open_sides().eq([Side::South, Side::West]));
/// # Ok::<(), deepwarren::ConfigError>(())
/// ```
pub fn trace(
    start: Pos,
    waypoint: Pos,
    end: Pos,
    first: Axis,
) -> Result<Vec<CorridorCell>, ConfigError> {
    let is_near = |at: &i32| (-REACH..=REACH).contains(at);
    match [start, waypoint, end].into_iter().find(|pos| ![pos.x, pos.y].iter().all(is_near)) {
        Some(pos) => Err(ConfigError::new(
            format!("a corridor cannot go to {pos}"),
            format!("use coordinates from -{REACH} to {REACH}"),
        )),
        None => Ok(Course { start, waypoint, end, first }.trace()),
    }
}
