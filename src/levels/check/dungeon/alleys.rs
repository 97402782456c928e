//! Checks a dungeon's blind alleys.

use super::{CheckResult, corridors::check_passage};
use crate::levels::{
    Level,
    dungeon::{BlindAlley, Dungeon, DungeonParams},
    grid::Grid,
};

pub(super) fn check(
    level: &Level,
    dungeon: &Dungeon,
    params: &DungeonParams,
    boxes: &Grid<bool>,
) -> CheckResult {
    let count = dungeon.blind_alleys.len();
    promise!(count <= params.share_of_rooms(params.blind_alleys), "there are {count} blind alleys");
    let mut is_taken = level.tiles.like(false);
    for square in dungeon.corridors.iter().flat_map(|corridor| dungeon.squares(&corridor.cells)) {
        is_taken.fill(square, true);
    }
    for BlindAlley { room, course, cells, .. } in &dungeon.blind_alleys {
        check_passage(level, dungeon, course, cells, &[*room], boxes)?;
        promise!(
            !dungeon
                .squares(cells)
                .flat_map(|square| square.grown(1).tiles())
                .any(|pos| is_taken[pos]),
            "the blind alley from {} meets another passage",
            course.start
        );
        dungeon.squares(cells).for_each(|square| is_taken.fill(square, true));
    }
    Ok(())
}
