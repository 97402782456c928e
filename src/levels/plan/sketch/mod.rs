//! Lays a graph on the coarse grid, one link at a time.
//!
//! Each room keeps its links in the order that the embedding gives, so there is always a way for
//! the next link that crosses nothing. If that way has no free cells, an empty row or column is
//! inserted for it. So nothing can fail, and the choices only make a layout tighter or looser.

mod closing;
mod doorways;
mod taken;

use rand::RngExt;

use super::{
    embedding::{Embedding, Graph, Step},
    layout::{CellLayout, Route},
};
use crate::levels::{
    Dice,
    grid::{Area, Axis, Pos, Side},
};
use doorways::Doorway;
use taken::TakenCells;

/// What a choice costs that needs a row or a column to be inserted, now or later.
const STRETCH_COST: i32 = 40;
/// What each cell costs by which a path strays too far to meet its end.
const STRAYING_COST: i32 = 30;
/// What a cell that holds only corridor costs.
const CORRIDOR_COST: i32 = 15;
/// The most that chance adds to the cost of a choice.
const NOISE: i32 = 12;
/// How often a path is laid at most, before the best try is kept.
const TRIES_FOR_A_PATH: usize = 16;

#[derive(Clone)]
struct Sketch<'a> {
    graph: &'a Graph,
    embedding: &'a Embedding,
    /// A room that is not laid yet has no cells.
    layout: CellLayout,
    /// For each link that is laid, its doorway at each end.
    doorways: Vec<Option<[Doorway; 2]>>,
}

/// Lays every room and link. A corridor may still have any number of turns.
pub(super) fn lay_out(graph: &Graph, embedding: &Embedding, dice: &mut Dice) -> CellLayout {
    let mut sketch = Sketch {
        graph,
        embedding,
        layout: CellLayout {
            rooms: vec![Area::default(); graph.links_of.len()],
            routes: Vec::new(),
        },
        doorways: vec![None; graph.links.len()],
    };
    sketch.place(graph.start, Pos::default(), None, dice);
    for step in &embedding.steps {
        match step {
            Step::Path(path) => sketch = sketch.with_best_path(path, dice),
            &Step::Branch { from, to, rooms_beyond } => {
                sketch.add_room([from, to], &Aim::Space { rooms_beyond }, dice);
            }
        }
    }
    sketch.layout
}

/// What a new room's place is judged by.
enum Aim {
    /// It is to have space for the rooms beyond it.
    Space { rooms_beyond: usize },
    /// A path is to go on from it to one of these cells, through so many more rooms.
    Cells { cells: Vec<Pos>, rooms_left: i32 },
}

impl Sketch<'_> {
    fn with_best_path(&self, path: &[usize], dice: &mut Dice) -> Self {
        let (before, mut best) = (self.cost(), None::<(i32, Self)>);
        // A single link has one shortest way.
        for _ in 0..if path.len() == 2 { 1 } else { TRIES_FOR_A_PATH } {
            let mut tried = self.clone();
            tried.add_path(path, dice);
            let cost = tried.cost();
            if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                best = Some((cost, tried));
            }
            if cost <= before {
                break;
            }
        }
        best.expect("it was tried at least once").1
    }

    fn add_path(&mut self, path: &[usize], dice: &mut Dice) {
        let [.., before_last, last] = *path else { unreachable!("a path has two ends") };
        let last_link = self.graph.link_between(before_last, last);
        for (nth, pair) in path[..path.len() - 1].windows(2).enumerate() {
            let cells =
                self.allowed_doorways(last, last_link).map(|it| self.cell_outside(last, it));
            let aim =
                Aim::Cells { cells: cells.collect(), rooms_left: (path.len() - 3 - nth) as i32 };
            self.add_room([pair[0], pair[1]], &aim, dice);
        }
        self.close([before_last, last]);
    }

    fn cost(&self) -> i32 {
        let taken = TakenCells::of(&self.layout);
        let blocked: i32 =
            (0..self.layout.rooms.len()).map(|it| self.blocked_links(it, &taken)).sum();
        CORRIDOR_COST * self.layout.corridor_cells() as i32 + STRETCH_COST * blocked
    }

    /// Lays a new room beside one that is laid, and links the two.
    fn add_room(&mut self, [from, to]: [usize; 2], aim: &Aim, dice: &mut Dice) {
        let (link, taken) = (self.graph.link_between(from, to), TakenCells::of(&self.layout));
        let choices = self.allowed_doorways(from, link).map(|doorway| {
            let cost = self.cost_of_cell(self.cell_outside(from, doorway), [from, to], aim, &taken);
            (cost + dice.random_range(0..NOISE), doorway)
        });
        let (_, doorway) =
            choices.min_by_key(|&(cost, _)| cost).expect("a doorway was kept for it");
        if !taken.is_free(self.cell_outside(from, doorway)) {
            self.make_space(self.cell_inside(from, doorway), doorway.side);
        }
        let cell = self.cell_outside(from, doorway);
        self.layout.routes.push(Route {
            link,
            rooms: [from, to],
            points: vec![self.cell_inside(from, doorway), cell],
        });
        self.place(to, cell, Some(doorway), dice);
        self.finish_route();
    }

    fn cost_of_cell(
        &self,
        cell: Pos,
        [from, to]: [usize; 2],
        aim: &Aim,
        taken: &TakenCells,
    ) -> i32 {
        let free_sides =
            cell.neighbours().iter().filter(|&&next| taken.is_free(next)).count() as i32;
        let onward_links = (self.graph.links_of[to].len() as i32 - 1).min(3);
        let (stretches, aimed) = match aim {
            &Aim::Space { rooms_beyond } => {
                let near = Area::around(cell, if rooms_beyond > 6 { 3 } else { 1 });
                let crowd = near.tiles().filter(|&pos| !taken.is_free(pos)).count() as i32;
                // A dead end tucks itself in, and leaves the open cells to the longer branches.
                (
                    (onward_links - free_sides).max(0),
                    if rooms_beyond > 1 { 3 * crowd } else { -2 * crowd },
                )
            }
            Aim::Cells { cells, rooms_left } => {
                let gap = cells.iter().map(|&it| it.manhattan(cell)).min().unwrap_or(0);
                let is_boxed_in = *rooms_left > 0 && (free_sides == 0 || gap == 0);
                (i32::from(is_boxed_in), STRAYING_COST * (gap - rooms_left).max(0))
            }
        };
        let others = cell.neighbours().into_iter().filter_map(|next| taken.room_at(next));
        let is_starved = |&room: &usize| {
            room != from
                && self.graph.links_of[to].iter().all(|&it| self.graph.beyond(it, to) != room)
                && self.links_left(room) > 0
                && self.open_doorways(room, taken) <= self.links_left(room)
        };
        let starved = others.filter(is_starved).count() as i32;
        aimed + STRETCH_COST * (stretches + starved + i32::from(!taken.is_free(cell)))
    }

    /// Inserts a free cell on one side of a cell.
    fn make_space(&mut self, cell: Pos, side: Side) {
        let axis = side.axis();
        self.layout.insert_line(axis, axis.as_x(cell).x.min(axis.as_x(cell.step(side)).x));
    }

    /// Puts a room on a free cell, and gives it more cells if it has more than four links.
    /// `reached_by` is the doorway of the room before it.
    fn place(&mut self, room: usize, cell: Pos, reached_by: Option<Doorway>, dice: &mut Dice) {
        self.layout.rooms[room] = Area::square(cell, 1);
        let first = if dice.random() { Axis::X } else { Axis::Y };
        let doubled = self.graph.links_of[room].len().saturating_sub(3) / 2;
        for axis in [first, first.other()].into_iter().take(doubled) {
            let (cells, taken) = (self.layout.rooms[room], TakenCells::of(&self.layout));
            let mut sides = vec![axis.forward(), axis.forward().opposite()];
            sides.retain(|&side| reached_by.is_none_or(|doorway| doorway.side != side.opposite()));
            let is_free = |side| cells.tiles().all(|pos| taken.is_free(pos.step(side)));
            sides.sort_by_cached_key(|&side| (!is_free(side), dice.random::<u8>()));
            if !is_free(sides[0]) {
                self.make_space(cells.top_left(), sides[0]);
            }
            let cells = self.layout.rooms[room];
            let added = cells.top_left().step(sides[0]);
            self.layout.rooms[room] = cells.union(Area { x: added.x, y: added.y, ..cells });
        }
    }

    /// Notes the doorways of the newest route, and makes it run in the direction of its link.
    fn finish_route(&mut self) {
        let route = self.layout.routes.last_mut().expect("one was just added");
        if route.rooms != self.graph.links[route.link] {
            route.rooms.reverse();
            route.points.reverse();
        }
        let last = route.points.len() - 1;
        let ends = [(0, 0, 1), (1, last, last - 1)].map(|(end, cell, next)| {
            let cell = route.points[cell];
            Doorway::at(
                self.layout.rooms[route.rooms[end]],
                cell,
                cell.side_toward(route.points[next]),
            )
        });
        self.doorways[route.link] = Some(ends);
    }
}
