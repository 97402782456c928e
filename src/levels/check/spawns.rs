//! Checks the places of a level's monsters, loot and props.

use super::CheckResult;
use crate::levels::{
    Level,
    stock::item::{Item, Placed},
    terrain::{Terrain, Traits},
};

/// Checks that each spawn has a free and suitable tile of its own. The floor is known to be
/// connected, so whatever stands on it can be reached.
pub(crate) fn check_spawns(level: &Level, spawns: &[Placed]) -> CheckResult {
    let mut is_free = level.tiles.like(level.dungeon().is_none());
    for room in level.dungeon().iter().flat_map(|dungeon| &dungeon.rooms) {
        is_free.fill(room.area, true);
    }
    let keys = level.keys_and_levers().into_iter();
    keys.chain([level.start, level.exit]).for_each(|pos| is_free[pos] = false);
    for (pos, item) in spawns {
        let (terrain, id) = (level.terrain_at(*pos), item.id());
        promise!(!terrain.has(Traits::STOPS_WALKING), "a {id} is in a wall or a pit at {pos}");
        promise!(
            terrain != Terrain::Spikes || matches!(item, Item::Loot(_)),
            "a {id} is on spikes at {pos}"
        );
        promise!(
            std::mem::take(&mut is_free[*pos]),
            "a {id} is in a doorway or on something else at {pos}"
        );
    }
    Ok(())
}
