//! The promises of a dungeon.
//!
//! Nothing here calls the generator's passes, so that a fault in one cannot vouch for itself.

mod alleys;
mod bottlenecks;
mod corridors;
mod course;
mod furnishing;
mod locks;
mod rooms;
#[cfg(test)]
mod tests;
mod tunnels;

use super::CheckResult;
use crate::levels::{
    Level,
    dungeon::{Dungeon, DungeonParams},
    furniture::Role,
    terrain::Terrain,
};

pub(super) fn check(level: &Level, dungeon: &Dungeon, params: &DungeonParams) -> CheckResult {
    promise!((level.width(), level.height()) == (params.width, params.height), "the size is wrong");
    let bare = level.terrain.as_ref().map(|_| furnishing::bare(level, dungeon));
    check_layout(bare.as_ref().unwrap_or(level), dungeon, params)?;
    check_boards(level, dungeon)?;
    furnishing::check(level, dungeon, params)
}

pub(super) fn check_arena(level: &Level, dungeon: &Dungeon) -> CheckResult {
    promise!(level.is_arena() && level.boss().is_some(), "the arena has no boss");
    check_boards(level, dungeon)?;
    furnishing::check_safe_way(level, dungeon)
}

fn check_boards(level: &Level, dungeon: &Dungeon) -> CheckResult {
    for room in &dungeon.rooms {
        let at = room.area.top_left();
        promise!(
            room.role == Role::Arena || room.board.is_some() == (room.role == Role::Mined),
            "the room at {at} has the wrong role for its floor"
        );
        let Some(floor) = &room.board else { continue };
        promise!(
            floor
                .area()
                .tiles()
                .all(|pos| room.area.contains(pos) && level.terrain_at(pos) == Terrain::Floor),
            "the board in the room at {at} is not on its floor"
        );
        super::check_board(&floor.board, floor.first_dig, true)?;
    }
    Ok(())
}

fn check_layout(level: &Level, dungeon: &Dungeon, params: &DungeonParams) -> CheckResult {
    rooms::check(level, dungeon, params)?;
    let boxes = dungeon.boxes(&level.tiles);
    corridors::check(level, dungeon, params, &boxes)?;
    alleys::check(level, dungeon, params, &boxes)?;
    tunnels::check_share(dungeon, params)?;
    corridors::check_floor(&tunnels::smoothed(&level.tiles, dungeon, &boxes)?, dungeon, &boxes)?;
    locks::check(level, dungeon, params)
}
