//! Walking distances, by a breadth-first flood.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

use super::{Area, Grid, OneWayTiles, Pos, Tile, Tiles};

const UNREACHED: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

/// A bit that is set in the width of a flood's grid, so that the width is no multiple of 32.
const ROW_PADDING: i32 = 16;

/// Steps from one tile to all the floor that can be reached from it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Distances {
    steps: Grid<u32>,
    /// The tile of the level at which `steps` begins.
    origin: Pos,
    farthest: Pos,
    one_way: OneWayTiles,
}

impl Distances {
    /// Floods a whole level, whose border must be solid.
    pub(crate) fn measure(tiles: &Tiles, from: Pos) -> Self {
        let (steps, farthest) = flood(tiles, from, [WALL, UNREACHED, 0], |steps| steps + 1);
        Self { steps, farthest, ..Self::default() }
    }

    /// As [`Self::measure`], but it crosses no ledge the wrong way.
    pub(crate) fn measure_over(one_way: &OneWayTiles, tiles: &Tiles, from: Pos) -> Self {
        if one_way.is_empty() {
            return Self::measure(tiles, from);
        }
        Self::cheapest_over(one_way, tiles.area(), from, |pos| tiles.is_floor(pos).then_some(1))
    }

    /// Floods only a window, which must hold `from`. `cost` returns the steps that it costs to
    /// enter a tile, or `None` if the tile cannot be entered.
    pub(crate) fn cheapest(window: Area, from: Pos, cost: impl Fn(Pos) -> Option<u32>) -> Self {
        Self::cheapest_over(&OneWayTiles::default(), window, from, cost)
    }

    /// As [`Self::cheapest`], but it crosses no ledge the wrong way.
    pub(crate) fn cheapest_over(
        one_way: &OneWayTiles,
        window: Area,
        from: Pos,
        cost: impl Fn(Pos) -> Option<u32>,
    ) -> Self {
        Self::flood_until(one_way, window, from, cost, |_| false)
    }

    /// The cheapest walk within a window to any goal, both ends included.
    pub(crate) fn route_to_nearest(
        window: Area,
        from: Pos,
        cost: impl Fn(Pos) -> Option<u32>,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        Self::route_to_nearest_over(&OneWayTiles::default(), window, from, cost, is_goal)
    }

    /// As [`Self::route_to_nearest`], but it crosses no ledge the wrong way.
    pub(crate) fn route_to_nearest_over(
        one_way: &OneWayTiles,
        window: Area,
        from: Pos,
        cost: impl Fn(Pos) -> Option<u32>,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let flood = Self::flood_until(one_way, window, from, cost, &is_goal);
        is_goal(flood.farthest)
            .then(|| flood.route_from(flood.farthest).into_iter().rev().collect())
    }

    fn flood_until(
        one_way: &OneWayTiles,
        window: Area,
        from: Pos,
        cost: impl Fn(Pos) -> Option<u32>,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Self {
        let origin = window.top_left();
        let local = |pos: Pos| pos.by(-origin.x, -origin.y);
        let mut steps = Grid::new(window.width, window.height, UNREACHED);
        let (mut pending, mut farthest) = (BinaryHeap::from([Reverse((0, from))]), from);
        steps[local(from)] = 0;
        while let Some(Reverse((so_far, here))) = pending.pop() {
            farthest = here;
            if is_goal(here) {
                break;
            }
            for next in here.neighbours() {
                // The cost is the tile's own, so the first way to it is the cheapest.
                if steps.get(local(next)) == Some(UNREACHED)
                    && one_way.allows(here, next)
                    && let Some(cost) = cost(next)
                {
                    steps[local(next)] = so_far + cost;
                    pending.push(Reverse((so_far + cost, next)));
                }
            }
        }
        Self { steps, origin, farthest, one_way: one_way.clone() }
    }

    pub(crate) fn at(&self, pos: Pos) -> Option<u32> {
        self.steps.get(pos.by(-self.origin.x, -self.origin.y)).filter(|&steps| steps < WALL)
    }

    pub(crate) fn farthest(&self) -> Pos {
        self.farthest
    }

    /// The neighbour that is nearest to where the flood began, if one is nearer.
    pub(crate) fn downhill(&self, pos: Pos) -> Option<Pos> {
        let neighbours = pos.neighbours().into_iter().filter(|&it| self.one_way.allows(it, pos));
        let neighbours = neighbours.filter_map(|next| Some((self.at(next)?, next)));
        let (steps, next) = neighbours.min_by_key(|&(steps, _)| steps)?;
        (steps < self.at(pos)?).then_some(next)
    }

    /// The open neighbour that is farthest from where the flood began, if one is farther.
    pub(crate) fn uphill(&self, pos: Pos, open: &Tiles) -> Option<Pos> {
        let neighbours = pos.neighbours().into_iter().filter(|&next| open.is_floor(next));
        let (steps, next) = neighbours.filter_map(|next| Some((self.at(next)?, next))).max()?;
        (steps > self.at(pos)?).then_some(next)
    }

    /// A shortest walk to where the flood began, both ends included. Empty if there is none.
    pub(crate) fn route_from(&self, pos: Pos) -> Vec<Pos> {
        std::iter::successors(self.at(pos).map(|_| pos), |&pos| self.downhill(pos)).collect()
    }
}

/// The way back and the farthest tile, in a quarter of the memory that [`Distances`] takes. It
/// keeps only the steps modulo 3, which tell a nearer neighbour from a farther one.
pub(crate) struct CompactDistances {
    thirds: Grid<u8>,
    pub(crate) farthest: Pos,
}

impl CompactDistances {
    pub(crate) fn to(tiles: &Tiles, goal: Pos) -> Self {
        let (thirds, farthest) = flood(tiles, goal, [4, 3, 0], |third| [1, 2, 0][third as usize]);
        Self { thirds, farthest }
    }

    /// A shortest walk from `pos` to the goal, the same one as [`Distances::route_from`] returns.
    pub(crate) fn route_from(self, pos: Pos) -> Vec<Pos> {
        let at = |pos| self.thirds.get(pos).filter(|&third| third < 3);
        let nearer = |&pos: &Pos| {
            let wanted = (at(pos)? + 2) % 3;
            pos.neighbours().into_iter().find(|&next| at(next) == Some(wanted))
        };
        std::iter::successors(at(pos).map(|_| pos), nearer).collect()
    }
}

/// Floods the floor breadth first. Returns each tile's mark, and the last tile that was reached.
fn flood<T: Copy + PartialEq>(
    tiles: &Tiles,
    from: Pos,
    [wall, unreached, first]: [T; 3],
    after: impl Fn(T) -> T,
) -> (Grid<T>, Pos) {
    // Rows that are a multiple of 4 KiB apart compete for one place in the processor's cache.
    let mut grid = Grid::new(tiles.width() | ROW_PADDING, tiles.height(), wall);
    let row = grid.width() as usize;
    for (marks, tiles) in grid.values_mut().chunks_mut(row).zip(tiles.rows()) {
        for (mark, &tile) in marks.iter_mut().zip(tiles) {
            *mark = if tile == Tile::Floor { unreached } else { wall };
        }
    }
    if !tiles.is_floor(from) {
        return (grid, from);
    }
    let mut last = grid.offset(from);
    let (marks, mut queue) = (grid.values_mut(), VecDeque::from([last as u32]));
    marks[last] = first;
    while let Some(here) = queue.pop_front() {
        last = here as usize;
        for next in [last - row, last + 1, last + row, last - 1] {
            if marks[next] == unreached {
                marks[next] = after(marks[last]);
                queue.push_back(next as u32);
            }
        }
    }
    let farthest = grid.pos(last);
    (grid, farthest)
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
    fn the_way_back_is_the_route_that_distances_give() {
        let tiles = Tiles::drawn(&["########", "#....#.#", "#.#..###", "#......#", "########"]);
        for (goal, from) in tiles.floor().flat_map(|goal| tiles.floor().map(move |it| (goal, it))) {
            let (lean, full) =
                (CompactDistances::to(&tiles, goal), Distances::measure(&tiles, goal));
            assert_eq!(lean.farthest, full.farthest());
            assert_eq!(lean.route_from(from), full.route_from(from));
        }
    }

    #[test]
    fn a_flood_in_a_window_stops_at_its_edge_and_goes_round_what_is_costly() {
        let (tiles, from) = (bend(), Pos::new(3, 2));
        let distances = Distances::cheapest(Area::around(from, 1), from, |pos| {
            tiles.is_floor(pos).then_some(1)
        });
        assert_eq!(distances.at(Pos::new(2, 3)), Some(2));
        assert_eq!(distances.at(Pos::new(1, 3)), None);
        let cost = |pos| Some(if pos == from { 9 } else { 1 });
        let route =
            Distances::cheapest(tiles.area(), from.by(1, 0), cost).route_from(from.by(-1, 0));
        assert_eq!((route.len(), route.contains(&from)), (5, false));
    }
}
