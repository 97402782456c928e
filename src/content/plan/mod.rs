//! A file in `plans/`: the rooms of a dungeon, and the links between them. `docs/plans.md` explains it.

mod choosing;
pub(super) mod links;
mod refusals;
mod rooms;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, sync::Arc};

use super::{biome::Habitat, reader::Reader, room::RoomFile};
use crate::{
    config::{ConfigError, plan_choice::PlanChoice},
    levels::{id::Id, plan::Plan},
};

#[derive(Clone)]
pub(crate) struct PlanFile {
    pub(crate) plan: Arc<Plan>,
    pub(crate) habitat: Habitat,
}

/// Where a plan's parts are written, for messages.
struct Places {
    /// The key `links`.
    plan: String,
    links: Vec<String>,
    /// A room's entry under `[rooms]`, or else the first link that names it.
    rooms: Vec<String>,
}

impl PlanFile {
    /// Reads a plan's file. Returns `None` if it has a mistake, which has been noted.
    pub(super) fn read(id: Id, keys: &mut Reader, maps: &BTreeMap<Id, RoomFile>) -> Option<Self> {
        let (habitat, mistakes) = (keys.habitat(), keys.mistakes());
        if PlanChoice::RESERVED.contains(&&*id) {
            let help = format!(
                "rename the file, because dungeon.plan = \"{id}\" has a meaning of its own"
            );
            keys.refuse("links", format!("a plan cannot be called `{id}`"), help);
        }
        let (mut named, mut links, mut places) = links::read(keys);
        rooms::read(keys, &mut named, &mut places, maps);
        if keys.mistakes() > mistakes {
            return None;
        }
        let checked = || -> Result<Plan, ConfigError> {
            rooms::complete(&mut named, &mut links, &places, maps)?;
            let plan = Plan::new(id, habitat.weight, named, links);
            refusals::check(&plan, &places).map(|()| plan)
        };
        let plan = checked().map_err(|mistakes| keys.note(mistakes)).ok()?;
        Some(Self { plan: Arc::new(plan), habitat })
    }
}
