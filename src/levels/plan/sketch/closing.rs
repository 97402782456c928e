//! Lays the link that closes a loop, between two rooms that are laid already.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Sketch,
    taken::{TakenCells, point_of},
};
use crate::levels::{
    grid::{Axis, Pos, Side},
    plan::layout::Route,
};

/// Each of these is in steps of half a cell: a turn, and each step along a gap between the cells,
/// for which a row or a column must be inserted.
const TURN_COST: i32 = 2;
const GAP_COST: i32 = 3;

impl Sketch<'_> {
    pub(super) fn close(&mut self, rooms: [usize; 2]) {
        let link = self.graph.link_between(rooms[0], rooms[1]);
        let [starts, goals] = rooms.map(|room| {
            let doorways = self.allowed_doorways(room, link);
            doorways.map(|it| (point_of(self.cell_inside(room, it)), it.side)).collect::<Vec<_>>()
        });
        let mut points = cheapest_way(&TakenCells::of(&self.layout), &starts, &goals);
        for axis in [Axis::X, Axis::Y] {
            let mut gaps: Vec<_> =
                points.iter().map(|&it| axis.as_x(it).x).filter(|x| x % 2 != 0).collect();
            gaps.sort_unstable();
            gaps.dedup();
            gaps.iter().rev().for_each(|gap| self.layout.insert_line(axis, gap.div_euclid(2)));
            for point in &mut points {
                let Pos { x, y } = axis.as_x(*point);
                let inserted = gaps.partition_point(|&gap| gap <= x) as i32;
                *point = axis.as_x(Pos::new(x.div_euclid(2) + inserted, y));
            }
        }
        self.layout.routes.push(Route { link, rooms, points });
        self.finish_route();
    }
}

/// An A* search over the free points, from any start to any goal. Each of those is a point of a
/// room and the side on which it is left. Returns the two ends and the turns between them.
fn cheapest_way(taken: &TakenCells, starts: &[(Pos, Side)], goals: &[(Pos, Side)]) -> Vec<Pos> {
    let estimate =
        |point: Pos| goals.iter().map(|&(goal, _)| goal.manhattan(point)).min().unwrap_or(0);
    // For each point and each heading on reaching it, the heading at the point before.
    let mut came_by = taken.grid_of([None::<Side>; 4]);
    let mut pending = BinaryHeap::new();
    let entry = |cost: i32, point: Pos, heading: Side, before: Side| {
        Reverse((cost + estimate(point), Reverse(cost), point, heading as usize, before as usize))
    };
    pending.extend(starts.iter().map(|&(point, side)| entry(1, point.step(side), side, side)));
    let (mut point, mut heading) = loop {
        let Reverse((_, Reverse(cost), point, heading, before)) =
            pending.pop().expect("the embedding leaves a way for each link");
        let [heading, before] = [heading, before].map(|index| Side::ALL[index]);
        let slot = &mut came_by[taken.local(point)][heading as usize];
        if slot.is_some() {
            continue;
        }
        *slot = Some(before);
        if !taken.is_free_point(point) {
            break (point, heading);
        }
        for side in Side::ALL.into_iter().filter(|&side| side != heading.opposite()) {
            let next = point.step(side);
            if taken.is_free_point(next) || goals.contains(&(next, side.opposite())) {
                let is_in_gap = side.axis().as_x(next).y % 2 != 0;
                let extra =
                    TURN_COST * i32::from(side != heading) + GAP_COST * i32::from(is_in_gap);
                pending.push(entry(cost + 1 + extra, next, side, heading));
            }
        }
    };
    let mut points = vec![point];
    loop {
        let before = came_by[taken.local(point)][heading as usize].expect("it was reached");
        point = point.step(heading.opposite());
        if before != heading || !taken.is_free_point(point) {
            points.push(point);
        }
        if !taken.is_free_point(point) {
            points.reverse();
            return points;
        }
        heading = before;
    }
}
