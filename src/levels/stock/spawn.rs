//! What stands in a level, as the library and the JSON list it.

use std::{
    fmt,
    panic::RefUnwindSafe,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    boon::Boon,
    item::{Breed, Item, Loot, Placed, Price, Ware},
};
use crate::levels::{Level, grid::Pos, id::Id};

/// Something that the game puts on a tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spawn {
    /// What sort of thing it is.
    pub kind: SpawnKind,
    /// Which thing of that kind it is, such as `rat`, `coin` or `barrel`.
    pub id: String,
    /// Its tile.
    pub at: Pos,
    /// Its price, if it is a ware.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<Price>,
    /// The id of a monster's elite trait.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elite: Option<String>,
}

/// The sorts of [`Spawn`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SpawnKind {
    /// A monster. Its id is that of the monster's file.
    Monster,
    /// A `coin`, `potion`, `chest` or `hint`.
    Loot,
    /// A `barrel`, `pot`, `lamp`, `campfire` or a shop's `keeper`.
    Prop,
    /// A `potion`, a relic or a boon such as `heal 4`, at a price.
    Ware,
}

impl Spawn {
    pub(crate) fn of((at, item): &Placed) -> Self {
        let elite = item.breed().and_then(|breed| breed.elite.as_ref()).map(Id::to_string);
        let id = match item {
            Item::Ware(Ware { boon: Some(boon), .. }) => boon.to_string(),
            _ => item.id().to_owned(),
        };
        Self { kind: item.kind(), id, at: *at, price: item.price(), elite }
    }

    /// Converts the spawn to an item on a tile. Returns `None` for loot or a prop with an unknown
    /// id, and for a ware without a price.
    pub(crate) fn placed(&self) -> Option<Placed> {
        let id = Id::new(&self.id);
        let item = match self.kind {
            SpawnKind::Monster => {
                Item::Monster(Breed { id, elite: self.elite.as_ref().map(Id::new) })
            }
            SpawnKind::Loot => Item::Loot(id.parse().ok()?),
            SpawnKind::Prop => Item::Prop(id.parse().ok()?),
            SpawnKind::Ware => {
                let boon = Boon::parse(&id);
                let relic = (boon.is_none() && id.parse() != Ok(Loot::Potion)).then_some(id);
                Item::Ware(Ware { relic, price: self.price?, boon })
            }
        };
        Some((self.at, item))
    }
}

type Plan = dyn Fn(&Level) -> Option<Vec<Placed>> + Send + Sync + RefUnwindSafe;

/// A level's spawns. Placing them can cost more than the level did, so it waits until they are
/// asked for.
#[derive(Clone, Default)]
pub(crate) struct Population(Option<Arc<(Box<Plan>, OnceLock<Option<Vec<Placed>>>)>>);

impl Population {
    pub(crate) fn planned(
        plan: impl Fn(&Level) -> Option<Vec<Placed>> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self(Some(Arc::new((Box::new(plan), OnceLock::new()))))
    }

    pub(crate) fn listed(spawns: Option<Vec<Placed>>) -> Self {
        Self(Some(Arc::new((Box::new(|_| None), OnceLock::from(spawns)))))
    }
}

impl fmt::Debug for Population {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Population").finish_non_exhaustive()
    }
}

impl Level {
    /// The level's spawns. Returns `None` if they are not known, as in a maze that is too large to
    /// play.
    pub(crate) fn placed(&self) -> Option<&[Placed]> {
        let (plan, list) = &**self.population.0.as_ref()?;
        list.get_or_init(|| plan(self)).as_deref()
    }
}
