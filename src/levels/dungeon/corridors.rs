//! Carves a corridor for each link of the tree.

use rand::{RngExt, seq::IndexedRandom};

use super::{Corridor, CorridorCell, Draft, PlannedCorridor, Shape, routes::RoomPair};
use crate::levels::{
    Dice,
    grid::{Area, Axis, Sides, Tile},
};

/// The shapes to try for one corridor, in order.
const SHAPE_ORDERS: [[Shape; 3]; 4] = [
    [Shape::L, Shape::L, Shape::Z],
    [Shape::L, Shape::Straight, Shape::Z],
    [Shape::Z, Shape::Z, Shape::L],
    [Shape::Straight, Shape::Z, Shape::L],
];

pub(super) fn carve_corridors(draft: &mut Draft, dice: &mut Dice) {
    // All the safe courses are laid first, so that no change of course can block a later link.
    let mut straight = std::mem::take(&mut draft.dungeon.corridors).into_iter();
    let safe = |link: &PlannedCorridor| match link.is_straight {
        true => straight.next().expect("each straight link was carved, in order"),
        false => along_gutter(draft, link, dice),
    };
    let mut corridors: Vec<_> = draft.links.iter().map(safe).collect();
    for corridor in &corridors {
        draft.join_network(&corridor.cells);
    }
    for (index, corridor) in corridors.iter_mut().enumerate() {
        if draft.links[index].is_straight {
            continue;
        }
        for cell in &corridor.cells {
            draft.network[cell.pos] = Sides::empty();
        }
        let shapes = SHAPE_ORDERS.choose(dice).expect("the table is not empty");
        let touches_nothing =
            |cells: &[CorridorCell]| cells.iter().all(|cell| !draft.is_near_network(cell));
        let better = draft.find_corridor(corridor.from, corridor.to, shapes, dice, touches_nothing);
        if let Some(better) = better {
            *corridor = better;
        }
        draft.join_network(&corridor.cells);
        draft.carve(&corridor.cells);
    }
    draft.dungeon.corridors = corridors;
}

fn along_gutter(draft: &Draft, link: &PlannedCorridor, dice: &mut Dice) -> Corridor {
    let width = draft.params.corridor_width;
    let pair = RoomPair::new(link.cut.axis, draft.room(link.from), draft.room(link.to), width);
    let course = pair.bending_at(link.cut.at - width - 1, dice);
    Corridor::new(link.from, link.to, course)
}

impl Draft {
    /// The first corridor, trying each shape both ways round, that keeps clear of rooms and `fits`.
    pub(super) fn find_corridor(
        &self,
        from: usize,
        to: usize,
        shapes: &[Shape],
        dice: &mut Dice,
        mut fits: impl FnMut(&[CorridorCell]) -> bool,
    ) -> Option<Corridor> {
        let axis = if dice.random() { Axis::X } else { Axis::Y };
        let mut tries = shapes.iter().flat_map(|&shape| [(shape, axis), (shape, axis.other())]);
        tries.find_map(|(shape, axis)| {
            let pair =
                RoomPair::new(axis, self.room(from), self.room(to), self.params.corridor_width);
            let corridor = Corridor::new(from, to, pair.propose(shape, dice)?);
            (self.keeps_clear_of_rooms(&corridor.cells) && fits(&corridor.cells))
                .then_some(corridor)
        })
    }

    /// Whether a corridor stays inside the map and away from the rooms. Each end lies against its
    /// own room, and so a gutter away from any other, so only the cells between are tested against
    /// rooms.
    pub(super) fn keeps_clear_of_rooms(&self, cells: &[CorridorCell]) -> bool {
        let inside = self.tiles.area().grown(-1);
        cells.len() > 2
            && cells.iter().all(|cell| self.square(cell).clip(inside) == self.square(cell))
            && cells[1..cells.len() - 1]
                .iter()
                .all(|cell| self.square(cell).tiles().all(|pos| !self.reserved[pos]))
    }

    /// Whether a cell's square overlaps or touches that of a corridor already laid.
    pub(super) fn is_near_network(&self, cell: &CorridorCell) -> bool {
        let near = Area::around(cell.pos, self.params.corridor_width).clip(self.network.area());
        near.tiles().any(|pos| !self.network[pos].is_empty())
    }

    pub(super) fn carve(&mut self, cells: &[CorridorCell]) {
        for cell in cells {
            self.tiles.fill(self.square(cell), Tile::Floor);
        }
    }

    pub(super) fn join_network(&mut self, cells: &[CorridorCell]) {
        for cell in cells {
            self.network[cell.pos] |= cell.open;
        }
    }

    pub(super) fn square(&self, cell: &CorridorCell) -> Area {
        Area::square(cell.pos, self.params.corridor_width)
    }
}
