//! What a biome gives the generator to furnish rooms with: room maps, and dressing for caves.

pub(crate) mod gallery;
pub(crate) mod map;
pub(crate) mod site;

use std::sync::Arc;

use map::RoomMap;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::id::Id;

/// The biome of a level that is given none. Its sheet has the pictures that other sheets leave
/// blank.
pub(crate) const CLASSIC: &str = "classic";

/// All that generation knows of a biome.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Furniture {
    pub(crate) biome: Id,
    /// The room maps in the order of their ids, and none of weight 0.
    pub(crate) maps: Vec<Arc<RoomMap>>,
    pub(crate) caves: CaveDressing,
}

impl Furniture {
    pub(crate) fn arenas(&self) -> impl Iterator<Item = &Arc<RoomMap>> {
        self.maps.iter().filter(|map| map.role == Role::Arena)
    }
}

/// The default is the classic biome with no maps and no dressing.
impl Default for Furniture {
    fn default() -> Self {
        Self { biome: Id::new(CLASSIC), maps: Vec::new(), caves: CaveDressing::default() }
    }
}

/// The share of a cave's floor that each kind of terrain or prop takes, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CaveDressing {
    pub(crate) pits: f32,
    pub(crate) water: f32,
    pub(crate) grass: f32,
    pub(crate) pillars: f32,
    pub(crate) barrels: f32,
    pub(crate) pots: f32,
    pub(crate) lamps: f32,
}

/// What a room is for.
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
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// A room with no special purpose.
    #[default]
    Plain,
    /// The room that holds the start.
    Start,
    /// The room that holds the exit, and not the start.
    Exit,
    /// A room with guarded loot.
    Treasure,
    /// A room that sells wares for coins.
    Shop,
    /// A room that offers a relic for hearts.
    Altar,
    /// A room that shuts until its monsters are slain.
    Ambush,
    /// A room behind a cracked wall.
    Secret,
    /// A room whose floor is a board, so it has no map.
    Mined,
    /// A boss's floor, of which it is the only room.
    Arena,
    /// A small floor that holds a bargain or a dare, of which it is the only room.
    Event,
    /// A small floor on which the hero can heal, of which it is the only room.
    Rest,
}

impl Role {
    pub(crate) fn is_small_floor(self) -> bool {
        matches!(self, Self::Event | Self::Rest)
    }

    /// Whether a map with this role is a floor by itself.
    pub(crate) fn is_whole_floor(self) -> bool {
        self == Self::Arena || self.is_small_floor()
    }

    /// Whether a room with this role holds only what its map gives it.
    pub(crate) fn is_special(self) -> bool {
        !matches!(self, Self::Plain | Self::Start | Self::Exit)
    }
}
