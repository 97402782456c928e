//! Rectangular grids, and the geometry that every scene shares.

mod distances;
mod geometry;
mod one_way;
pub(crate) mod outline;
mod regions;
mod serial;
pub(crate) mod sight;

use std::ops::{Index, IndexMut};

pub(crate) use distances::{CompactDistances, Distances};
pub(crate) use geometry::Sides;
pub use geometry::{Area, Axis, Pos, Side};
pub(crate) use one_way::OneWayTiles;
pub(crate) use regions::Regions;
pub(crate) use serial::Symbol;

/// One value for each tile, row by row.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Grid<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(crate) fn new(width: i32, height: i32, fill: T) -> Self {
        Self { width, height, values: vec![fill; width as usize * height as usize] }
    }

    pub(crate) fn from_fn(width: i32, height: i32, mut value: impl FnMut(Pos) -> T) -> Self {
        let mut values = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            values.extend((0..width).map(|x| value(Pos::new(x, y))));
        }
        Self { width, height, values }
    }

    /// A grid of the same size.
    pub(crate) fn like<U: Copy>(&self, fill: U) -> Grid<U> {
        Grid::new(self.width, self.height, fill)
    }

    pub(crate) fn map<U>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            values: self.values.iter().copied().map(change).collect(),
        }
    }

    pub(crate) fn width(&self) -> i32 {
        self.width
    }

    pub(crate) fn height(&self) -> i32 {
        self.height
    }

    pub(crate) fn area(&self) -> Area {
        Area { x: 0, y: 0, width: self.width, height: self.height }
    }

    pub(crate) fn get(&self, pos: Pos) -> Option<T> {
        self.area().contains(pos).then(|| self[pos])
    }

    /// Sets the part of `area` that lies on the grid.
    pub(crate) fn fill(&mut self, area: Area, value: T) {
        let area = area.clip(self.area());
        if area.width == 0 {
            return;
        }
        for y in area.y..area.bottom() {
            let first = self.offset(Pos::new(area.x, y));
            self.values[first..first + area.width as usize].fill(value);
        }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width as usize)
    }

    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    #[cfg(feature = "game")]
    pub(crate) fn into_values(self) -> Vec<T> {
        self.values
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Where a tile lies in [`Self::values`].
    pub(crate) fn offset(&self, pos: Pos) -> usize {
        debug_assert!(self.area().contains(pos), "{pos:?} is off the grid");
        pos.y as usize * self.width as usize + pos.x as usize
    }

    pub(crate) fn pos(&self, offset: usize) -> Pos {
        let width = self.width as usize;
        Pos::new((offset % width) as i32, (offset / width) as i32)
    }
}

impl<T: Copy> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.values[self.offset(pos)]
    }
}

impl<T: Copy> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.values[offset]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    #[default]
    Wall,
    Floor,
}

impl Tile {
    pub(crate) fn floor_if(is_floor: bool) -> Self {
        if is_floor { Self::Floor } else { Self::Wall }
    }
}

pub(crate) type Tiles = Grid<Tile>;

impl Tiles {
    pub(crate) fn is_floor(&self, pos: Pos) -> bool {
        self.get(pos) == Some(Tile::Floor)
    }

    pub(crate) fn floor(&self) -> impl Iterator<Item = Pos> {
        self.area().tiles().filter(|&pos| self[pos] == Tile::Floor)
    }

    /// The first and the last floor tile in reading order. There must be some floor.
    pub(crate) fn first_and_last_floor(&self) -> [Pos; 2] {
        let is_floor = |tile: &Tile| *tile == Tile::Floor;
        [self.values.iter().position(is_floor), self.values.iter().rposition(is_floor)]
            .map(|offset| self.pos(offset.expect("there is floor")))
    }

    /// The sides of a tile that have floor beyond them.
    pub(crate) fn open_sides(&self, pos: Pos) -> Sides {
        Side::ALL.into_iter().filter(|&side| self.is_floor(pos.step(side))).collect()
    }

    pub(crate) fn is_dead_end(&self, pos: Pos) -> bool {
        self.is_floor(pos) && self.open_sides(pos).len() == 1
    }

    /// The floor of a room that has floor beside it outside the room.
    pub(crate) fn doorsteps(&self, room: Area) -> impl Iterator<Item = Pos> {
        let leads_out = move |next: &Pos| !room.contains(*next) && self.is_floor(*next);
        room.edge().filter(move |pos| self.is_floor(*pos) && pos.neighbours().iter().any(leads_out))
    }

    pub(crate) fn is_all_floor(&self, area: Area) -> bool {
        area.tiles().all(|pos| self.is_floor(pos))
    }

    /// Whether the 2×2 block with this top left tile is a chequerboard.
    pub(crate) fn touches_only_at_corner(&self, pos: Pos) -> bool {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| self.is_floor(pos.by(x, y)));
        a == d && b == c && a != b
    }

    /// Reads a level drawn with `#` for walls.
    #[cfg(test)]
    pub(crate) fn drawn(rows: &[&str]) -> Self {
        let tile = |c| if c == '#' { Tile::Wall } else { Tile::Floor };
        Self {
            width: rows[0].len() as i32,
            height: rows.len() as i32,
            values: rows.iter().flat_map(|row| row.chars().map(tile)).collect(),
        }
    }
}
