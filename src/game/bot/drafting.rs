//! How much the bot wants a relic. It builds toward a family.

use crate::{content::Content, game::sim::hero::inventory::Inventory, levels::id::Id};

/// What each held relic of the same family adds to a relic's worth, and how many of them count.
const WORTH_OF_KIN: i32 = 2;
const MOST_KIN: usize = 3;

/// A second of one relic is worth this much less than the first.
const COPY_PENALTY: i32 = 2;

pub(super) fn worth_of(id: &Id, inventory: &Inventory, content: &Content) -> i32 {
    let (relic, copies) = (&content.relics[id], inventory.count(id) as i32);
    let family = relic.family.as_ref().filter(|_| copies == 0);
    let kin = family.map_or(0, |family| inventory.of_family(family, content).len());
    relic.worth + WORTH_OF_KIN * kin.min(MOST_KIN) as i32 - COPY_PENALTY * copies
}
