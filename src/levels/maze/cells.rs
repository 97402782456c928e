//! Where a maze's cells lie among its tiles.
//!
//! A maze is carved as a plain one, in which every cell, wall and post is one tile. Widening then
//! stretches the plain maze's odd rows and columns to the width of a passage.

use std::borrow::Cow;

use super::{Cell, Maze};
use crate::levels::grid::{Area, Pos, Side, Tile, Tiles};

impl Maze {
    /// Tiles from one cell to the next.
    pub(crate) fn pitch(&self) -> i32 {
        self.passage_width + 1
    }

    /// The tiles that one tile of the plain maze becomes.
    pub(crate) fn tiles_of(&self, plain: Pos) -> Area {
        let first = |at: i32| at.div_euclid(2) * self.pitch() + at.rem_euclid(2);
        let (x, y) = (first(plain.x), first(plain.y));
        Area { x, y, width: first(plain.x + 1) - x, height: first(plain.y + 1) - y }
    }

    /// The tile of the plain maze that a tile is part of.
    pub(crate) fn plain_pos(&self, tile: Pos) -> Pos {
        let plain = |at: i32| 2 * (at / self.pitch()) + i32::from(at % self.pitch() != 0);
        Pos::new(plain(tile.x), plain(tile.y))
    }

    /// The cell that holds a tile. A cell's northern and western walls count as its own.
    pub(crate) fn cell_at(&self, tile: Pos) -> Cell {
        Cell { x: tile.x / self.pitch(), y: tile.y / self.pitch() }
    }

    /// The tile in the middle of a cell, or the one to the south-east of that.
    pub(crate) fn middle(&self, cell: Cell) -> Pos {
        self.tiles_of(cell.tile()).centre()
    }

    /// The tiles that a rectangle of cells covers, with the walls between them.
    pub(super) fn tiles_of_cells(&self, cells: Area) -> Area {
        let pitch = self.pitch();
        Area {
            x: cells.x * pitch + 1,
            y: cells.y * pitch + 1,
            width: cells.width * pitch - 1,
            height: cells.height * pitch - 1,
        }
    }

    /// The same maze with passages one tile wide. A tile of it is floor if any part of it is.
    pub(crate) fn plain_tiles<'a>(&self, tiles: &'a Tiles) -> Cow<'a, Tiles> {
        if self.passage_width == 1 {
            return Cow::Borrowed(tiles);
        }
        let last = self.plain_pos(Pos::new(tiles.width() - 1, tiles.height() - 1));
        let mut plain = Tiles::new(last.x + 1, last.y + 1, Tile::Wall);
        tiles.floor().for_each(|tile| plain[self.plain_pos(tile)] = Tile::Floor);
        Cow::Owned(plain)
    }

    /// A plain maze with its passages at this maze's width.
    pub(crate) fn widened(&self, plain: &Tiles) -> Tiles {
        let last = self.tiles_of(Pos::new(plain.width() - 1, plain.height() - 1));
        let columns: Vec<_> = (0..last.right()).map(|x| self.plain_pos(Pos::new(x, 0)).x).collect();
        let mut tiles = Tiles::new(last.right(), last.bottom(), Tile::Wall);
        for (row, y) in tiles.values_mut().chunks_mut(columns.len()).zip(0..) {
            let source = &plain.values()[plain.offset(self.plain_pos(Pos::new(0, y)))..];
            row.iter_mut().zip(&columns).for_each(|(tile, &x)| *tile = source[x as usize]);
        }
        tiles
    }

    pub(crate) fn is_in_clearing(&self, tile: Pos) -> bool {
        self.clearings.iter().any(|clearing| clearing.contains(tile))
    }

    /// The cells that can be walked to from this one in a step.
    pub(crate) fn neighbours(&self, tiles: &Tiles, cell: Cell) -> impl Iterator<Item = Cell> {
        let is_open =
            move |&side: &Side| tiles.is_floor(self.tiles_of(cell.tile().step(side)).centre());
        Side::ALL.into_iter().filter(is_open).map(move |side| cell.step(side))
    }

    /// Whether a tile is the middle of a cell with one way out.
    pub(crate) fn is_dead_end(&self, tiles: &Tiles, tile: Pos) -> bool {
        let cell = self.cell_at(tile);
        self.middle(cell) == tile && self.neighbours(tiles, cell).count() == 1
    }

    /// The middle tile of each cell with one way out, in reading order.
    pub(crate) fn dead_ends(&self, tiles: &Tiles) -> impl Iterator<Item = Pos> {
        self.middles_with(tiles, |ways_out| ways_out == 1)
    }

    /// The middle tile of each cell outside the clearings where three or four passages meet, in
    /// reading order.
    pub(crate) fn junctions(&self, tiles: &Tiles) -> impl Iterator<Item = Pos> {
        self.middles_with(tiles, |ways_out| ways_out > 2).filter(|&tile| !self.is_in_clearing(tile))
    }

    fn middles_with(&self, tiles: &Tiles, test: fn(usize) -> bool) -> impl Iterator<Item = Pos> {
        let Cell { x: width, y: height } =
            self.cell_at(Pos::new(tiles.width() - 1, tiles.height() - 1));
        (Area { x: 0, y: 0, width, height }.tiles())
            .map(|Pos { x, y }| Cell { x, y })
            .filter(move |&cell| test(self.neighbours(tiles, cell).count()))
            .map(|cell| self.middle(cell))
    }
}
