//! The trail that the hero leaves in a maze, and whether it has closed a loop round a wall.

use serde::{Deserialize, Serialize};

use crate::levels::grid::{Pos, Tiles};

/// The most footprints that a loop can have. It bounds the work of looking for one.
const LONGEST_LOOP: usize = 120;
/// The fewest footprints that go round one tile of wall.
const SHORTEST_LOOP: usize = 8;
/// The most footprints that are kept, if nothing follows them.
const LONGEST_TRAIL: usize = 4096;

/// The tiles that the hero has walked on and the hunter has not, the oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Footprints {
    tiles: Vec<Pos>,
    /// The newest footprints, back to the end of the last loop. The hunter's steps do not erase them.
    recent: Vec<Pos>,
}

impl Footprints {
    pub(crate) fn tiles(&self) -> &[Pos] {
        &self.tiles
    }

    /// Adds a footprint, unless it is the last one. Returns whether it closes a loop round a wall.
    pub(super) fn add(&mut self, tile: Pos, open: &Tiles) -> bool {
        if self.recent.last() == Some(&tile) {
            return false;
        }
        for (list, most) in [(&mut self.tiles, LONGEST_TRAIL), (&mut self.recent, LONGEST_LOOP)] {
            list.push(tile);
            list.drain(..list.len().saturating_sub(most));
        }
        // In a wide passage the hero may come back beside the old footprints, and not onto them.
        let older = &self.recent[..self.recent.len().saturating_sub(SHORTEST_LOOP)];
        let crossing = older.iter().rposition(|old| old.manhattan(tile) <= 1);
        let is_loop = crossing.is_some_and(|start| goes_round_a_wall(&self.recent[start..], open));
        if is_loop {
            self.recent = vec![tile];
        }
        is_loop
    }

    /// Erases the footprints before this one.
    pub(super) fn erase_before(&mut self, index: usize) {
        self.tiles.drain(..index);
    }
}

/// Whether a closed walk has a wall inside it. A walk into a dead end and back has none.
fn goes_round_a_wall(walk: &[Pos], open: &Tiles) -> bool {
    let steps = || walk.iter().zip(walk.iter().cycle().skip(1));
    // A line from a tile to the east crosses the walk an odd number of times if the tile is inside.
    let is_inside = |wall: Pos| {
        let crossings = steps().filter(|(from, to)| {
            (from.y > wall.y) != (to.y > wall.y) && from.x + to.x > 2 * wall.x
        });
        crossings.count() % 2 == 1
    };
    // The first wall west of the walk's eastern side is inside, if any is.
    let first_wall_west =
        |&tile: &Pos| (1..=4).map(|steps| tile.by(-steps, 0)).find(|&pos| !open.is_floor(pos));
    walk.iter().filter_map(first_wall_west).any(is_inside)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn loops_closed(rows: &[&str], corners: &[(i32, i32)]) -> usize {
        let (open, mut footprints) = (Tiles::drawn(rows), Footprints::default());
        let (mut here, mut loops) = (Pos::new(corners[0].0, corners[0].1), 0);
        for &(x, y) in corners {
            while here != Pos::new(x, y) {
                here = here.step(here.side_toward(Pos::new(x, y)));
                loops += usize::from(footprints.add(here, &open));
            }
        }
        loops
    }

    #[test]
    fn a_walk_round_a_wall_is_a_loop_and_a_walk_there_and_back_is_not() {
        let rows = [
            "##########",
            "#........#",
            "#........#",
            "#..####..#",
            "#........#",
            "#........#",
            "##########",
        ];
        assert_eq!(loops_closed(&rows, &[(1, 1), (8, 1), (8, 5), (1, 5), (1, 1)]), 1);
        assert_eq!(loops_closed(&rows, &[(1, 1), (1, 4), (7, 4), (7, 2), (2, 2)]), 1);
        assert_eq!(
            loops_closed(&rows, &[(1, 1), (8, 1), (8, 5), (7, 5), (7, 2), (1, 2), (1, 1)]),
            0
        );
    }
}
