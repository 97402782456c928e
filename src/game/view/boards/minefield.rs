//! Paints a minefield's board, with its hint, and keeps its numbers clear of the hero.

use bevy::prelude::*;

use super::digit_tags::MarkPlace;
use crate::{
    art::Picture,
    game::{
        core::{schedule::FrameSystems, space},
        sim::{boards::minefield::MinefieldBoard, hero::Hero, physics::Body},
        view::{
            frame::BetweenTicks,
            hero::hint_flood::FLOODED,
            overlay::Overlay,
            terrain::canvas::{Canvas, Paint},
        },
    },
    levels::{
        grid::{Area, Pos},
        minefield::{Square, rules::Face},
    },
};

pub(super) fn plugin(app: &mut App) {
    let paint = paint_board.run_if(resource_exists_and_changed::<MinefieldBoard>);
    app.add_systems(Update, (paint, move_marks_aside).chain().in_set(FrameSystems::Draw));
}

/// The wash on the numbers that a hint speaks of, as sRGB and alpha.
const PROVES: [u8; 4] = [255, 215, 89, 85];
/// The wash on the numbers that prove the mines which a hint takes as known, as sRGB and alpha.
const SUPPORTS: [u8; 4] = [88, 166, 236, 45];

pub(crate) fn paint_of(board: &MinefieldBoard, square: Square) -> Paint {
    let face = board.game.face(square);
    let [ground, mark] = Picture::square(face);
    let paint = Paint { ground, mark, ..Paint::NONE };
    match &board.hint {
        Some(hint) if hint.square == square => {
            let verdict = if hint.is_mine { Picture::WARNING } else { Picture::TICK };
            Paint {
                mark: if face == Face::WrongFlag { mark } else { verdict },
                wash: FLOODED,
                ..paint
            }
        }
        Some(hint) if hint.numbers.contains(&square) => Paint { wash: PROVES, ..paint },
        Some(hint) if hint.support.binary_search(&square).is_ok() => {
            Paint { wash: SUPPORTS, ..paint }
        }
        _ => paint,
    }
}

fn paint_board(board: Res<MinefieldBoard>, mut canvas: ResMut<Canvas>) {
    let size = board.game.size();
    for square in size.squares() {
        canvas.paint(size.tile(square), |old| *old = paint_of(&board, square));
    }
}

/// Takes the marks that must make room for the hero off the canvas, and draws them where they go.
fn move_marks_aside(
    board: If<Res<MinefieldBoard>>,
    between: BetweenTicks,
    hero: Single<&Body, With<Hero>>,
    mut canvas: ResMut<Canvas>,
    mut overlay: Overlay,
    mut moved: Local<Vec<Pos>>,
) {
    let hero = between.place_of(&hero);
    let mark_at = |tile| {
        let square = board.game.size().square_at(tile)?;
        Some(paint_of(&board, square).mark).filter(|&mark| mark != Picture::NOTHING)
    };
    let moved_before = std::mem::take(&mut *moved);
    for tile in Area::around(space::tile_at(hero), 2).tiles() {
        let place = MarkPlace::of(tile, hero, |tile| mark_at(tile).is_some());
        if place != MarkPlace::OnSquare
            && let Some(mark) = mark_at(tile)
        {
            place.draw(tile, mark, &mut overlay);
            canvas.paint(tile, |paint| paint.mark = Picture::NOTHING);
            moved.push(tile);
        }
    }
    for tile in moved_before.into_iter().filter(|tile| !moved.contains(tile)) {
        if let Some(mark) = mark_at(tile) {
            canvas.paint(tile, |paint| paint.mark = mark);
        }
    }
}
