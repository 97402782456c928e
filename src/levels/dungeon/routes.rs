//! Proposes courses of each shape between two rooms, without regard to what lies in the way.
//!
//! Each function is written for a first segment along x, and serves y by swapping the axes.

use std::ops::RangeInclusive;

use rand::{RngExt, seq::SliceRandom};

use super::{Course, Shape};
use crate::levels::{
    Dice,
    grid::{Area, Axis, Pos},
};

/// Two rooms, seen so that the corridor leaves the first along x.
pub(super) struct RoomPair {
    axis: Axis,
    from: Area,
    to: Area,
    /// The corridor's width.
    width: i32,
}

impl RoomPair {
    pub(super) fn new(axis: Axis, from: Area, to: Area, width: i32) -> Self {
        Self { axis, from: axis.area_as_x(from), to: axis.area_as_x(to), width }
    }

    /// A random course of this shape, if the rooms' places allow one.
    pub(super) fn propose(&self, shape: Shape, dice: &mut Dice) -> Option<Course> {
        let eastward = self.to.centre().x > self.from.centre().x;
        let (start_x, end_x) =
            (self.outside(self.from, eastward), self.outside(self.to, !eastward));
        let ahead = if eastward { end_x - start_x } else { start_x - end_x };
        let between = start_x.min(end_x) + 1..=start_x.max(end_x) - 1;
        match shape {
            Shape::Straight if ahead >= 2 => {
                let y = pick(overlap(self.rows(self.from), self.rows(self.to)), dice)?;
                Some(self.course(
                    Pos::new(start_x, y),
                    pick(between, dice)?,
                    Pos::new(end_x, y),
                    dice,
                ))
            }
            Shape::Z if ahead >= 2 => {
                Some(self.through(pick(between, dice)?, start_x, end_x, dice))
            }
            Shape::Straight | Shape::Z => None,
            Shape::L => self.elbow(start_x, eastward, dice),
            Shape::U => {
                let east = dice.random();
                let [start_x, end_x] = [self.from, self.to].map(|room| self.outside(room, east));
                let reach = dice.random_range(1..=2);
                let x = if east { start_x.max(end_x) + reach } else { start_x.min(end_x) - reach };
                Some(self.through(x, start_x, end_x, dice))
            }
        }
    }

    /// A straight course for each row that the rooms share. Those off the corners come first.
    pub(super) fn straight_courses(&self, dice: &mut Dice) -> Vec<Course> {
        let eastward = self.to.x > self.from.x;
        let (start_x, end_x) =
            (self.outside(self.from, eastward), self.outside(self.to, !eastward));
        let shared = self.from.clip(self.to);
        let mut rows: Vec<_> = (shared.y..=shared.bottom() - self.width).collect();
        rows.shuffle(dice);
        rows.sort_by_key(|y| !(self.rows(self.from).contains(y) && self.rows(self.to).contains(y)));
        let middle = start_x.midpoint(end_x);
        rows.into_iter()
            .map(|y| self.course(Pos::new(start_x, y), middle, Pos::new(end_x, y), dice))
            .collect()
    }

    /// The course that bends at `x`, where the second room lies beyond the first.
    pub(super) fn bending_at(&self, x: i32, dice: &mut Dice) -> Course {
        self.through(x, self.outside(self.from, true), self.outside(self.to, false), dice)
    }

    fn through(&self, x: i32, start_x: i32, end_x: i32, dice: &mut Dice) -> Course {
        let [start_y, end_y] = [self.from, self.to].map(|room| dice.random_range(self.rows(room)));
        self.course(Pos::new(start_x, start_y), x, Pos::new(end_x, end_y), dice)
    }

    /// An L-shaped course, which leaves through a side wall and enters through a top or bottom
    /// wall.
    fn elbow(&self, start_x: i32, eastward: bool, dice: &mut Dice) -> Option<Course> {
        let southward = self.to.centre().y > self.from.centre().y;
        let turned = Axis::Y.area_as_x(self.to);
        let end_y = self.outside(turned, !southward);
        let x = pick(overlap(self.rows(turned), beyond(start_x, eastward)), dice)?;
        let y = pick(overlap(self.rows(self.from), beyond(end_y, !southward)), dice)?;
        Some(self.course(Pos::new(start_x, y), x, Pos::new(x, end_y), dice))
    }

    fn course(&self, start: Pos, x: i32, end: Pos, dice: &mut Dice) -> Course {
        let waypoint = Pos::new(x, dice.random_range(start.y.min(end.y)..=start.y.max(end.y)));
        let [start, waypoint, end] = [start, waypoint, end].map(|pos| self.axis.as_x(pos));
        Course { start, waypoint, end, first: self.axis }
    }

    /// The column of a cell that lies against a room's east or west wall.
    fn outside(&self, room: Area, east: bool) -> i32 {
        if east { room.right() } else { room.x - self.width }
    }

    /// The rows at which a doorway fits a side wall: off the corners where there is space.
    fn rows(&self, room: Area) -> RangeInclusive<i32> {
        let inset = i32::from(room.height >= self.width + 4);
        room.y + inset..=room.bottom() - self.width - inset
    }
}

fn beyond(coordinate: i32, upward: bool) -> RangeInclusive<i32> {
    if upward { coordinate + 1..=i32::MAX } else { i32::MIN..=coordinate - 1 }
}

pub(super) fn overlap(a: RangeInclusive<i32>, b: RangeInclusive<i32>) -> RangeInclusive<i32> {
    *a.start().max(b.start())..=*a.end().min(b.end())
}

fn pick(range: RangeInclusive<i32>, dice: &mut Dice) -> Option<i32> {
    (!range.is_empty()).then(|| dice.random_range(range))
}
