//! Checks a maze's cells, loops and clearings.

use super::CheckResult;
use crate::levels::{
    Level,
    grid::{Area, Pos, Regions, Side, Tile, Tiles},
    maze::{Maze, MazeParams},
};

pub(super) fn check(level: &Level, maze: &Maze, params: &MazeParams) -> CheckResult {
    promise!(
        maze.passage_width == params.passage_width,
        "the passages are {} wide",
        maze.passage_width
    );
    promise!([level.width(), level.height()] == params.size_in_tiles(), "the size is wrong");
    let (plain, shape) = (&*maze.plain_tiles(&level.tiles), params.shape());
    promise!(
        maze.passage_width == 1 || maze.widened(plain) == level.tiles,
        "a passage or a wall is not of its full width"
    );
    check_clearings(level, maze, params)?;
    let tile_of = |pos: Pos| maze.tiles_of(pos).centre();
    let is_cell = |pos: Pos| {
        let is_in = |shape: &Tiles| shape.is_floor(Pos::new(pos.x / 2, pos.y / 2));
        pos.x % 2 == 1 && plain.area().contains(pos) && shape.as_deref().is_none_or(is_in)
    };
    for pos in plain.area().tiles().filter(|pos| pos.x % 2 == pos.y % 2) {
        promise!(
            plain.is_floor(pos) == is_cell(pos)
                || pos.x % 2 == 0 && maze.is_in_clearing(tile_of(pos)),
            "a cell is shut or a post is missing at {}",
            tile_of(pos)
        );
    }
    promise!(
        [level.start, level.exit]
            .iter()
            .all(|&end| maze.cell_at(end).tile() == maze.plain_pos(end)),
        "the start or the goal is between two cells"
    );
    let [width, height] = params.size();
    let cells = shape.as_ref().map_or((width * height) as usize, |shape| shape.floor().count());
    promise!(cells == 1 || level.start != level.exit, "the goal is on the start");
    if params.braid == 0.0 && maze.clearings.is_empty() {
        promise!(plain.floor().count() == 2 * cells - 1, "an unbraided maze has a loop");
    } else if params.braid == 0.0 {
        promise!(
            !has_loop_outside_clearings(maze, plain),
            "an unbraided maze has a loop that leads through no clearing"
        );
    } else if params.braid == 1.0 {
        let could_go_on =
            |pos: Pos| Side::ALL.iter().filter(|&&side| is_cell(pos.steps(side, 2))).count() != 1;
        promise!(
            !plain.floor().any(|pos| plain.is_dead_end(pos) && could_go_on(pos)),
            "a fully braided maze has a dead end"
        );
    }
    Ok(())
}

fn check_clearings(level: &Level, maze: &Maze, params: &MazeParams) -> CheckResult {
    let clearings = &maze.clearings;
    promise!(
        clearings.len() <= params.clearings as usize,
        "there are {} clearings",
        clearings.len()
    );
    for (nth, &area) in clearings.iter().enumerate() {
        let at = area.top_left();
        promise!(level.tiles.is_all_floor(area), "the clearing at {at} has a wall in it");
        promise!(area.sides()[0] >= Maze::SMALLEST_CLEARING, "the clearing at {at} is too small");
        promise!(
            maze.has_room_for(area, [level.start, level.exit], &clearings[..nth]),
            "the clearing at {at} is too near the start, the goal or another clearing"
        );
    }
    Ok(())
}

/// Floor without a loop has as many tiles as it has pieces and pairs of neighbours together.
fn has_loop_outside_clearings(maze: &Maze, plain: &Tiles) -> bool {
    let mut passages = plain.clone();
    for area in &maze.clearings {
        let corners = [area.top_left(), Pos::new(area.right() - 1, area.bottom() - 1)];
        let [first, last] = corners.map(|corner| maze.plain_pos(corner));
        passages.fill(Area::spanning(first, last), Tile::Wall);
    }
    let sides: usize = passages.floor().map(|pos| passages.open_sides(pos).len() as usize).sum();
    passages.floor().count() != Regions::of(&passages, Tile::Floor).count() + sides / 2
}
