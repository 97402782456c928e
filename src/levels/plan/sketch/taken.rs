//! Which cells of a layout are in use, and which of the gaps between them.

use crate::levels::{
    grid::{Area, Grid, Pos},
    plan::layout::CellLayout,
};

/// Cells round the layout that a corridor can take.
const MARGIN: i32 = 1;

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Free,
    Corridor,
    Room(u16),
}

/// A grid of points at twice the cells' resolution. The cell `[x, y]` is the point `[2x, 2y]`, and a
/// point with an odd coordinate lies in the gap where a row or a column could be inserted.
pub(super) struct TakenCells {
    points: Grid<Use>,
    /// The point at which `points` begins.
    origin: Pos,
}

pub(super) fn point_of(cell: Pos) -> Pos {
    Pos::new(2 * cell.x, 2 * cell.y)
}

impl TakenCells {
    pub(super) fn of(layout: &CellLayout) -> Self {
        let cells = layout.bounds().grown(MARGIN);
        let mut taken = Self {
            points: Grid::new(2 * cells.width - 1, 2 * cells.height - 1, Use::Free),
            origin: point_of(cells.top_left()),
        };
        for pair in layout.routes.iter().flat_map(|route| route.points.windows(2)) {
            taken.fill(pair[0], pair[1], Use::Corridor);
        }
        for (room, cells) in (0..).zip(&layout.rooms).filter(|(_, cells)| cells.size() > 0) {
            taken.fill(
                cells.top_left(),
                Pos::new(cells.right() - 1, cells.bottom() - 1),
                Use::Room(room),
            );
        }
        taken
    }

    fn fill(&mut self, first_cell: Pos, last_cell: Pos, value: Use) {
        let [first, last] = [first_cell, last_cell].map(|cell| self.local(point_of(cell)));
        self.points.fill(Area::spanning(first, last), value);
    }

    /// Where a point lies in a grid from [`Self::grid_of`].
    pub(super) fn local(&self, point: Pos) -> Pos {
        point.by(-self.origin.x, -self.origin.y)
    }

    pub(super) fn grid_of<T: Copy>(&self, fill: T) -> Grid<T> {
        self.points.like(fill)
    }

    pub(super) fn is_free(&self, cell: Pos) -> bool {
        self.points.get(self.local(point_of(cell))).is_none_or(|it| it == Use::Free)
    }

    /// Whether a point is free, and near enough to the layout to be of use.
    pub(super) fn is_free_point(&self, point: Pos) -> bool {
        self.points.get(self.local(point)) == Some(Use::Free)
    }

    pub(super) fn room_at(&self, cell: Pos) -> Option<usize> {
        match self.points.get(self.local(point_of(cell)))? {
            Use::Room(room) => Some(room.into()),
            _ => None,
        }
    }
}
