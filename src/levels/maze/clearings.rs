//! Opens rooms in a carved maze. A clearing only takes walls away, so every passage that led
//! through its cells becomes a doorway.

use rand::RngExt;

use super::{Carver, Cell, Maze, Watcher};
use crate::levels::{
    Dice,
    grid::{Area, CompactDistances, Pos, Side, Tile},
};

/// The places that are tried for each clearing before it is given up.
const TRIES: usize = 200;
/// A clearing off the route takes the loneliest of this many places that fit. With many more, all
/// would lie along the border.
const PLACES_COMPARED: usize = 8;

impl Maze {
    /// The fewest tiles across a clearing.
    pub(crate) const SMALLEST_CLEARING: i32 = 5;
    /// The fewest columns plus rows between the start and a clearing.
    const START_GAP: i32 = 6;

    /// Whether a clearing would keep its distance from the start, the exit and some other clearings.
    /// At least one cell lies between two clearings.
    pub(crate) fn has_room_for(
        &self,
        area: Area,
        [start, exit]: [Pos; 2],
        others: &[Area],
    ) -> bool {
        area.gap(Area::square(start, 1)) >= Self::START_GAP
            && !area.contains(exit)
            && others.iter().all(|other| other.grown(self.pitch()).clip(area).size() == 0)
    }
}

/// Opens up to `count` clearings in the carver's plain maze, and notes them in `maze`. Half of
/// them, rounded up, are spaced along the route between the two `ends`, which are plain tiles.
pub(super) fn open_clearings(
    carver: &mut Carver<impl Watcher>,
    maze: &mut Maze,
    ends: [Pos; 2],
    count: usize,
    dice: &mut Dice,
) {
    let route = CompactDistances::to(&carver.tiles, ends[1]).route_from(ends[0]);
    let ends = ends.map(|end| maze.tiles_of(end).centre());
    let fewest_cells = (Maze::SMALLEST_CLEARING + maze.pitch()) / maze.pitch();
    let on_route = count.div_ceil(2);
    for nth in 0..count {
        let fits = |cells: &Area| {
            cells.tiles().all(|Pos { x, y }| carver.contains(Cell { x, y }))
                && maze.has_room_for(maze.tiles_of_cells(*cells), ends, &maze.clearings)
        };
        // Later tries take the smallest size, which fits in more places.
        let cells_round = |Cell { x, y }, tried: usize, dice: &mut Dice| {
            let most_cells = fewest_cells + i32::from(tried < TRIES / 2);
            let [width, height] = [(); 2].map(|()| dice.random_range(fewest_cells..=most_cells));
            let [left, up] = [width, height].map(|side| dice.random_range(0..side));
            Area { x: x - left, y: y - up, width, height }
        };
        let mut found = None;
        if nth < on_route {
            let aim = route.len() * (nth + 1) / (on_route + 1);
            let near_the_aim = |tried: usize| {
                let reach = route.len() * tried / TRIES;
                let steps = aim.saturating_sub(reach)..=(aim + reach).min(route.len() - 1);
                let tile = route[dice.random_range(steps)];
                cells_round(Cell { x: tile.x / 2, y: tile.y / 2 }, tried, dice)
            };
            found = (0..TRIES).map(near_the_aim).find(fits);
        }
        let found = found.or_else(|| {
            let anywhere = |tried| {
                let [x, y] = [carver.width, carver.height].map(|side| dice.random_range(0..side));
                cells_round(Cell { x, y }, tried, dice)
            };
            let loneliness = |cells: &Area| {
                let others = maze.clearings.iter().copied().chain([Area::square(ends[0], 1)]);
                others.map(|other| other.gap(maze.tiles_of_cells(*cells))).min()
            };
            (0..TRIES).map(anywhere).filter(fits).take(PLACES_COMPARED).max_by_key(loneliness)
        });
        if let Some(cells) = found {
            open(carver, cells);
            maze.clearings.push(maze.tiles_of_cells(cells));
        }
    }
}

/// Opens every wall between these cells, and takes away the posts.
fn open(carver: &mut Carver<impl Watcher>, cells: Area) {
    for pos in cells.tiles() {
        let cell = Cell { x: pos.x, y: pos.y };
        for side in [Side::East, Side::South] {
            if cells.contains(pos.step(side)) && !carver.tiles.is_floor(cell.tile().step(side)) {
                carver.open(cell, side);
            }
        }
    }
    carver.tiles.fill(Maze::default().tiles_of_cells(cells), Tile::Floor);
}
