//! Turns each route of a layout into a corridor of three segments.
//!
//! A corridor keeps to the rows and columns of its own cells, and steps aside only in a gutter. So
//! it touches no other.

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::levels::{
    Dice,
    dungeon::{Corridor, Course, Draft, routes::overlap, straights::StraightCount},
    grid::{Area, Axis, Pos},
    plan::{
        arrangement::Arrangement,
        layout::{CellLayout, Route, middle_columns},
    },
};

/// Orders the routes as a dungeon's corridors are: first a tree, and then the loops.
pub(super) fn put_tree_first(layout: &mut CellLayout) {
    let mut groups: Vec<_> = (0..layout.rooms.len()).collect();
    let closes_a_loop = |route: &mut Route| {
        let [kept, merged] = route.rooms.map(|room| groups[room]);
        groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        kept == merged
    };
    let loops: Vec<_> = layout.routes.extract_if(.., closes_a_loop).collect();
    layout.routes.extend(loops);
}

pub(super) fn carve_corridors(draft: &mut Draft, arranged: &Arrangement, dice: &mut Dice) {
    let mut straights = StraightCount::default();
    for route in &arranged.layout.routes {
        let [from, to] = route.rooms;
        let is_straight = straights.needs_straight(draft, from, to);
        let corridor = Corridor::new(from, to, course(draft, arranged, route, is_straight, dice));
        straights.add(draft, &corridor);
        draft.join_network(&corridor.cells);
        draft.carve(&corridor.cells);
        draft.dungeon.corridors.push(corridor);
    }
}

fn course(
    draft: &Draft,
    arranged: &Arrangement,
    route: &Route,
    is_straight: bool,
    dice: &mut Dice,
) -> Course {
    let width = draft.params.corridor_width;
    let [first, last] = [0, 1].map(|end| Wall::at(draft, arranged, route, end));
    let [mut start_y, mut end_y] = [&first, &last].map(|wall| wall.random_row(dice));
    let column = |cell: Pos| &arranged.lines[first.axis as usize][first.axis.as_x(cell).x as usize];
    let turn_x = match route.points[..] {
        [from, to] => {
            if is_straight {
                start_y = dice.random_range(overlap(first.rows.clone(), last.rows.clone()));
                end_y = start_y;
            }
            // It steps aside in the gutter that lies before the later of its two cells.
            column(from).start.max(column(to).start) - width - 1
        }
        [from, _, to] => {
            (start_y, end_y) = (first.row_toward(from, to), last.row_toward(to, from));
            end_y
        }
        _ => dice.random_range(column(route.points[1]).start..=column(route.points[1]).end - width),
    };
    let [start, end] =
        [(&first, start_y), (&last, end_y)].map(|(wall, y)| wall.axis.as_x(Pos::new(wall.x, y)));
    let waypoint = first.axis.as_x(Pos::new(turn_x, start_y.midpoint(first.axis.as_x(end).y)));
    Course { start, waypoint, end, first: first.axis }
}

/// The part of a room's wall in which a corridor can end. It is seen as if the corridor left along x.
struct Wall {
    axis: Axis,
    /// The column of a cell that lies against the wall.
    x: i32,
    rows: RangeInclusive<i32>,
}

impl Wall {
    fn at(draft: &Draft, arranged: &Arrangement, route: &Route, end: usize) -> Self {
        let ((cell, axis), width) = (route.end(end), draft.params.corridor_width);
        let room = axis.area_as_x(draft.room(route.rooms[end]));
        let cells: Area = arranged.layout.rooms[route.rooms[end]];
        let [upper, lower] = middle_columns(axis.other().area_as_x(cells));
        let row =
            &arranged.lines[axis.other() as usize][axis.as_x(cell).y.clamp(upper, lower) as usize];
        let next = route.points[if end == 0 { 1 } else { route.points.len() - 2 }];
        Self {
            axis,
            x: if cell.side_toward(next) == axis.forward() { room.right() } else { room.x - width },
            rows: room.y.max(row.start)..=room.bottom().min(row.end) - width,
        }
    }

    /// The rows that are off the corners, where there is space.
    fn inner_rows(&self) -> RangeInclusive<i32> {
        let inset = i32::from(self.rows.end() - self.rows.start() >= 4);
        self.rows.start() + inset..=self.rows.end() - inset
    }

    fn random_row(&self, dice: &mut Dice) -> i32 {
        dice.random_range(self.inner_rows())
    }

    /// The row that is nearest to another cell, which keeps a corridor round a corner short.
    fn row_toward(&self, own: Pos, other: Pos) -> i32 {
        let (top, bottom) = self.inner_rows().into_inner();
        if self.axis.as_x(other).y < self.axis.as_x(own).y { top } else { bottom }
    }
}
