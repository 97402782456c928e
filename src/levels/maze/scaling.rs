//! Scales a picture to the cells of a maze, and keeps together what is joined in the picture.

use std::collections::VecDeque;

use super::{Mask, MaskCells, mask::Shades};
use crate::levels::grid::{Area, Grid, Pos, Side, Tile, Tiles};

/// The picture keeps its proportions, and lies in the middle. A cell is where `part` covers half of
/// it, and wherever a thinner line is needed to hold the shape together.
pub(super) fn scale(shades: &Shades, part: MaskCells, width: i32, height: i32) -> Tiles {
    let (across, down) = (shades.width(), shades.height());
    let scaled = |side: i32, to: i32, from: i32| ((2 * side * to + from) / (2 * from)).max(1);
    let [wide, high] = match width * down <= height * across {
        true => [width, scaled(down, width, across)],
        false => [scaled(across, height, down), height],
    };
    let frame = Area { x: (width - wide) / 2, y: (height - high) / 2, width: wide, height: high };
    let cells_where = |is_cell: &dyn Fn(Area) -> bool| {
        Tiles::from_fn(width, height, |pos| {
            let [first, next] = [pos, pos.by(1, 1)].map(|pos| {
                Pos::new((pos.x - frame.x) * across / wide, (pos.y - frame.y) * down / high)
            });
            let last = Pos::new(first.x.max(next.x - 1), first.y.max(next.y - 1));
            Tile::floor_if(frame.contains(pos) && is_cell(Area::spanning(first, last)))
        })
    };
    let is_drawn = |pixel: Pos| shades.get(pixel) == Some(Some(part));
    let mut cells = cells_where(&|pixels| {
        2 * pixels.tiles().filter(|&pixel| is_drawn(pixel)).count() >= pixels.size()
    });
    if Mask::pieces(&cells).0 == 1 {
        return cells;
    }
    // The pixels of a thin slanting line meet only at their corners, which cells may not do.
    let fills_corner = |pixel: Pos| {
        is_drawn(pixel.by(0, 1)) && (is_drawn(pixel.by(-1, 0)) || is_drawn(pixel.by(1, 0)))
    };
    let touched =
        cells_where(&|pixels| pixels.tiles().any(|pixel| is_drawn(pixel) || fills_corner(pixel)));
    let Some(first) = cells.floor().next() else { return touched };
    join_pieces(&mut cells, first, &touched);
    cells
}

/// Adds the shortest chain of `bridges` from the piece that holds `first` to each piece that can be
/// reached.
fn join_pieces(cells: &mut Tiles, first: Pos, bridges: &Tiles) {
    let mut way_back: Grid<Option<Side>> = cells.like(None);
    // This only marks the cell as seen. No way back is followed from a cell.
    way_back[first] = Some(Side::North);
    let mut pending = VecDeque::from([first]);
    while let Some(here) = pending.pop_front() {
        for side in Side::ALL {
            let next = here.step(side);
            if !bridges.is_floor(next) || way_back[next].is_some() {
                continue;
            }
            way_back[next] = Some(side.opposite());
            if !cells.is_floor(next) {
                pending.push_back(next);
                continue;
            }
            // To cross a piece costs nothing, so its cells go ahead of every bridge.
            pending.push_front(next);
            let mut bridge = here;
            while let Some(back) = way_back[bridge].filter(|_| !cells.is_floor(bridge)) {
                cells[bridge] = Tile::Floor;
                bridge = bridge.step(back);
            }
        }
    }
}
