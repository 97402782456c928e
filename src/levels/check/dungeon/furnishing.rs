//! Checks a dungeon's terrain, roles and secrets.

use super::CheckResult;
use crate::levels::{
    Level,
    dungeon::{Dungeon, DungeonParams},
    furniture::Role,
    grid::{Regions, Tile},
    lock_puzzle::TilePuzzle,
    terrain::Terrain,
};

/// The level as it was before its rooms were furnished.
pub(super) fn bare(level: &Level, dungeon: &Dungeon) -> Level {
    let mut tiles = level.tiles.clone();
    for room in &dungeon.rooms {
        let is_stamped = room.map.is_some() && !room.is_cave;
        for pos in
            room.area.tiles().filter(|&pos| is_stamped || level.terrain_at(pos) != Terrain::Wall)
        {
            tiles[pos] = Tile::Floor;
        }
    }
    Level { tiles, ..level.clone() }
}

pub(super) fn check(level: &Level, dungeon: &Dungeon, params: &DungeonParams) -> CheckResult {
    check_roles(level, dungeon, params)?;
    if level.terrain.is_none() && dungeon.marks.is_empty() && dungeon.plan.is_none() {
        return Ok(());
    }
    let boxes = dungeon.boxes(&level.tiles);
    for pos in level.tiles.area().tiles() {
        let terrain = level.terrain_at(pos);
        promise!(terrain.tile() == level.tiles[pos], "the terrain and the tiles differ at {pos}");
        let is_crack = || dungeon.secrets.iter().any(|secret| secret.door.contains(pos));
        let may_be_here = match terrain {
            Terrain::Wall | Terrain::Floor => true,
            Terrain::Crack => is_crack(),
            _ => boxes[pos],
        };
        promise!(may_be_here, "there is terrain outside the rooms at {pos}");
    }
    check_secrets(level, dungeon)?;
    check_safe_way(level, dungeon)
}

fn check_roles(level: &Level, dungeon: &Dungeon, params: &DungeonParams) -> CheckResult {
    let count = |role| dungeon.count_of(role);
    let mined_rooms = params.mined_rooms.max(params.first_board.into());
    for (role, most) in params
        .special_rooms()
        .into_iter()
        .chain([(Role::Secret, params.secrets), (Role::Mined, mined_rooms)])
    {
        promise!(count(role) <= most as usize, "there are {} {role:?} rooms", count(role));
    }
    promise!(count(Role::Secret) == dungeon.secrets.len(), "a secret room has no crack");
    for room in &dungeon.rooms {
        let (at, is_start) = (room.area.top_left(), room.area.contains(level.start));
        let is_exit = room.area.contains(level.exit) && !is_start;
        promise!(
            (room.role == Role::Start, room.role == Role::Exit) == (is_start, is_exit),
            "the room at {at} has the wrong role"
        );
        let needs_map = room.role.is_special() && !matches!(room.role, Role::Secret | Role::Mined);
        promise!(room.map.is_some() || !needs_map, "the room at {at} has a role and no map");
    }
    Ok(())
}

/// Checks that each crack spans a doorway, and hides its own room and no other.
fn check_secrets(level: &Level, dungeon: &Dungeon) -> CheckResult {
    if dungeon.secrets.is_empty() {
        return Ok(());
    }
    let mut shut = bare(level, dungeon).tiles;
    dungeon.secrets.iter().for_each(|secret| shut.fill(secret.door, Tile::Wall));
    let regions = Regions::of(&shut, Tile::Floor);
    for room in &dungeon.rooms {
        let mut floor = room.area.tiles().filter_map(|pos| regions.at(pos));
        promise!(
            floor
                .all(|region| (Some(region) != regions.at(level.start))
                    == (room.role == Role::Secret)),
            "the room at {} is on the wrong side of a crack",
            room.area.top_left()
        );
    }
    for door in dungeon.secrets.iter().map(|secret| secret.door) {
        promise!(
            door.tiles().all(|pos| level.terrain_at(pos) == Terrain::Crack)
                && level.locks().iter().all(|lock| lock.door.clip(door).size() == 0),
            "the crack at {} is not a wall",
            door.top_left()
        );
    }
    Ok(())
}

/// Checks that each key and lever, and the exit, can be reached without spikes, cracks, barrels or
/// pots on the way, and that there is no way to get stuck.
pub(super) fn check_safe_way(level: &Level, dungeon: &Dungeon) -> CheckResult {
    let mut safe = level
        .terrain_grid()
        .map(|it| Tile::floor_if(matches!(it, Terrain::Floor | Terrain::Water | Terrain::Grass)));
    for (pos, _) in dungeon.marks.iter().filter(|(_, mark)| mark.is_obstacle()) {
        safe[*pos] = Tile::Wall;
    }
    let TilePuzzle { puzzle, tiles } = TilePuzzle::new(level, &safe);
    let reach = puzzle.reach();
    let openers = dungeon.keys_and_levers().into_iter().enumerate();
    let goals = openers.map(|(nth, tile)| (tile, reach.openers & 1 << nth != 0));
    for (goal, is_reached) in goals.chain([(level.exit, reach.has_exit())]) {
        promise!(
            level.terrain_at(goal) == Terrain::Floor && is_reached,
            "there is no safe walk to {goal}"
        );
    }
    match reach.trap() {
        Some((walk, _)) => {
            Err(format!("the hero can get stuck at {}", tiles[walk[walk.len() - 1]]))
        }
        None => Ok(()),
    }
}
