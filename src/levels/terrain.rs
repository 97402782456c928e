//! What a tile is made of, and the traits by which paths, sight and shots judge it.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::grid::{Symbol, Tile};

/// What a tile is made of.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumIter,
    EnumString,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Terrain {
    /// Stops walking, shots and sight.
    #[default]
    Wall,
    /// Stops walking and shots.
    Pillar,
    /// Stops walking.
    Pit,
    /// Does nothing.
    Floor,
    /// Slows whoever wades in it.
    Water,
    /// Hides whoever stands in it.
    Grass,
    /// Hurts whoever stands on it, at regular intervals.
    Spikes,
    /// The wall that hides a secret room, until a blow or a blast opens it.
    Crack,
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Traits: u8 {
        const STOPS_WALKING = 1;
        /// It stops shots, and also blows, blasts, and a body that is off its feet.
        const STOPS_SHOTS = 1 << 1;
        const STOPS_SIGHT = 1 << 2;
        const SLOWS = 1 << 3;
        const HIDES = 1 << 4;
        const HURTS = 1 << 5;
        /// A blow or a blast turns it into floor.
        const BREAKS = 1 << 6;
        const SOLID = Self::STOPS_WALKING.bits() | Self::STOPS_SHOTS.bits() | Self::STOPS_SIGHT.bits();
    }
}

impl Terrain {
    pub(crate) fn traits(self) -> Traits {
        match self {
            Self::Wall => Traits::SOLID,
            Self::Pillar => Traits::STOPS_WALKING | Traits::STOPS_SHOTS,
            Self::Pit => Traits::STOPS_WALKING,
            Self::Floor => Traits::empty(),
            Self::Water => Traits::SLOWS,
            Self::Grass => Traits::HIDES | Traits::BREAKS,
            Self::Spikes => Traits::HURTS,
            Self::Crack => Traits::SOLID | Traits::BREAKS,
        }
    }

    /// Whether it has any of these traits.
    pub(crate) fn has(self, traits: Traits) -> bool {
        self.traits().intersects(traits)
    }

    /// Whether it can be walked over unharmed.
    pub(crate) fn is_safe(self) -> bool {
        !self.has(Traits::STOPS_WALKING | Traits::HURTS)
    }

    /// The tile for this terrain. It is floor wherever the hero can walk now or later, so a crack
    /// is floor, as a door is.
    pub(crate) fn tile(self) -> Tile {
        Tile::floor_if(!self.has(Traits::STOPS_WALKING) || self.has(Traits::BREAKS))
    }

    /// The character that the JSON and the room maps write for it, where a crack is the floor that
    /// it becomes.
    pub(crate) fn glyph(self) -> char {
        if self == Self::Crack { Self::Floor } else { self }.symbol().into()
    }
}

impl From<Tile> for Terrain {
    fn from(tile: Tile) -> Self {
        if tile == Tile::Floor { Self::Floor } else { Self::Wall }
    }
}

impl Symbol for Terrain {
    fn symbol(self) -> u8 {
        b"#o_.~,^%"[self as usize]
    }

    fn from_symbol(symbol: u8) -> Option<Self> {
        Self::iter().find(|terrain| terrain.symbol() == symbol)
    }
}
