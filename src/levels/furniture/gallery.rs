//! A level that shows one room map in all its fits: a column for each pose, and a row for each
//! size.

use super::map::RoomMap;
use crate::levels::{
    Layout, Level, Seed,
    dungeon::{Dungeon, Room},
    grid::{Area, Grid, Pos},
    terrain::Terrain,
};

/// Tiles of rock between two rooms.
const GAP: i32 = 2;
/// The most sizes that are shown. With more, one room would be a few pixels of the whole, so only a
/// sample is shown.
const MOST_SIZES: usize = 12;

/// Builds the level that shows a map. It cannot be played, because its start and its exit lie in
/// the rock.
pub(crate) fn gallery(map: &RoomMap, longest_side: i32, seed: &Seed) -> Level {
    let drawn = &map.poses()[0];
    let least = drawn.cells.area().sides()[1];
    let mut spaces: Vec<_> =
        (least..=longest_side.max(least)).map(|side| Area::square(Pos::default(), side)).collect();
    spaces.dedup_by_key(|space| drawn.size_within(*space));
    let every = spaces.len().div_ceil(MOST_SIZES);
    let spaces: Vec<_> = spaces.into_iter().rev().step_by(every).rev().collect();
    let mut stamps = Vec::new();
    // A map with one pose makes a row, which suits a window better than a column.
    let (mut x, mut y, mut bottom) = (GAP, GAP, GAP);
    for space in spaces {
        for pose in map.poses() {
            let stamp =
                map.stamp(pose, Area { x, y, ..space }).expect("the space holds the longer side");
            (x, bottom) = (stamp.area.right() + GAP, bottom.max(stamp.area.bottom() + GAP));
            stamps.push(stamp);
        }
        if map.poses().len() > 2 || x > 3 * longest_side {
            (x, y) = (GAP, bottom);
        }
    }
    let width = stamps.iter().map(|stamp| stamp.area.right()).max().unwrap_or(0) + GAP;
    let mut terrain = Grid::new(width, bottom, Terrain::Wall);
    let mut dungeon = Dungeon { corridor_width: 1, ..Dungeon::default() };
    for stamp in stamps {
        for pos in stamp.area.tiles() {
            let (given, mark) = stamp.at(pos);
            terrain[pos] = given.unwrap_or(Terrain::Floor);
            dungeon.marks.extend(mark.map(|mark| (pos, mark.clone())));
        }
        dungeon.rooms.push(Room {
            role: map.role,
            map: Some(map.id.clone()),
            ..Room::bare(stamp.area, stamp.area)
        });
    }
    let (tiles, ends) = (terrain.map(Terrain::tile), Pos::default());
    Level {
        terrain: Some(terrain),

        ..Level::bare(seed, tiles, [ends; 2], Layout::Dungeon(dungeon))
    }
}
