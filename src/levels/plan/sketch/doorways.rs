//! The places at which a link can leave a room, and which of them keep its links in order.

use super::{Sketch, taken::TakenCells};
use crate::levels::grid::{Area, Pos, Side};

/// A wall has one doorway, or two if the room has more than one cell along it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Doorway {
    pub(super) side: Side,
    /// Whether it is the second of its wall, clockwise.
    is_second: bool,
}

impl Doorway {
    /// The doorways of a room with these cells, clockwise.
    fn all_of(cells: Area) -> impl Iterator<Item = Self> + Clone {
        let both = Side::ALL
            .into_iter()
            .flat_map(|side| [false, true].map(|is_second| Self { side, is_second }));
        both.filter(move |it| !it.is_second || it.side.axis().area_as_x(cells).height > 1)
    }

    pub(super) fn at(cells: Area, cell: Pos, side: Side) -> Self {
        let first = Self { side, is_second: false };
        Self { side, is_second: first.cell(cells) != cell }
    }

    /// The room's cell that it lies in.
    fn cell(self, cells: Area) -> Pos {
        let (right, bottom) = (cells.right() - 1, cells.bottom() - 1);
        let corners = [(cells.x, cells.y), (right, cells.y), (right, bottom), (cells.x, bottom)];
        let (x, y) = corners[(self.side as usize + usize::from(self.is_second)) % 4];
        Pos::new(x, y)
    }
}

impl Sketch<'_> {
    pub(super) fn cell_inside(&self, room: usize, doorway: Doorway) -> Pos {
        doorway.cell(self.layout.rooms[room])
    }

    pub(super) fn cell_outside(&self, room: usize, doorway: Doorway) -> Pos {
        self.cell_inside(room, doorway).step(doorway.side)
    }

    fn doorway_of(&self, room: usize, link: usize) -> Option<Doorway> {
        Some(self.doorways[link]?[usize::from(self.graph.links[link][1] == room)])
    }

    fn is_unused(&self, room: usize, doorway: Doorway) -> bool {
        self.graph.links_of[room].iter().all(|&link| self.doorway_of(room, link) != Some(doorway))
    }

    /// The doorways that a link can take, and still leave one in the right place for each of the
    /// room's other links.
    pub(super) fn allowed_doorways(
        &self,
        room: usize,
        link: usize,
    ) -> impl Iterator<Item = Doorway> + use<> {
        let (order, all) =
            (&self.embedding.clockwise[room], Doorway::all_of(self.layout.rooms[room]));
        let place = order.iter().position(|&other| other == link);
        // The nearest link in one direction that is laid, and how many that are not lie before it.
        let nearest = |step: usize| {
            (1..order.len()).find_map(|count| {
                Some((
                    self.doorway_of(room, order[(place? + count * step) % order.len()])?,
                    count - 1,
                ))
            })
        };
        let is_unused = |doorway: &Doorway| self.is_unused(room, *doorway);
        let (mut allowed, kept): (Vec<_>, _) = match nearest(order.len().max(1) - 1).zip(nearest(1))
        {
            Some(((before, kept_before), (after, kept_after))) => {
                let onward = all.cycle().skip_while(|&it| it != before).skip(1);
                (
                    onward.take_while(|&it| it != after).filter(is_unused).collect(),
                    [kept_before, kept_after],
                )
            }
            None => (all.filter(is_unused).collect(), [0, 0]),
        };
        allowed.truncate(allowed.len() - kept[1]);
        allowed.into_iter().skip(kept[0])
    }

    /// How many of a room's links are not laid yet.
    pub(super) fn links_left(&self, room: usize) -> usize {
        self.graph.links_of[room].iter().filter(|&&link| self.doorways[link].is_none()).count()
    }

    /// How many of a room's doorways have a free cell outside them.
    pub(super) fn open_doorways(&self, room: usize, taken: &TakenCells) -> usize {
        let doorways = Doorway::all_of(self.layout.rooms[room]);
        doorways.filter(|&it| taken.is_free(self.cell_outside(room, it))).count()
    }

    /// How many links of a room that is laid will need a row or a column to be inserted.
    pub(super) fn blocked_links(&self, room: usize, taken: &TakenCells) -> i32 {
        if self.layout.rooms[room].size() == 0 || self.links_left(room) == 0 {
            return 0;
        }
        let (mut blocked, mut needing_a_cell) = (0, 0_usize);
        for &link in self.graph.links_of[room].iter().filter(|&&it| self.doorways[it].is_none()) {
            let cells: Vec<_> =
                self.allowed_doorways(room, link).map(|it| self.cell_outside(room, it)).collect();
            if cells.iter().all(|&cell| taken.room_at(cell) != Some(self.graph.beyond(link, room)))
            {
                blocked += usize::from(!cells.iter().any(|&cell| taken.is_free(cell)));
                needing_a_cell += 1;
            }
        }
        blocked.max(needing_a_cell.saturating_sub(self.open_doorways(room, taken))) as i32
    }
}
