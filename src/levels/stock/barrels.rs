//! Stands powder barrels against the walls of a maze that can be blasted open.

use std::collections::BTreeSet;

use rand::RngExt;

use super::item::{Item, Placed, Prop};
use crate::levels::{
    Level,
    grid::{Area, Pos},
};

/// The share of the dead ends that have a barrel, which is a quick and loud way out of them.
const DEAD_END_SHARE: f64 = 0.35;

/// Puts a barrel into a corner, or else against a wall, of each clearing, and of some dead ends. A passage of one tile has
/// no room for one.
pub(super) fn place_barrels(level: &Level, items: &mut Vec<Placed>) {
    let Some(maze) = level.maze() else { return };
    let (tiles, dice) = (&level.tiles, &mut level.seed.stream("barrels"));
    let ends = maze
        .dead_ends(tiles)
        .filter(|_| maze.passage_width > 1 && dice.random_bool(DEAD_END_SHARE));
    let mut cells: Vec<Area> = ends.map(|end| maze.tiles_of(maze.plain_pos(end))).collect();
    // A first idle swing must not blow the hero up.
    cells.retain(|cell| !cell.contains(level.start));
    let taken: BTreeSet<Pos> =
        items.iter().map(|&(pos, _)| pos).chain([level.start, level.exit]).collect();
    let open_sides = |pos: Pos| tiles.open_sides(pos).len();
    // The outer wall never breaks, so the corner that is nearest to the middle is the most useful.
    let corners = cells.iter().chain(&maze.clearings).filter_map(|area| {
        area.edge()
            .filter(|pos| open_sides(*pos) < 4 && !taken.contains(pos))
            .min_by_key(|&pos| (open_sides(pos), pos.distance_squared(tiles.area().centre())))
    });
    items.extend(corners.map(|pos| (pos, Item::Prop(Prop::Barrel))));
}
