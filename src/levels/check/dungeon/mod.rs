//! The promises of a dungeon.
//!
//! Nothing here calls the generator's passes, so that a fault in one cannot vouch for itself.

mod alleys;
mod boards;
mod bottlenecks;
mod corridors;
mod course;
mod furnishing;
mod locks;
mod plan;
mod rooms;
#[cfg(test)]
mod tests;
mod tunnels;

use super::CheckResult;
use crate::levels::{
    Level,
    dungeon::{Dungeon, DungeonParams},
    plan::Plan,
};

pub(super) fn check(
    level: &Level,
    dungeon: &Dungeon,
    params: &DungeonParams,
    plan: Option<&Plan>,
) -> CheckResult {
    promise!((level.width(), level.height()) == (params.width, params.height), "the size is wrong");
    let bare = level.terrain.as_ref().map(|_| furnishing::bare(level, dungeon));
    check_layout(bare.as_ref().unwrap_or(level), dungeon, params, plan)?;
    boards::check(level, dungeon, params, plan)?;
    furnishing::check(level, dungeon, params)
}

pub(super) fn check_planned(
    level: &Level,
    dungeon: &Dungeon,
    asked: &DungeonParams,
    plan: &Plan,
) -> CheckResult {
    let mut params = plan.applied_to(asked);
    // A plan that outgrows the map has a size of its own for each seed.
    if (params.width, params.height) != (asked.width, asked.height) {
        (params.width, params.height) =
            (level.width().max(asked.width), level.height().max(asked.height));
    }
    check(level, dungeon, &params, Some(plan))
}

pub(super) fn check_arena(level: &Level, dungeon: &Dungeon) -> CheckResult {
    promise!(level.is_arena() && level.boss().is_some(), "the arena has no boss");
    boards::check_each(level, dungeon)?;
    furnishing::check_safe_way(level, dungeon)
}

pub(super) fn check_small_floor(level: &Level, dungeon: &Dungeon) -> CheckResult {
    promise!(level.is_small_floor(), "the floor is no event and no rest");
    boards::check_each(level, dungeon)?;
    furnishing::check_safe_way(level, dungeon)
}

fn check_layout(
    level: &Level,
    dungeon: &Dungeon,
    params: &DungeonParams,
    plan: Option<&Plan>,
) -> CheckResult {
    rooms::check(level, dungeon, params, plan)?;
    let boxes = dungeon.boxes(&level.tiles);
    corridors::check(level, dungeon, params, &boxes)?;
    alleys::check(level, dungeon, params, &boxes)?;
    tunnels::check_share(dungeon, params)?;
    let smoothed = tunnels::smoothed(&level.tiles, dungeon, &boxes)?;
    corridors::check_floor(&smoothed, dungeon, &boxes)?;
    match plan {
        Some(plan) => plan::check(&smoothed, dungeon, plan, &boxes),
        None => {
            corridors::check_count(dungeon, params)?;
            locks::check(level, dungeon, params)
        }
    }
}
