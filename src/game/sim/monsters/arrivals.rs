//! Where a wave arrives on a board: across the covered squares from the hero, and spread out.

use bevy::prelude::*;

use crate::{
    game::{
        core::space::{self, TILE},
        sim::{boards::mined_rooms::MinedRoom, terrain::ground::Ground},
    },
    levels::{
        grid::{Area, Pos},
        minefield::rules::Face,
    },
};

/// The distance from the hero at which monsters best arrive, in tiles. It leaves time to plant a
/// flag, and they are still in view.
const BEST_TILES: f32 = 6.5;
/// Monsters keep this many tiles apart where they can, so that one mine seldom takes a whole wave.
const SPACING_TILES: f32 = 2.5;
/// After the first wave, one monster in this many comes from behind. So no one spot is safe.
const FLANKER_EVERY: usize = 3;

pub(super) fn places(
    board: &MinedRoom,
    ground: &Ground,
    hero: Vec2,
    count: usize,
    is_first: bool,
) -> Vec<Pos> {
    let covered = board.tiles_showing(Face::Hidden).map(|pos| space::centre(pos) - hero);
    let across = covered.sum::<Vec2>().normalize_or_zero();
    // The pack of the first board waits together beside it, where it hides nothing of the lesson.
    let (is_lesson, lesson) = (board.floor.is_first_board(), board.floor.area());
    let lesson = Area { height: lesson.height + 1, ..lesson };
    let spacing = if is_lesson { 0.0 } else { SPACING_TILES };
    let mut chosen: Vec<Pos> = Vec::new();
    for nth in 1..=count {
        let across =
            if !is_first && !is_lesson && nth % FLANKER_EVERY == 0 { -across } else { across };
        let cost = |pos: &Pos| {
            let (at, offset) = (space::centre(*pos), (space::centre(*pos) - hero) / TILE);
            let crowding: f32 = (chosen.iter())
                .map(|&other| (spacing - space::centre(other).distance(at) / TILE).max(0.0))
                .sum();
            let hides_a_lesson = is_lesson && lesson.contains(*pos);
            f32::from(hides_a_lesson) * BEST_TILES + (offset.length() - BEST_TILES).abs() + crowding
                - 3.0 * offset.normalize_or_zero().dot(across)
        };
        let free =
            board.room.tiles().filter(|pos| ground.safe.is_floor(*pos) && !chosen.contains(pos));
        let best = free.map(|pos| (cost(&pos), pos)).min_by(|(a, _), (b, _)| a.total_cmp(b));
        chosen.push(best.map_or(board.room.centre(), |(_, pos)| pos));
    }
    chosen
}
