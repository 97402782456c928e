//! Rooms and corridors on a coarse grid. A [`Pos`] here is a cell of that grid, and not a tile.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;

use crate::levels::{
    Dice,
    grid::{Area, Axis, Pos},
};

/// No two rooms or corridors share a cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct CellLayout {
    /// The cells of each room: first those of the plan's, and then those of the unnamed ones. Only
    /// a room with more than four links has more than one cell.
    pub(crate) rooms: Vec<Area>,
    pub(crate) routes: Vec<Route>,
}

/// The way of one corridor.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    /// The link that it is a part of. It runs in the same direction.
    pub(crate) link: usize,
    pub(crate) rooms: [usize; 2],
    /// A cell of the first room, each cell in which it turns, and a cell of the second room.
    pub(crate) points: Vec<Pos>,
}

impl Route {
    /// The cells between its rooms.
    fn inner_cells(&self) -> Vec<Pos> {
        let steps = self.points.windows(2).flat_map(|pair| {
            let (from, side) = (pair[0], pair[0].side_toward(pair[1]));
            (1..=from.manhattan(pair[1])).map(move |count| from.steps(side, count))
        });
        steps.take(self.length()).collect()
    }

    /// How many cells lie between its rooms.
    fn length(&self) -> usize {
        self.points.windows(2).map(|pair| pair[0].manhattan(pair[1])).sum::<i32>() as usize - 1
    }

    /// The cell in which it leaves its first room (0) or its second (1), and the axis along which
    /// it does.
    pub(crate) fn end(&self, end: usize) -> (Pos, Axis) {
        let last = self.points.len() - 1;
        let [cell, next] = [[0, 1], [last, last - 1]][end].map(|index| self.points[index]);
        (cell, cell.side_toward(next).axis())
    }

    /// Where [`CellLayout::insert_line`] gives it one more cell.
    fn line_that_lengthens(&self) -> (Axis, i32) {
        let (cell, axis) = self.end(0);
        let [here, next] = [cell, self.points[1]].map(|pos| axis.as_x(pos).x);
        (axis, if next > here { here } else { here - 1 })
    }
}

/// The one or two columns of a room's cells in which its floor lies. They are the middle ones.
pub(crate) fn middle_columns(cells: Area) -> [i32; 2] {
    let first = cells.x + (cells.width - 2).max(0) / 2;
    [first, first + i32::from(cells.width > 1)]
}

fn is_stretched_by(cells: Area, axis: Axis, line_after: i32) -> bool {
    let cells = axis.area_as_x(cells);
    (cells.x..cells.right() - 1).contains(&line_after)
}

impl CellLayout {
    /// Adds an empty column after this one, or for `Axis::Y` a row. Whatever crosses it gets longer.
    pub(super) fn insert_line(&mut self, axis: Axis, after: i32) {
        for cells in self.rooms.iter_mut().filter(|cells| cells.size() > 0) {
            let mut moved = axis.area_as_x(*cells);
            moved.width += i32::from(is_stretched_by(*cells, axis, after));
            moved.x += i32::from(moved.x > after);
            *cells = axis.area_as_x(moved);
        }
        for point in self.routes.iter_mut().flat_map(|route| &mut route.points) {
            *point = point.steps(axis.forward(), i32::from(axis.as_x(*point).x > after));
        }
    }

    pub(super) fn bounds(&self) -> Area {
        let points = self.routes.iter().flat_map(|route| &route.points);
        let rooms = self.rooms.iter().copied().filter(|cells| cells.size() > 0);
        points.map(|&it| Area::square(it, 1)).chain(rooms).reduce(Area::union).unwrap_or_default()
    }

    /// How many cells hold only corridor.
    pub(super) fn corridor_cells(&self) -> usize {
        self.routes.iter().map(Route::length).sum()
    }

    /// The same layout with its top left cell at the origin, after it is mirrored across each axis
    /// for which `mirrored` is set. With `Axis::Y` its rows and columns are swapped as well.
    pub(super) fn turned(mut self, axis: Axis, mirrored: [bool; 2]) -> Self {
        let all = self.bounds();
        let turn = |pos: Pos| {
            let x = if mirrored[0] { all.right() - 1 - pos.x } else { pos.x - all.x };
            let y = if mirrored[1] { all.bottom() - 1 - pos.y } else { pos.y - all.y };
            axis.as_x(Pos::new(x, y))
        };
        for cells in &mut self.rooms {
            let last = Pos::new(cells.right() - 1, cells.bottom() - 1);
            *cells = Area::spanning(turn(cells.top_left()), turn(last));
        }
        self.routes.iter_mut().flat_map(|it| &mut it.points).for_each(|it| *it = turn(*it));
        self
    }

    /// Adds the unnamed rooms without which a corridor would need more than three segments.
    pub(super) fn add_needed_rooms(&mut self) {
        while let Some(index) = self.routes.iter().position(|it| self.needs_more_space(it)) {
            self.lengthen(index);
        }
        let mut index = 0;
        while index < self.routes.len() {
            match self.needed_room(&self.routes[index]) {
                Some(cell) => self.add_room(index, cell),
                None => index += 1,
            }
        }
    }

    /// Whether a corridor must step aside as soon as it leaves a room. That is so if the room's
    /// cells have been stretched, and its floor may not reach the one that the corridor leaves from.
    fn steps_aside(&self, route: &Route, end: usize) -> bool {
        let (_, axis) = route.end(end);
        axis.area_as_x(self.rooms[route.rooms[end]]).height > 2
    }

    /// Two large rooms side by side leave no space for a corridor that steps aside.
    fn needs_more_space(&self, route: &Route) -> bool {
        route.length() == 0
            && route.rooms.iter().all(|&room| self.rooms[room].size() > 1)
            && (0..2).any(|end| self.steps_aside(route, end))
    }

    fn needed_room(&self, route: &Route) -> Option<Pos> {
        let turns = &route.points[1..route.points.len() - 1];
        let shared = self.rooms[route.rooms[0]].clip(self.rooms[route.rooms[1]]);
        match () {
            () if route.length() == 0 => None,
            () if self.steps_aside(route, 0) => route.inner_cells().first().copied(),
            () if self.steps_aside(route, 1) => route.inner_cells().last().copied(),
            () if turns.len() > 2 => Some(turns[2]),
            // `dungeon.straighten` promises a straight corridor between rooms that face each other.
            () if shared.width > 0 || shared.height > 0 => turns.first().copied(),
            () => None,
        }
    }

    /// Gives a corridor one more cell.
    fn lengthen(&mut self, index: usize) {
        let (axis, after) = self.routes[index].line_that_lengthens();
        self.insert_line(axis, after);
    }

    /// Puts a room on one of a corridor's cells, which parts the corridor in two.
    fn add_room(&mut self, index: usize, cell: Pos) {
        let (room, route) = (self.rooms.len(), &mut self.routes[index]);
        let is_on = |pair: &[Pos]| Area::spanning(pair[0], pair[1]).contains(cell);
        let segment = route.points.windows(2).position(is_on).expect("the cell is on the route");
        let mut rest = [vec![cell], route.points.split_off(segment + 1)].concat();
        rest.dedup();
        route.points.push(cell);
        let rooms = [room, std::mem::replace(&mut route.rooms[1], room)];
        let second = Route { link: route.link, rooms, points: rest };
        self.routes.push(second);
        self.rooms.push(Area::square(cell, 1));
    }

    /// Adds unnamed rooms until there are `count` in all, or as few more as the corridors then need.
    /// Where no corridor has a cell to spare, one of the links for which `may_grow` holds gets longer.
    pub(super) fn fill_up(
        &mut self,
        count: usize,
        may_grow: impl Fn(usize) -> bool,
        dice: &mut Dice,
    ) {
        while self.rooms.len() < count {
            let (index, route) = self
                .routes
                .iter()
                .enumerate()
                .max_by_key(|(_, it)| it.length())
                .expect("rooms are linked");
            match (route.length(), &route.points[..]) {
                (0, _) => self.lengthen(self.route_to_lengthen(&may_grow, dice)),
                (length, [_, _]) => self.add_room(index, route.inner_cells()[length / 2]),
                (_, points) => self.add_room(index, points[1]),
            }
            self.add_needed_rooms();
        }
    }

    /// How many corridors turn one corner.
    pub(super) fn corner_count(&self) -> usize {
        self.routes.iter().filter(|route| route.points.len() == 3).count()
    }

    /// Moves dead ends into free cells beside them, until this many corridors turn a corner.
    pub(super) fn add_corners(&mut self, wanted: usize) {
        let bounds = self.bounds();
        let mut taken: BTreeSet<_> = self.rooms.iter().flat_map(|cells| cells.tiles()).collect();
        taken.extend(self.routes.iter().flat_map(Route::inner_cells));
        for (index, end) in (0..self.routes.len()).flat_map(|index| [(index, 0), (index, 1)]) {
            let route = &self.routes[index];
            let (room, (cell, axis)) = (route.rooms[end], route.end(end));
            let can_move = route.length() == 0
                && route.rooms.iter().all(|&room| self.rooms[room].size() == 1)
                && self.routes.iter().filter(|it| it.rooms.contains(&room)).count() == 1;
            let mut beside =
                [-1, 1].into_iter().map(|step| cell.steps(axis.other().forward(), step));
            let free = beside.find(|pos| bounds.contains(*pos) && !taken.contains(pos));
            if let Some(free) = free.filter(|_| can_move && self.corner_count() < wanted) {
                taken.insert(free);
                self.rooms[room] = Area::square(free, 1);
                self.routes[index].points.insert(2 * end, free);
            }
        }
    }

    /// A random corridor that can get longer without stretching a large room.
    fn route_to_lengthen(&self, may_grow: impl Fn(usize) -> bool, dice: &mut Dice) -> usize {
        let stretches_a_room = |route: &Route| {
            let (axis, after) = route.line_that_lengthens();
            self.rooms.iter().any(|&cells| is_stretched_by(cells, axis, after))
        };
        let ranks: Vec<_> =
            self.routes.iter().map(|it| (stretches_a_room(it), !may_grow(it.link))).collect();
        let best = ranks.iter().min();
        let choices: Vec<_> = (0..ranks.len()).filter(|&it| Some(&ranks[it]) == best).collect();
        *choices.choose(dice).expect("rooms are linked")
    }
}
