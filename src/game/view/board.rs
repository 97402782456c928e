//! Paints a minefield's board, with its hint.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Paint},
    flood::FLOODED,
};
use crate::{
    art::Picture,
    game::{core::schedule::FrameSystems, sim::board::Board},
};

pub(super) fn plugin(app: &mut App) {
    let paint = paint_board.run_if(resource_exists_and_changed::<Board>);
    app.add_systems(Update, paint.in_set(FrameSystems::Draw));
}

/// Washes, as sRGB and alpha.
const PROVES: [u8; 4] = [255, 215, 89, 85];
const SUPPORTS: [u8; 4] = [88, 166, 236, 45];

fn paint_board(board: Res<Board>, mut canvas: ResMut<Canvas>) {
    let size = board.game.size();
    for square in size.squares() {
        let [ground, mark] = Picture::square(board.game.face(square));
        let mut paint = Paint { ground, mark, ..Paint::NONE };
        match &board.hint {
            Some(hint) if hint.square == square => {
                paint.mark = if hint.is_mine { Picture::WARNING } else { Picture::TICK };
                paint.wash = FLOODED;
            }
            Some(hint) if hint.numbers.contains(&square) => paint.wash = PROVES,
            Some(hint) if hint.support.binary_search(&square).is_ok() => paint.wash = SUPPORTS,
            _ => {}
        }
        canvas.paint(size.tile(square), |old| *old = paint);
    }
}
