//! The places on the tile sheet.

use crate::levels::{
    grid::{Area, Pos, Tiles},
    minefield::rules::Face,
    stock::Loot,
};

/// A place on the tile sheet, counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Picture(pub(crate) u8);

impl Picture {
    /// The first of 47 shapes each. See [`Self::shaped`].
    pub(super) const BRICK: Self = Self(0);
    pub(super) const ROCK: Self = Self(48);
    pub(super) const CORRIDOR: Self = Self(96);
    /// The first of 16, by which of the NW, NE, SW and SE corners are mossy.
    pub(super) const MOSS: Self = Self(144);
    /// The first of eight.
    pub(super) const FLAGSTONES: Self = Self(160);
    /// The first of four each.
    pub(super) const EARTH: Self = Self(168);
    pub(super) const SHADOW: Self = Self(172);
    pub(super) const CRACKS: Self = Self(176);
    pub(super) const RUBBLE: Self = Self(180);
    pub(crate) const COIN: Self = Self(217);
    pub(crate) const KEY: Self = Self(224);
    pub(crate) const TORCH: Self = Self(236);
    const DOOR: Self = Self(228);
    const DOOR_SIDE_ON: Self = Self(232);

    pub(super) const WALL_CRACK: Self = Self(184);
    pub(super) const CREEPER: Self = Self(185);
    pub(super) const BANNER: Self = Self(186);
    pub(super) const GRATE: Self = Self(187);
    pub(crate) const FOOTPRINTS: Self = Self(188);
    pub(crate) const DOT: Self = Self(189);
    pub(crate) const FRAME: Self = Self(191);
    /// Followed by the numbers 1 to 8.
    const DUG: Self = Self(192);
    const SLAB: Self = Self(201);
    pub(crate) const FLAG: Self = Self(202);
    const MINE: Self = Self(203);
    const BLOWN: Self = Self(204);
    const WRONG_FLAG: Self = Self(205);
    pub(crate) const TICK: Self = Self(206);
    pub(crate) const WARNING: Self = Self(207);
    pub(crate) const STAIRS: Self = Self(208);
    pub(crate) const STAIRS_SHUT: Self = Self(209);
    pub(crate) const START: Self = Self(210);
    pub(crate) const GOAL: Self = Self(211);
    pub(crate) const TREASURE: Self = Self(212);
    pub(crate) const TREASURE_WARDED: Self = Self(213);
    pub(crate) const CHEST: Self = Self(214);
    pub(crate) const CHEST_OPEN: Self = Self(215);
    pub(crate) const POTION: Self = Self(216);
    pub(crate) const HEART: Self = Self(221);
    pub(crate) const HEART_LOST: Self = Self(222);
    pub(crate) const PICK: Self = Self(223);
    pub(crate) const BOLT: Self = Self(240);
    pub(crate) const ALERT: Self = Self(242);
    pub(crate) const SPARK: Self = Self(243);
    pub(crate) const BLOB_SHADOW: Self = Self(244);
    pub(crate) const CHEVRON: Self = Self(245);
    pub(crate) const NOTHING: Self = Self(255);

    /// A later picture of the same series.
    pub(crate) fn nth(self, index: usize) -> Self {
        Self(self.0 + index as u8)
    }

    /// The piece of this series whose edges and corners face the neighbours that `differ`.
    pub(super) fn shaped(self, pos: Pos, differs: impl Fn(Pos) -> bool) -> Self {
        let around = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        let mask = around
            .iter()
            .rev()
            .fold(0, |mask, &(x, y)| mask << 1 | usize::from(differs(pos.by(x, y))));
        self.nth(SHAPES[without_hidden_corners(mask)])
    }

    /// One tile of the door of the lock with this index.
    pub(crate) fn door(lock: usize, door: Area, tiles: &Tiles) -> Self {
        let spans_a_row = !tiles.is_floor(door.top_left().by(-1, 0));
        if spans_a_row { Self::DOOR } else { Self::DOOR_SIDE_ON }.nth(lock)
    }

    pub(crate) fn loot(loot: Loot) -> Self {
        match loot {
            Loot::Coin => Self::COIN,
            Loot::Potion => Self::POTION,
            Loot::Chest => Self::CHEST,
        }
    }

    /// A minefield square's ground, and what lies on it.
    pub(crate) fn square(face: Face) -> [Self; 2] {
        match face {
            Face::Hidden => [Self::SLAB, Self::NOTHING],
            Face::Flagged => [Self::SLAB, Self::FLAG],
            Face::WrongFlag => [Self::SLAB, Self::WRONG_FLAG],
            Face::Mine => [Self::SLAB, Self::MINE],
            Face::Blown => [Self::DUG, Self::BLOWN],
            Face::Open(0) => [Self::DUG, Self::NOTHING],
            Face::Open(number) => [Self::DUG, Self::DUG.nth(number.into())],
        }
    }
}

/// The low four bits are the sides N, E, S, W and the high four the corners NE, SE, SW, NW. A
/// corner shows only where neither side next to it has an edge.
const fn without_hidden_corners(mask: usize) -> usize {
    let sides = mask & 15;
    let next_sides = (sides >> 1 | sides << 3) & 15;
    mask & !((sides | next_sides) << 4)
}

/// For each mask that remains, its rank among them: its place in a series.
const SHAPES: [usize; 256] = {
    let (mut ranks, mut mask, mut rank) = ([0; 256], 0, 0);
    while mask < 256 {
        if without_hidden_corners(mask) == mask {
            ranks[mask] = rank;
            rank += 1;
        }
        mask += 1;
    }
    ranks
};
