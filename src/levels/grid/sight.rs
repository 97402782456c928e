//! Line of sight by symmetric shadow casting: if one floor tile sees another, it is seen back.

use super::{Pos, Side, Tiles};

/// Columns per row, as an exact fraction with a positive denominator.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// Calls `see` for each tile, wall or floor, in sight within `radius`. It is called twice for some
/// tiles.
pub(crate) fn look(tiles: &Tiles, eye: Pos, radius: i32, mut see: impl FnMut(Pos)) {
    see(eye);
    for facing in Side::ALL {
        let mut beams = vec![(1, Slope(-1, 1), Slope(1, 1))];
        while let Some((depth, mut left, right)) = beams.pop() {
            if depth > radius {
                continue;
            }
            // Rounded to the nearest column, a half going toward the inside of the beam.
            let first = (2 * depth * left.0 + left.1).div_euclid(2 * left.1);
            let last = -(right.1 - 2 * depth * right.0).div_euclid(2 * right.1);
            let mut was_floor = None;
            for column in first..=last {
                let pos = eye.steps(facing, depth).steps(facing.clockwise(), column);
                let is_floor = tiles.is_floor(pos);
                let centre_is_lit =
                    column * left.1 >= depth * left.0 && column * right.1 <= depth * right.0;
                let in_range = eye.distance_squared(pos) <= radius * (radius + 1);
                if (centre_is_lit || !is_floor) && in_range && tiles.area().contains(pos) {
                    see(pos);
                }
                let left_edge = Slope(2 * column - 1, 2 * depth);
                match (was_floor, is_floor) {
                    (Some(false), true) => left = left_edge,
                    (Some(true), false) => beams.push((depth + 1, left, left_edge)),
                    _ => {}
                }
                was_floor = Some(is_floor);
            }
            if was_floor == Some(true) {
                beams.push((depth + 1, left, right));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::levels::{Seed, dungeon};

    fn seen_from(tiles: &Tiles, eye: Pos) -> BTreeSet<Pos> {
        let mut seen = BTreeSet::new();
        look(tiles, eye, 9, |pos| _ = seen.insert(pos));
        seen
    }

    #[test]
    fn a_room_is_seen_whole_and_nothing_behind_its_wall() {
        let tiles = Tiles::drawn(&["#######", "#...#.#", "#...#.#", "#######"]);
        let room: BTreeSet<_> = tiles.area().tiles().filter(|pos| pos.x <= 4).collect();
        assert_eq!(seen_from(&tiles, Pos::new(1, 1)), room);
    }

    #[test]
    fn whoever_sees_is_seen() {
        for seed in 0..4 {
            let tiles = dungeon::generate(&Default::default(), &Seed::new(seed)).tiles;
            let views: BTreeMap<_, _> =
                tiles.floor().map(|eye| (eye, seen_from(&tiles, eye))).collect();
            for (eye, seen) in &views {
                for other in seen.iter().filter(|&&pos| tiles.is_floor(pos)) {
                    assert!(views[other].contains(eye), "{eye} sees {other} unseen");
                }
            }
        }
    }
}
