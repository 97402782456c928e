//! Checks a dungeon's tunnels.

use super::CheckResult;
use crate::levels::{
    dungeon::{Dungeon, DungeonParams},
    grid::{Grid, Regions, Tile, Tiles},
};

pub(super) fn check_share(dungeon: &Dungeon, params: &DungeonParams) -> CheckResult {
    let is_cave = |room: usize| u8::from(dungeon.rooms[room].is_cave);
    let corridors =
        dungeon.corridors.iter().map(|it| (it.is_tunnel, is_cave(it.from) + is_cave(it.to)));
    let alleys = dungeon.blind_alleys.iter().map(|it| (it.is_tunnel, is_cave(it.room)));
    for passages in [corridors.collect::<Vec<_>>(), alleys.collect()] {
        let caves = |tunnels: bool| {
            passages
                .iter()
                .filter(move |&&(is_tunnel, _)| is_tunnel == tunnels)
                .map(|&(_, caves)| caves)
        };
        let (count, all) = (caves(true).count(), passages.len());
        promise!(
            count == (params.tunnels * all as f64).round() as usize,
            "{count} of {all} passages are tunnels"
        );
        promise!(
            caves(true).min().unwrap_or(u8::MAX) >= caves(false).max().unwrap_or(0),
            "a passage between caves is paved before others are"
        );
    }
    Ok(())
}

/// Returns the tiles without the floor that was dug round tunnels. It is an error if that floor
/// opened a new route.
pub(super) fn smoothed(
    tiles: &Tiles,
    dungeon: &Dungeon,
    boxes: &Grid<bool>,
) -> Result<Tiles, String> {
    let mut smooth = tiles.clone();
    if dungeon.passage_squares(true).next().is_none() {
        return Ok(smooth);
    }
    let mut may_be_rough = tiles.like(false);
    for square in dungeon.passage_squares(true) {
        may_be_rough.fill(square.grown(Dungeon::TUNNEL_REACH), true);
    }
    for room in dungeon.rooms.iter().filter(|room| !room.is_cave) {
        may_be_rough.fill(room.area.grown(1), false);
    }
    for square in dungeon.passage_squares(true).chain(dungeon.passage_squares(false)) {
        may_be_rough.fill(square, false);
    }
    for pos in tiles.floor().filter(|&pos| may_be_rough[pos] && !boxes[pos]) {
        smooth[pos] = Tile::Wall;
    }
    // Each loop in the floor encloses a piece of wall. Rock inside a cave is not counted.
    let pieces_of_wall = |tiles: &Tiles| {
        let mut tiles = tiles.clone();
        dungeon.rooms.iter().for_each(|room| tiles.fill(room.area, Tile::Floor));
        Regions::of(&tiles, Tile::Wall).count()
    };
    promise!(pieces_of_wall(tiles) == pieces_of_wall(&smooth), "a tunnel breaks through a wall");
    Ok(smooth)
}
