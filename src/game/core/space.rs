//! Tiles and the world at the game's own scale, and straight lines across tiles.

use bevy::prelude::*;

use crate::{
    game::plugin::TileSize,
    levels::grid::{Area, Pos, Side, Tiles},
};

/// World units along a tile's side. One unit is one pixel of art.
pub(crate) const TILE: f32 = crate::art::TILE_PIXELS as f32;

const SCALE: TileSize = TileSize::new(TILE);

/// The top left corner of a tile.
pub(crate) fn corner(pos: Pos) -> Vec2 {
    SCALE.corner(pos)
}

pub(crate) fn centre(pos: Pos) -> Vec2 {
    SCALE.centre(pos)
}

pub(crate) fn tile_at(point: Vec2) -> Pos {
    SCALE.tile_at(point)
}

pub(crate) fn rect(area: Area) -> Rect {
    SCALE.rect(area)
}

/// The tiles that a rectangle of the world touches.
pub(crate) fn area(rect: Rect) -> Area {
    Area::spanning(tile_at(rect.min), tile_at(rect.max))
}

pub(crate) fn direction(side: Side) -> Vec2 {
    let (x, y) = side.delta();
    Vec2::new(x as f32, -y as f32)
}

/// The side that a direction mostly points to. Diagonals count as east or west.
pub(crate) fn side_of(heading: Vec2) -> Side {
    match (heading.x.abs() * 1.01 >= heading.y.abs(), heading.x > 0.0, heading.y > 0.0) {
        (true, true, _) => Side::East,
        (true, false, _) => Side::West,
        (false, _, true) => Side::North,
        (false, _, false) => Side::South,
    }
}

/// Whether the straight line between two points crosses only floor.
pub(crate) fn is_clear(tiles: &Tiles, from: Vec2, to: Vec2) -> bool {
    let (mut pos, last, span) = (tile_at(from), tile_at(to), to - from);
    while pos != last && tiles.is_floor(pos) {
        // How far along the line it leaves this tile, across each axis.
        let exit = ((centre(pos) + span.signum() * TILE / 2.0 - from) / span).abs();
        let goes_across = pos.y == last.y || (pos.x != last.x && exit.x < exit.y);
        pos = if goes_across {
            pos.by((last.x - pos.x).signum(), 0)
        } else {
            pos.by(0, (last.y - pos.y).signum())
        };
    }
    tiles.is_floor(pos)
}

/// The end of a line, or where it first meets a wall.
pub(crate) fn last_clear_point(tiles: &Tiles, from: Vec2, to: Vec2) -> Vec2 {
    if is_clear(tiles, from, to) {
        return to;
    }
    let halve = |(clear, blocked): (Vec2, Vec2), _| match clear.midpoint(blocked) {
        middle if is_clear(tiles, from, middle) => (middle, blocked),
        middle => (clear, middle),
    };
    (0..10).fold((from, to), halve).0
}

/// Whether a ball can roll straight from one point to the other.
pub(crate) fn is_passable(tiles: &Tiles, from: Vec2, to: Vec2, radius: f32) -> bool {
    let aside = (to - from).normalize_or_zero().perp() * radius;
    [Vec2::ZERO, aside, -aside]
        .into_iter()
        .all(|offset| is_clear(tiles, from + offset, to + offset))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_clips_a_corner_is_not_clear() {
        let tiles = Tiles::drawn(&["#####", "#...#", "#.#.#", "#...#", "#####"]);
        let clear = |from: Vec2, x, y| is_clear(&tiles, from, centre(Pos::new(x, y)));
        let start = centre(Pos::new(1, 1));
        assert!(clear(start, 3, 1) && clear(start, 1, 3) && clear(start, 1, 1));
        assert!(!clear(start, 3, 3) && !clear(start, 3, 2));
        assert!(clear(start + Vec2::new(20.0, 7.0), 3, 2));
    }
}
