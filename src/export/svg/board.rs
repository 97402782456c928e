//! A minesweeper board: as a puzzle with its opening shown, or with its answer.

use svg::node::element::Group;

use super::drawing::{SvgDrawing, grid_lines, label, line, symbol};
use crate::{
    export::shown_level::ShownLevel,
    levels::{
        grid::Pos,
        minefield::{MinedFloor, rules::Face},
    },
};

pub(super) fn draw(shown_level: &ShownLevel) -> SvgDrawing {
    let floor = shown_level.level.minefield().expect("the scene has one").floor();
    let (area, mines) = (floor.area(), floor.board.mine_count());
    let count = if mines == 1 { "1 mine".to_owned() } else { format!("{mines} mines") };
    let note = if shown_level.shows_secrets {
        "the answer"
    } else {
        "name a safe square, and the keeper tells its number"
    };
    let mut drawing = SvgDrawing::new(area.grown(1), format!("{count}: {note}"));
    draw_squares(&mut drawing, &floor, shown_level.shows_secrets);
    drawing.add(line(grid_lines(area, |_, _| true), 0.5).set("id", "grid"));
    drawing.add(
        line(grid_lines(area, |a, b| area.contains(a) != area.contains(b)), 1.8)
            .set("stroke-linecap", "square"),
    );
    let heading = |words: String, square| label(words, square, 8).set("font-weight", "normal");
    for x in 0..area.width {
        drawing.add(heading(column_name(x), floor.origin.by(x, -1)));
    }
    for y in 0..area.height {
        drawing.add(heading((y + 1).to_string(), floor.origin.by(-1, y)));
    }
    drawing
}

/// Draws a board's squares. A covered square is a raised slab. With `with_answer`, its mine or
/// number is written on it, smaller than the numbers of the open squares.
pub(super) fn draw_squares(drawing: &mut SvgDrawing, floor: &MinedFloor, with_answer: bool) {
    let game = floor.opened();
    for square in floor.size().squares() {
        let (tile, number) = (floor.tile(square), floor.board.number(square));
        if game.face(square) != Face::Hidden {
            if number > 0 {
                drawing.add(label(number, tile, 14).set("class", "opening"));
            }
            continue;
        }
        drawing.mark("slab", tile, "covered square");
        if with_answer && floor.board.is_mine(square) {
            drawing.add(symbol("mine", tile));
            drawing.explain("mine", || Group::new().add(symbol("mine", Pos::default())));
        } else if with_answer {
            drawing
                .add(label(number, tile, 10).set("font-weight", "normal").set("class", "answer"));
        }
    }
}

/// A column's name, as in a spreadsheet: A to Z, and then AA.
fn column_name(column: i32) -> String {
    let letter = |nth: i32| char::from(b'A' + nth as u8);
    (column >= 26)
        .then(|| letter(column / 26 - 1))
        .into_iter()
        .chain([letter(column % 26)])
        .collect()
}
