//! Works out the rooms and the secrets of a level from its tiles.

use std::collections::BTreeMap;

use crate::levels::{
    dungeon::{Room, Secret},
    furniture::Role,
    grid::{Area, Distances, Grid, Pos, Regions, Side, Tile, Tiles},
    terrain::Terrain,
};

/// The box round each open space that is at least three tiles across. A level that has none is one
/// room. `barriers` are the tiles of its doors, gates and ledges.
pub(super) fn find_rooms(
    terrain: &Grid<Terrain>,
    barriers: &[Pos],
    [start, exit]: [Pos; 2],
) -> Vec<Room> {
    let mut inside =
        terrain.map(|it| Tile::floor_if(!matches!(it, Terrain::Wall | Terrain::Crack)));
    barriers.iter().for_each(|&pos| inside[pos] = Tile::Wall);
    let mut open = inside.like(Tile::Wall);
    let blocks = inside.floor().map(|pos| Area::around(pos, 1));
    blocks
        .filter(|&block| inside.is_all_floor(block))
        .for_each(|block| open.fill(block, Tile::Floor));
    let (regions, mut boxes) = (Regions::of(&open, Tile::Floor), BTreeMap::new());
    for pos in open.floor() {
        let tile = Area::square(pos, 1);
        boxes
            .entry(regions.at(pos))
            .and_modify(|it: &mut Area| *it = it.union(tile))
            .or_insert(tile);
    }
    if boxes.is_empty() {
        boxes.insert(None, terrain.area().grown(-1));
    }
    let room = |area: Area| {
        let ends = [(start, Role::Start), (exit, Role::Exit)];
        let role = ends.into_iter().find(|&(end, _)| area.contains(end)).map(|(_, role)| role);
        Room { role: role.unwrap_or_default(), ..Room::bare(area, area) }
    };
    boxes.into_values().map(room).collect()
}

/// The secrets of cracked walls that lie in no known corridor. Each is found from the side that is
/// nearer to the start, and hides the room nearest to its other side. There must be a room.
pub(crate) fn secrets_behind(
    cracks: &[Area],
    tiles: &Tiles,
    start: Pos,
    rooms: &[Room],
) -> Vec<Secret> {
    if cracks.is_empty() {
        return Vec::new();
    }
    let steps = Distances::measure(tiles, start);
    let secret = |&door: &Area| {
        let beside = |side: Side| door.top_left().step(side);
        let sides = Side::ALL.into_iter().filter(|&side| !door.contains(beside(side)));
        let front = sides.min_by_key(|&side| steps.at(beside(side)).unwrap_or(u32::MAX));
        let front = front.expect("a line has sides");
        let behind = Area::square(beside(front.opposite()), 1);
        let nearest = (0..rooms.len()).min_by_key(|&it| {
            (
                rooms[it].role != Role::Secret,
                rooms[it].area.contains(beside(front)),
                rooms[it].area.gap(behind),
            )
        });
        Secret { room: nearest.expect("there is a room"), corridor: None, door, front }
    };
    cracks.iter().map(secret).collect()
}
