//! A maze with thin walls: a square of the drawing is a cell.

use svg::node::element::Group;

use super::{
    drawing::{SvgDrawing, TILE, bounding_area, grid_lines, line, turned_symbol},
    things,
};
use crate::{
    export::shown_level::ShownLevel,
    levels::{
        grid::{
            Pos,
            Side::{self, East, North, South, West},
        },
        maze::{Cell, Maze},
    },
};

pub(super) fn draw(shown_level: &ShownLevel, maze: &Maze) -> SvgDrawing {
    let level = shown_level.level;
    let plain = maze.plain_tiles(&level.tiles);
    let cell_of = |tile: Pos| {
        let Cell { x, y } = maze.cell_at(tile);
        Pos::new(x, y)
    };
    let is_cell = |Pos { x, y }| plain.is_floor(Cell { x, y }.tile());
    let cells = bounding_area(level.tiles.floor().map(cell_of));
    // A start or goal at the maze's edge gets a gap in its wall. Any other gets a symbol.
    let way_out = |tile: Pos, sides: [Side; 4]| {
        let (cell, reach) = (cell_of(tile), cells.sides()[1]);
        (
            cell,
            sides
                .into_iter()
                .find(|&side| !(1..=reach).any(|steps| is_cell(cell.steps(side, steps)))),
        )
    };
    let ends = [
        way_out(level.start, [North, West, East, South]),
        way_out(level.exit, [South, East, West, North]),
    ];
    let is_gap = |a: Pos, b: Pos| {
        ends.iter().any(|&(cell, side)| {
            side.is_some_and(|side| [(a, b), (b, a)].contains(&(cell, cell.step(side))))
        })
    };
    let is_wall = |a: Pos, b: Pos| {
        (is_cell(a) || is_cell(b))
            && !plain.is_floor(Pos::new(a.x + b.x + 1, a.y + b.y + 1))
            && !is_gap(a, b)
    };

    let mut drawing =
        SvgDrawing::new(cells.grown(1), format!("{} × {} cells", cells.width, cells.height));
    drawing.add(
        line(grid_lines(cells, is_wall), 2.2).set("id", "walls").set("stroke-linecap", "square"),
    );
    let mut route: Vec<_> = shown_level.route.iter().copied().map(cell_of).collect();
    route.dedup();
    drawing.trace_route(route.into_iter());
    for ((cell, side), name) in ends.into_iter().zip(["start", "goal"]) {
        let Some(side) = side else {
            drawing.mark(name, cell, name);
            continue;
        };
        let (outside, heading) =
            (cell.step(side), if name == "start" { side.opposite() } else { side });
        drawing.add(turned_symbol("arrow", outside, heading));
    }
    if maze.passage_width == 1 {
        things::draw(&mut drawing, shown_level, cell_of);
    } else {
        draw_things_on_their_tiles(&mut drawing, shown_level, maze);
    }
    drawing
}

/// Draws the spawns at the size of a tile, because a wide cell may hold several. A wall's line runs
/// along the middle of its tiles.
fn draw_things_on_their_tiles(drawing: &mut SvgDrawing, shown_level: &ShownLevel, maze: &Maze) {
    let lines = std::mem::replace(&mut drawing.body, Group::new());
    things::draw(drawing, shown_level, |tile| tile);
    let things = std::mem::replace(&mut drawing.body, lines);
    let (scale, shift) = (1.0 / f64::from(maze.pitch()), -TILE / 2);
    drawing.add(things.set("transform", format!("scale({scale:.7}) translate({shift} {shift})")));
}
