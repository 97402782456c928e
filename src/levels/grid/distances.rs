//! Walking distances, by a breadth-first flood.

use std::collections::VecDeque;

use super::{Area, Grid, Pos, Tile, Tiles};

const UNREACHED: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

/// Set in the length of a row of steps, this bit keeps it from being a multiple of 32.
const ROW_PADDING: i32 = 16;

/// Steps from one tile to all the floor that can be reached from it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Distances {
    steps: Grid<u32>,
    /// The tile of the level at which `steps` begins.
    origin: Pos,
    farthest: Pos,
}

impl Distances {
    /// Floods a whole level, whose border must be solid.
    pub(crate) fn measure(tiles: &Tiles, from: Pos) -> Self {
        // Rows that are a multiple of 4 KiB apart compete for one place in the processor's cache.
        let mut steps = Grid::new(tiles.width() | ROW_PADDING, tiles.height(), WALL);
        let row = steps.width() as usize;
        for (marks, tiles) in steps.values_mut().chunks_mut(row).zip(tiles.rows()) {
            for (mark, &tile) in marks.iter_mut().zip(tiles) {
                *mark = if tile == Tile::Floor { UNREACHED } else { WALL };
            }
        }
        let mut farthest = from;
        if tiles.is_floor(from) {
            let mut last = steps.offset(from);
            let values = steps.values_mut();
            let mut queue = VecDeque::from([last as u32]);
            values[last] = 0;
            while let Some(here) = queue.pop_front() {
                last = here as usize;
                for next in [last - row, last + 1, last + row, last - 1] {
                    if values[next] == UNREACHED {
                        values[next] = values[last] + 1;
                        queue.push_back(next as u32);
                    }
                }
            }
            farthest = steps.pos(last);
        }
        Self { steps, origin: Pos::default(), farthest }
    }

    /// Floods only a square around `from`, so that the cost does not grow with the level.
    pub(crate) fn nearby(tiles: &Tiles, from: Pos, radius: i32) -> Self {
        let window = Area::around(from, radius + 1);
        let local = |pos: Pos| pos.by(-window.x, -window.y);
        let mut part = Tiles::new(window.width, window.height, Tile::Wall);
        for pos in window.grown(-1).clip(tiles.area()).tiles() {
            part[local(pos)] = tiles[pos];
        }
        let Self { steps, farthest, .. } = Self::measure(&part, local(from));
        Self { steps, origin: window.top_left(), farthest: farthest.by(window.x, window.y) }
    }

    pub(crate) fn at(&self, pos: Pos) -> Option<u32> {
        self.steps.get(pos.by(-self.origin.x, -self.origin.y)).filter(|&steps| steps < WALL)
    }

    pub(crate) fn farthest(&self) -> Pos {
        self.farthest
    }

    /// A neighbour that is one step nearer to where the flood began.
    pub(crate) fn downhill(&self, pos: Pos) -> Option<Pos> {
        let nearer = self.at(pos)?.checked_sub(1)?;
        pos.neighbours().into_iter().find(|&next| self.at(next) == Some(nearer))
    }

    /// A shortest walk to where the flood began, both ends included. Empty if there is none.
    pub(crate) fn route_from(&self, pos: Pos) -> Vec<Pos> {
        std::iter::successors(self.at(pos).map(|_| pos), |&pos| self.downhill(pos)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bend() -> Tiles {
        Tiles::drawn(&["#######", "#...#.#", "###.###", "#...###", "#######"])
    }

    #[test]
    fn distances_go_round_walls_and_leave_out_islands() {
        let distances = Distances::measure(&bend(), Pos::new(1, 1));
        assert_eq!(distances.at(Pos::new(1, 3)), Some(6));
        assert_eq!(distances.farthest(), Pos::new(1, 3));
        assert_eq!(distances.route_from(Pos::new(1, 3)).len(), 7);
        assert_eq!(distances.route_from(Pos::new(5, 1)), []);
    }

    #[test]
    fn a_nearby_flood_stops_at_its_radius() {
        let distances = Distances::nearby(&bend(), Pos::new(3, 2), 1);
        assert_eq!(distances.at(Pos::new(2, 3)), Some(2));
        assert_eq!(distances.at(Pos::new(1, 3)), None);
    }
}
