//! The boundary between floor and wall, as closed loops of long straight edges.

use super::{Grid, Pos, Side, Sides, Tile, Tiles};

/// Every wall outline as its corners, where corner `[x, y]` is the top left of tile `[x, y]`.
///
/// Seen on the screen, the wall lies to the left of each edge and the floor to its right.
pub(crate) fn outlines(tiles: &Tiles) -> Vec<Vec<Pos>> {
    let mut tracer = Tracer::new(tiles);
    std::iter::from_fn(|| Some(tracer.next_outline()?.collect())).collect()
}

/// Traces the wall outlines one corner at a time, because one outline of a maze can have millions
/// of corners.
pub(crate) struct Tracer<'a> {
    tiles: &'a Tiles,
    walked: Grid<Sides>,
    /// No outline is left to begin before this offset.
    searched: usize,
}

impl<'a> Tracer<'a> {
    pub(crate) fn new(tiles: &'a Tiles) -> Self {
        Self { tiles, walked: tiles.like(Sides::empty()), searched: 0 }
    }

    /// The corners of the next outline, which must be followed to its end before the next call.
    pub(crate) fn next_outline(&mut self) -> Option<impl Iterator<Item = Pos>> {
        let (tiles, walked) = (self.tiles, &mut self.walked);
        // Every loop has an edge with floor below it and wall above.
        let (all, row) = (tiles.values(), tiles.width() as usize);
        self.searched = (self.searched..all.len()).find(|&offset| {
            all[offset] == Tile::Floor
                && offset.checked_sub(row).is_none_or(|above| all[above] == Tile::Wall)
                && !walked.values()[offset].has(Side::North)
        })?;
        let (mut pos, mut wall) = (tiles.pos(self.searched), Side::North);
        Some(std::iter::from_fn(move || {
            while !walked[pos].has(wall) {
                walked[pos] |= wall.into();
                let heading = wall.clockwise();
                let (ahead, corner) = (pos.step(heading), edge_end(pos, wall));
                if !tiles.is_floor(ahead) {
                    wall = heading;
                    return Some(corner);
                } else if tiles.is_floor(ahead.step(wall)) {
                    (pos, wall) = (ahead.step(wall), heading.opposite());
                    return Some(corner);
                }
                pos = ahead;
            }
            None
        }))
    }
}

/// Where one side of a tile ends, going clockwise round the tile.
fn edge_end(pos: Pos, side: Side) -> Pos {
    match side {
        Side::North => pos.by(1, 0),
        Side::East => pos.by(1, 1),
        Side::South => pos.by(0, 1),
        Side::West => pos,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::{Seed, dungeon};

    #[test]
    fn a_room_with_a_pillar_has_two_loops_of_four_corners() {
        let tiles = Tiles::drawn(&["#####", "#...#", "#.#.#", "#...#", "#####"]);
        let corners = |list: [(i32, i32); 4]| list.map(|(x, y)| Pos::new(x, y)).to_vec();
        assert_eq!(
            outlines(&tiles),
            [corners([(4, 1), (4, 4), (1, 4), (1, 1)]), corners([(3, 3), (3, 2), (2, 2), (2, 3)])]
        );
    }

    #[test]
    fn outlines_enclose_exactly_the_floor_and_follow_every_wall_face() {
        for seed in 0..50 {
            let tiles = dungeon::generate(&Default::default(), &Seed::new(seed)).tiles;
            let (mut twice_area, mut length) = (0, 0);
            for corners in outlines(&tiles) {
                for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    twice_area += a.x * b.y - b.x * a.y;
                    length += a.manhattan(b) as u32;
                }
            }
            assert_eq!(twice_area as usize, 2 * tiles.floor().count());
            assert_eq!(
                length,
                tiles.floor().map(|pos| 4 - tiles.open_sides(pos).len()).sum::<u32>()
            );
        }
    }
}
