//! What room maps ask for, and what play puts on a tile.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{boon::Boon, spawn::SpawnKind};
use crate::levels::{
    grid::{Pos, Side},
    id::Id,
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Loot {
    Coin,
    Potion,
    Chest,
    Hint,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prop {
    Barrel,
    Pot,
    Lamp,
    Campfire,
    /// The keeper of a shop.
    Keeper,
}

impl Prop {
    /// Whether it stands in the way until it is broken.
    pub(crate) fn is_obstacle(self) -> bool {
        matches!(self, Self::Barrel | Self::Pot)
    }
}

/// An offer that the hero takes only on the player's command, and not by walking over it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ware {
    /// The relic on offer. `None` means that the ware is a boon or, without one, a potion.
    pub(crate) relic: Option<Id>,
    pub(crate) price: Price,
    pub(crate) boon: Option<Boon>,
}

impl Ware {
    /// A relic or, without one, a potion.
    pub(crate) fn new(relic: Option<Id>, price: Price) -> Self {
        Self { relic, price, boon: None }
    }

    /// Whether all that it does is give hearts back.
    pub(crate) fn only_heals(&self) -> bool {
        self.relic.is_none() && matches!(self.boon, None | Some(Boon::Heal(_)))
    }
}

/// What a ware costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Price {
    /// The price in a shop. A ware that costs 0 is free.
    Coins(u32),
    /// The price at an altar.
    Hearts(u32),
}

/// A place that a room map or a cave's dressing keeps for something. `None` leaves it to chance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    Monster(Option<Id>),
    Loot(Option<Loot>),
    Prop(Prop),
    PotionForSale,
    RelicForSale,
    /// A relic that costs nothing.
    Relic,
    /// A relic for hearts.
    Altar,
    /// A ware at the map's own price. Without a boon it is a relic.
    Bargain(Option<Boon>, Price),
    /// The way out of an event or a rest.
    Stairs,
    /// An arena's boss, which stands on the exit.
    Boss(Id),
    /// Where the hero enters an arena.
    Entrance,
    /// One square of an arena's board.
    Board,
    /// One tile of a part that only a level file can hold.
    Part(Part),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part {
    /// A key and its door have the same index into the lock colours.
    Key(usize),
    Door(usize),
    Lever(Id),
    Gate(Id),
    /// A ledge, with its lower side.
    Ledge(Side),
}

impl Mark {
    /// Whether this is a prop that can be repeated or left out without changing what a room is for.
    pub(crate) fn is_clutter(&self) -> bool {
        matches!(self, Self::Prop(prop) if *prop != Prop::Keeper)
    }

    pub(crate) fn is_obstacle(&self) -> bool {
        matches!(self, Self::Prop(prop) if prop.is_obstacle())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Item {
    Monster(Breed),
    Loot(Loot),
    Prop(Prop),
    Ware(Ware),
}

impl Item {
    pub(crate) fn kind(&self) -> SpawnKind {
        match self {
            Self::Monster(_) => SpawnKind::Monster,
            Self::Loot(_) => SpawnKind::Loot,
            Self::Prop(_) => SpawnKind::Prop,
            Self::Ware(_) => SpawnKind::Ware,
        }
    }

    pub(crate) fn id(&self) -> &str {
        match self {
            Self::Monster(Breed { id, .. }) | Self::Ware(Ware { relic: Some(id), .. }) => id,
            Self::Ware(Ware { boon: Some(boon), .. }) => boon.name(),
            Self::Ware(_) => Loot::Potion.into(),
            Self::Loot(loot) => loot.into(),
            Self::Prop(prop) => prop.into(),
        }
    }

    pub(crate) fn is_clutter(&self) -> bool {
        matches!(self, Self::Prop(prop) if Mark::Prop(*prop).is_clutter())
    }

    pub(crate) fn relic(&self) -> Option<&Id> {
        if let Self::Ware(ware) = self { ware.relic.as_ref() } else { None }
    }

    pub(crate) fn breed(&self) -> Option<&Breed> {
        if let Self::Monster(breed) = self { Some(breed) } else { None }
    }

    pub(crate) fn price(&self) -> Option<Price> {
        if let Self::Ware(ware) = self { Some(ware.price) } else { None }
    }
}

/// A kind of monster, with its elite trait if it has one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Breed {
    pub(crate) id: Id,
    pub(crate) elite: Option<Id>,
}

impl From<Id> for Breed {
    fn from(id: Id) -> Self {
        Self { id, elite: None }
    }
}

/// A breed is stored as `rat` or `rat+warded`. No id holds a `+`.
impl From<String> for Breed {
    fn from(stored: String) -> Self {
        let mut ids = stored.split('+').map(Id::new);
        Self { id: ids.next().unwrap_or_default(), elite: ids.next() }
    }
}

impl From<Breed> for String {
    fn from(Breed { id, elite }: Breed) -> Self {
        elite.map_or(id.to_string(), |elite| format!("{id}+{elite}"))
    }
}

/// Something that play puts on a tile.
pub(crate) type Placed = (Pos, Item);
