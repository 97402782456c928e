//! Turns a corridor's three segments into cells that know their open sides.

use serde::{Deserialize, Serialize};

use super::CorridorCell;
use crate::levels::grid::{Axis, Pos, Sides};

/// The path of a corridor, in three straight segments: along the axis `first` until it is level
/// with the waypoint, across until it is level with the end, and along `first` to the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Course {
    pub(crate) start: Pos,
    pub(crate) waypoint: Pos,
    pub(crate) end: Pos,
    pub(crate) first: Axis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Straight,
    L,
    Z,
    U,
}

impl Course {
    pub(crate) fn mode(&self) -> &'static str {
        match self.first {
            Axis::X => "xyx",
            Axis::Y => "yxy",
        }
    }

    /// The start, each real corner, and the end.
    pub(crate) fn bends(&self) -> Vec<Pos> {
        let [start, waypoint, end] =
            [self.start, self.waypoint, self.end].map(|pos| self.first.as_x(pos));
        // With no middle segment the other two lie on one line, where any detour doubles back.
        let mut bends = if start.y == end.y {
            vec![start, end]
        } else {
            vec![start, Pos::new(waypoint.x, start.y), Pos::new(waypoint.x, end.y), end]
        };
        bends.dedup();
        bends.into_iter().map(|pos| self.first.as_x(pos)).collect()
    }

    pub(crate) fn shape(&self) -> Shape {
        match self.bends()[..] {
            [a, b, c, d] if a.side_toward(b) == c.side_toward(d) => Shape::Z,
            [_, _, _, _] => Shape::U,
            [_, _, _] => Shape::L,
            _ => Shape::Straight,
        }
    }

    /// Every cell once, in walking order. Both ends also open straight on, into their rooms.
    pub(crate) fn trace(&self) -> Vec<CorridorCell> {
        let bends = self.bends();
        let mut heading =
            bends.get(1).map_or(self.first.forward(), |&next| self.start.side_toward(next));
        let mut pos = self.start;
        let mut cells = Vec::with_capacity(self.start.manhattan(self.end) as usize + 1);
        for &bend in &bends[1..] {
            let onward = pos.side_toward(bend);
            while pos != bend {
                cells.push(CorridorCell {
                    pos,
                    open: Sides::from_iter([heading.opposite(), onward]),
                });
                heading = onward;
                pos = pos.step(onward);
            }
        }
        cells.push(CorridorCell { pos, open: Sides::from_iter([heading.opposite(), heading]) });
        cells
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::levels::grid::Area;

    #[test]
    fn the_known_cases_trace_as_given() {
        let cases: Vec<Value> =
            serde_json::from_str(include_str!("../../../tests/data/corridor-cases.json")).unwrap();
        assert_eq!(cases.len(), 30);
        for case in cases {
            let pos = |name: &str| {
                let [x, y] = serde_json::from_value(case[name].clone()).unwrap();
                Pos::new(x, y)
            };
            let first = if case["mode"] == "xyx" { Axis::X } else { Axis::Y };
            let course =
                Course { start: pos("start"), waypoint: pos("waypoint"), end: pos("end"), first };
            let cell = |cell: CorridorCell| json!({"x": cell.pos.x, "y": cell.pos.y, "open": cell.open.to_string()});
            let cells: Value = course.trace().into_iter().map(cell).collect();
            assert_eq!(cells, case["cells"], "{}", case["name"]);
        }
    }

    /// Walks the segments a step at a time, taking back each step that returns.
    fn walked(course: Course) -> Vec<Pos> {
        let Course { start, waypoint, end, first } = course;
        let stops = match first {
            Axis::X => [Pos::new(waypoint.x, start.y), Pos::new(waypoint.x, end.y), end],
            Axis::Y => [Pos::new(start.x, waypoint.y), Pos::new(end.x, waypoint.y), end],
        };
        let (mut path, mut pos) = (vec![start], start);
        for stop in stops {
            while pos != stop {
                pos = pos.by((stop.x - pos.x).signum(), (stop.y - pos.y).signum());
                match path.iter().position(|&seen| seen == pos) {
                    Some(earlier) => path.truncate(earlier + 1),
                    None => path.push(pos),
                }
            }
        }
        path
    }

    #[test]
    fn every_course_on_a_7_by_7_grid_traces_like_a_plain_walk() {
        let grid = Area::square(Pos::default(), 7);
        for (start, waypoint) in grid.tiles().flat_map(|a| grid.tiles().map(move |b| (a, b))) {
            for (end, first) in grid.tiles().flat_map(|end| [(end, Axis::X), (end, Axis::Y)]) {
                let course = Course { start, waypoint, end, first };
                let path = walked(course);
                let cell = |(index, &pos): (usize, &Pos)| {
                    let beside =
                        [index.wrapping_sub(1), index + 1].into_iter().filter_map(|i| path.get(i));
                    let open = match beside.map(|&next| pos.side_toward(next)).collect::<Vec<_>>()[..]
                    {
                        [a, b] => [a, b],
                        [a] => [a, a.opposite()],
                        _ => [first.forward(), first.forward().opposite()],
                    };
                    CorridorCell { pos, open: Sides::from_iter(open) }
                };
                let expected: Vec<_> = path.iter().enumerate().map(cell).collect();
                assert_eq!(course.trace(), expected, "{course:?}");
            }
        }
    }
}
