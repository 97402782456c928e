//! Redraws a dungeon as if it had never had a secret room, for the copies that players see.

use std::collections::HashSet;

use crate::levels::{
    Layout, Level,
    dungeon::{Dungeon, Secret},
    furniture::Role,
    grid::{Area, Grid, Pos, Regions, Tile},
    terrain::Terrain,
};

/// The level with solid rock in place of each crack, all that lies behind it, and any dead end that
/// leads only to it. `None` if it has no secret.
pub(super) fn without_secrets(level: &Level) -> Option<Level> {
    let mut dungeon = level.dungeon().filter(|dungeon| !dungeon.secrets.is_empty())?.clone();
    let mut terrain = level.terrain_grid();
    let secrets = std::mem::take(&mut dungeon.secrets);
    fill_corridors(&mut dungeon, &secrets, &mut terrain);
    for secret in &secrets {
        terrain.fill(secret.door, Terrain::Wall);
        fill_lane(secret, level, &mut terrain);
    }
    for room in dungeon
        .rooms
        .extract_if(.., |room| room.role == Role::Secret && !room.area.contains(level.start))
    {
        terrain.fill(room.area, Terrain::Wall);
    }
    let regions = Regions::of(&terrain.map(|it| Tile::floor_if(it != Terrain::Wall)), Tile::Floor);
    let is_cut_off = |pos: &Pos| regions.at(*pos) != regions.at(level.start);
    terrain.area().tiles().filter(is_cut_off).for_each(|pos| terrain[pos] = Terrain::Wall);
    let tiles = terrain.map(Terrain::tile);
    // A level that was drawn can have any of these behind a crack.
    dungeon.locks.retain(|lock| tiles.is_floor(lock.door.top_left()));
    dungeon.gates.retain(|gate| tiles.is_floor(gate.tiles.top_left()));
    dungeon.ledges.retain(|ledge| tiles.is_floor(ledge.tiles.top_left()));
    dungeon.rooms.retain(|room| room.area.tiles().any(|pos| tiles.is_floor(pos)));
    Some(Level { tiles, terrain: Some(terrain), layout: Layout::Dungeon(dungeon), ..level.clone() })
}

/// Fills each secret room's corridor from that room as far as its first junction. The cells are
/// taken out of the dungeon as well, because they decide whether the walls round them are brick or
/// rock.
fn fill_corridors(dungeon: &mut Dungeon, secrets: &[Secret], terrain: &mut Grid<Terrain>) {
    let mut filled = Vec::new();
    for (secret, own) in secrets.iter().filter_map(|it| Some((it, it.corridor?))) {
        let others = dungeon.corridors.iter().enumerate().filter(|&(index, _)| index != own);
        let junctions: HashSet<_> =
            others.flat_map(|(_, other)| &other.cells).map(|cell| cell.pos).collect();
        let corridor = &mut dungeon.corridors[own];
        if corridor.from == secret.room {
            corridor.cells.reverse();
        }
        let reach = if corridor.is_tunnel { Dungeon::TUNNEL_REACH } else { 0 };
        while let Some(cell) = corridor.cells.pop_if(|cell| !junctions.contains(&cell.pos)) {
            filled.push((Area::square(cell.pos, dungeon.corridor_width), reach));
        }
    }
    let mut is_kept = terrain.like(false);
    let whole = terrain.area();
    for square in dungeon.passage_squares(true) {
        is_kept.fill(square.grown(Dungeon::TUNNEL_REACH), true);
    }
    filled.iter().for_each(|&(square, _)| is_kept.fill(square, false));
    let passages = dungeon.passage_squares(true).chain(dungeon.passage_squares(false));
    passages
        .chain(dungeon.rooms.iter().map(|room| room.area))
        .for_each(|it| is_kept.fill(it, true));
    let dug = filled.iter().flat_map(|&(square, reach)| square.grown(reach).clip(whole).tiles());
    dug.filter(|&pos| !is_kept[pos]).for_each(|pos| terrain[pos] = Terrain::Wall);
}

/// A cave has a straight lane to each of its doorways. This fills the one that would end at a
/// crack.
fn fill_lane(secret: &Secret, level: &Level, terrain: &mut Grid<Terrain>) {
    let keys = level.keys_and_levers().into_iter();
    let needed: Vec<_> = keys.chain([level.start, level.exit]).collect();
    let (mut row, flank) = (secret.door, secret.front.clockwise());
    loop {
        let corner = row.top_left().step(secret.front);
        row = Area { x: corner.x, y: corner.y, ..row };
        let is_open = |pos: Pos| terrain.get(pos).is_some_and(|it| it != Terrain::Wall);
        let mut beside = row.tiles().flat_map(|pos| [pos.step(flank), pos.step(flank.opposite())]);
        let is_lane = row.tiles().all(|pos| is_open(pos) && !needed.contains(&pos))
            && beside.all(|pos| row.contains(pos) || !is_open(pos));
        if !is_lane {
            return;
        }
        terrain.fill(row, Terrain::Wall);
    }
}
