//! Tile positions, sides and rectangles.

use std::fmt;

use bitflags::bitflags;
use serde::{Deserialize, Serialize, Serializer};

/// A tile. `x` grows to the right and `y` downward from the top left tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// The tile in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn by(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    /// The neighbouring tile on that side.
    pub fn step(self, side: Side) -> Self {
        self.steps(side, 1)
    }

    pub(crate) fn steps(self, side: Side, count: i32) -> Self {
        let (x, y) = side.delta();
        self.by(x * count, y * count)
    }

    pub(crate) fn neighbours(self) -> [Self; 4] {
        Side::ALL.map(|side| self.step(side))
    }

    /// The eight tiles round it, clockwise from the north.
    pub(crate) fn ring(self) -> [Self; 8] {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
            .map(|(x, y)| self.by(x, y))
    }

    pub(crate) fn manhattan(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    pub(crate) fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// The side on which another tile of the same row or column lies.
    pub(crate) fn side_toward(self, other: Self) -> Side {
        match (other.x - self.x, other.y - self.y) {
            (1.., _) => Side::East,
            (..=-1, _) => Side::West,
            (_, 1..) => Side::South,
            _ => Side::North,
        }
    }
}

impl Serialize for Pos {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// One of the two directions in which tiles line up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    /// Along a row.
    X,
    /// Along a column.
    Y,
}

impl Axis {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }

    /// Swaps x and y if this is `Y`, so that geometry is written once. Doing it twice undoes it.
    pub(crate) fn as_x(self, pos: Pos) -> Pos {
        match self {
            Self::X => pos,
            Self::Y => Pos::new(pos.y, pos.x),
        }
    }

    /// [`Self::as_x`] for a rectangle.
    pub(crate) fn area_as_x(self, area: Area) -> Area {
        match self {
            Self::X => area,
            Self::Y => Area { x: area.y, y: area.x, width: area.height, height: area.width },
        }
    }

    /// The side toward which this coordinate grows.
    pub(crate) fn forward(self) -> Side {
        match self {
            Self::X => Side::East,
            Self::Y => Side::South,
        }
    }
}

/// A side of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// Toward row 0.
    North,
    /// Toward the last column.
    East,
    /// Toward the last row.
    South,
    /// Toward column 0.
    West,
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The names of the sides, in the order of [`Self::ALL`].
    pub(crate) const NAMES: [&str; 4] = ["north", "east", "south", "west"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The side with this name, in any letter case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.name().eq_ignore_ascii_case(name.trim()))
    }

    pub(crate) fn delta(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub(crate) fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) fn axis(self) -> Axis {
        match self {
            Self::East | Self::West => Axis::X,
            Self::North | Self::South => Axis::Y,
        }
    }
}

bitflags! {
    /// A set of sides, written in `NESW` order. Each has the bit of its place in [`Side`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(transparent)]
    pub(crate) struct Sides: u8 {
        const N = 1 << Side::North as u8;
        const E = 1 << Side::East as u8;
        const S = 1 << Side::South as u8;
        const W = 1 << Side::West as u8;
    }
}

impl Sides {
    pub(crate) fn has(self, side: Side) -> bool {
        self.contains(side.into())
    }

    pub(crate) fn len(self) -> u32 {
        self.bits().count_ones()
    }
}

impl From<Side> for Sides {
    fn from(side: Side) -> Self {
        Self::from_bits_retain(1 << side as u8)
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides.into_iter().map(Self::from).collect()
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter_names().try_for_each(|(letter, _)| f.write_str(letter))
    }
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Area {
    /// Its first column.
    pub x: i32,
    /// Its first row.
    pub y: i32,
    /// Its width in tiles.
    pub width: i32,
    /// Its height in tiles.
    pub height: i32,
}

impl Area {
    pub(crate) fn square(top_left: Pos, side: i32) -> Self {
        Self { x: top_left.x, y: top_left.y, width: side, height: side }
    }

    pub(crate) fn around(centre: Pos, radius: i32) -> Self {
        Self::square(centre, 1).grown(radius)
    }

    /// The smallest rectangle that holds both tiles.
    pub(crate) fn spanning(a: Pos, b: Pos) -> Self {
        let (width, height) = ((a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1);
        Self { x: a.x.min(b.x), y: a.y.min(b.y), width, height }
    }

    pub(crate) fn top_left(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    /// The first column past the rectangle.
    pub(crate) fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past the rectangle.
    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The tile in its middle, or the one to the south-east of that.
    pub fn centre(self) -> Pos {
        Pos::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub(crate) fn size(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The shorter side, then the longer.
    pub(crate) fn sides(self) -> [i32; 2] {
        [self.width.min(self.height), self.width.max(self.height)]
    }

    /// Whether the tile lies inside this rectangle.
    pub fn contains(self, pos: Pos) -> bool {
        (self.x..self.right()).contains(&pos.x) && (self.y..self.bottom()).contains(&pos.y)
    }

    /// This rectangle, made larger by `margin` on every side.
    pub(crate) fn grown(self, margin: i32) -> Self {
        Self {
            x: self.x - margin,
            y: self.y - margin,
            width: self.width + 2 * margin,
            height: self.height + 2 * margin,
        }
    }

    /// What both rectangles cover, which may be nothing.
    pub(crate) fn clip(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = (self.right().min(other.right()) - x).max(0);
        let height = (self.bottom().min(other.bottom()) - y).max(0);
        Self { x, y, width, height }
    }

    /// The smallest rectangle that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self { x, y, width: right - x, height: bottom - y }
    }

    /// Whether all of the other rectangle lies within this one.
    pub(crate) fn covers(self, other: Self) -> bool {
        self.clip(other) == other
    }

    /// Columns plus rows between the two rectangles.
    pub(crate) fn gap(self, other: Self) -> i32 {
        let x = (other.x - self.right()).max(self.x - other.right()).max(0);
        let y = (other.y - self.bottom()).max(self.y - other.bottom()).max(0);
        x + y
    }

    /// Its outermost tiles, each once.
    pub(crate) fn edge(self) -> impl Iterator<Item = Pos> {
        (self.y..self.bottom()).flat_map(move |y| {
            let is_whole = y == self.y || y == self.bottom() - 1;
            let step = if is_whole { 1 } else { (self.width - 1).max(1) as usize };
            (self.x..self.right()).step_by(step).map(move |x| Pos::new(x, y))
        })
    }

    /// Every tile, row by row.
    pub fn tiles(self) -> impl Iterator<Item = Pos> + Clone {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Pos::new(x, y)))
    }
}
