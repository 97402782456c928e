//! Chooses the pictures of a level's tiles. The game and the exports share it.

use super::Picture;
use crate::levels::{
    Layout, Level,
    dungeon::Dungeon,
    grid::{Grid, Pos, Tiles},
    minefield::rules::Face,
    weathering::{Wear, Weathering},
};

/// Tiles from one torch to the next along a wall.
const TORCH_SPACING: i32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Passage,
    Hall,
    Cave,
    /// The wall round a cave, and the doorways in it.
    CaveWall,
    /// A rough passage and the rock round it.
    Tunnel,
}

pub(crate) struct Scenery {
    zones: Grid<Zone>,
    weathering: Weathering,
}

impl Scenery {
    pub(crate) fn new(level: &Level) -> Self {
        let mut zones =
            level.tiles.like(if level.minefield().is_some() { Zone::Hall } else { Zone::Passage });
        if let Some(dungeon) = level.dungeon() {
            mark_zones(&mut zones, dungeon);
        }
        Self { zones, weathering: Weathering::new(&level.seed) }
    }

    /// A tile's ground, what has grown on it, and its shadow. The tiles are given apart from the
    /// level because a maze is drawn while it is still being carved.
    pub(crate) fn layers(&self, tiles: &Tiles, pos: Pos) -> [Picture; 3] {
        if !tiles.is_floor(pos) {
            let is_rock = matches!(self.zones[pos], Zone::Cave | Zone::CaveWall | Zone::Tunnel);
            let wall = if is_rock { Picture::ROCK } else { Picture::BRICK }
                .shaped(pos, |next| tiles.is_floor(next));
            return [wall, self.wall_dressing(tiles, pos, is_rock), Picture::NOTHING];
        }
        let variety = self.weathering.variety(pos) as usize;
        let (ground, growth) = match self.zones[pos] {
            Zone::Hall => (Picture::FLAGSTONES.nth(variety % 8), self.growth(pos)),
            Zone::Cave | Zone::Tunnel => (Picture::EARTH.nth(variety % 4), self.growth(pos)),
            Zone::Passage | Zone::CaveWall => {
                (Picture::CORRIDOR.shaped(pos, |next| !tiles.is_floor(next)), Picture::NOTHING)
            }
        };
        let [north, west, corner] =
            [(0, -1), (-1, 0), (-1, -1)].map(|(x, y)| !tiles.is_floor(pos.by(x, y)));
        let shadow = Picture::SHADOW.nth(usize::from(north) + 2 * usize::from(west));
        [ground, growth, if north || west || corner { shadow } else { Picture::NOTHING }]
    }

    fn growth(&self, pos: Pos) -> Picture {
        let corners =
            [(1, 1), (0, 1), (1, 0), (0, 0)].map(|(x, y)| self.weathering.is_mossy(pos.by(x, y)));
        let variety = self.weathering.variety(pos) as usize >> 4;
        match (
            corners.iter().fold(0, |mask, &mossy| mask << 1 | usize::from(mossy)),
            self.weathering.wear(pos),
        ) {
            (0, None) => Picture::NOTHING,
            (0, Some(Wear::Cracks)) => Picture::CRACKS.nth(variety % 4),
            (0, Some(Wear::Rubble)) => Picture::RUBBLE.nth(variety % 4),
            (mask, _) => Picture::MOSS.nth(mask),
        }
    }

    fn wall_dressing(&self, tiles: &Tiles, pos: Pos, is_rock: bool) -> Picture {
        if !tiles.is_floor(pos.by(0, 1)) || self.has_torch(tiles, pos) {
            return Picture::NOTHING;
        }
        match self.weathering.variety(pos) % 16 {
            _ if self.weathering.is_mossy(pos.by(0, 1)) => Picture::CREEPER,
            0 | 1 if self.zones[pos.by(0, 1)] == Zone::Hall => Picture::BANNER,
            2 if !is_rock => Picture::GRATE,
            3..=5 if !is_rock => Picture::WALL_CRACK,
            _ => Picture::NOTHING,
        }
    }

    /// Torches hang on walls that face south: evenly in rooms, and less often in passages.
    pub(crate) fn has_torch(&self, tiles: &Tiles, pos: Pos) -> bool {
        let below = pos.by(0, 1);
        tiles.is_floor(below)
            && !tiles.is_floor(pos)
            && (pos.x + 2 * pos.y) % TORCH_SPACING == 0
            && (matches!(self.zones[below], Zone::Hall | Zone::Cave)
                || self.weathering.variety(pos).is_multiple_of(3))
    }
}

/// What is built wins over the rock of a tunnel that passes by.
fn mark_zones(zones: &mut Grid<Zone>, dungeon: &Dungeon) {
    for square in dungeon.passage_squares(true) {
        zones.fill(square.grown(Dungeon::TUNNEL_REACH + 1), Zone::Tunnel);
    }
    for square in dungeon.passage_squares(false) {
        zones.fill(square.grown(1), Zone::Passage);
    }
    for room in &dungeon.rooms {
        for pos in room.area.grown(1).tiles() {
            zones[pos] = match (room.is_cave, zones[pos]) {
                (true, Zone::Tunnel) => Zone::Tunnel,
                (true, _) => Zone::CaveWall,
                (false, _) => Zone::Passage,
            };
        }
        zones.fill(room.area, if room.is_cave { Zone::Cave } else { Zone::Hall });
    }
}

/// What stands on the tiles of a level that nobody is playing, from the bottom up.
pub(crate) fn fixtures(level: &Level) -> Vec<(Pos, Picture)> {
    let mut fixtures = Vec::new();
    match &level.layout {
        Layout::Dungeon(dungeon) => {
            for (index, lock) in dungeon.locks.iter().enumerate() {
                fixtures.extend(
                    lock.door
                        .tiles()
                        .map(|pos| (pos, Picture::door(index, lock.door, &level.tiles))),
                );
                fixtures.push((lock.key, Picture::KEY.nth(index)));
            }
            fixtures.extend([(level.start, Picture::START), (level.exit, Picture::STAIRS)]);
        }
        Layout::Maze => {
            fixtures.extend([(level.start, Picture::START), (level.exit, Picture::GOAL)])
        }
        Layout::Minefield(minefield) => {
            let board = &minefield.board;
            for square in board.size.squares() {
                let face = if board.is_mine(square) {
                    Face::Mine
                } else {
                    Face::Open(board.number(square))
                };
                fixtures.extend(
                    Picture::square(face).map(|picture| (board.size.tile(square), picture)),
                );
            }
            fixtures.extend([(level.start, Picture::FRAME), (level.exit, Picture::STAIRS)]);
        }
    }
    fixtures
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::{
        Seed,
        dungeon::{self, DungeonParams},
        grid::{Area, Side},
    };

    #[test]
    fn caves_joined_by_tunnels_have_neither_paving_nor_brick() {
        let params =
            DungeonParams { caves: 1.0, tunnels: 1.0, blind_alleys: 1.0, ..Default::default() };
        let level = dungeon::generate(&params, &Seed::new(1));
        let scenery = Scenery::new(&level);
        for pos in level.tiles.floor().flat_map(|pos| Area::around(pos, 1).tiles()) {
            let [ground, ..] = scenery.layers(&level.tiles, pos);
            let is_earth = (0..4).any(|nth| ground == Picture::EARTH.nth(nth));
            assert!(
                is_earth || ground == Picture::ROCK.shaped(pos, |next| level.is_floor(next)),
                "{pos}"
            );
        }
    }

    #[test]
    fn a_corridor_piece_has_a_kerb_on_exactly_its_closed_sides() {
        let sheet = &crate::art::Art::built_in().tiles;
        // Two pixels in from the middle of each side, where a closed side has its kerb.
        let pixel = |picture: Picture, side: Side| {
            let (x, y) = [(9, 2), (13, 9), (9, 13), (2, 9)][side as usize];
            sheet.view(picture).unwrap().to_image()[(x, y)]
        };
        let kerb = pixel(Picture::CORRIDOR.shaped(Pos::default(), |_| true), Side::North);
        let mut pieces = Vec::new();
        for seed in 0..60 {
            let level = dungeon::generate(
                &DungeonParams { loops: 1.0, ..Default::default() },
                &Seed::new(seed),
            );
            let scenery = Scenery::new(&level);
            for cell in
                level.dungeon().unwrap().corridors.iter().flat_map(|corridor| &corridor.cells)
            {
                let (open, [ground, ..]) =
                    (level.tiles.open_sides(cell.pos), scenery.layers(&level.tiles, cell.pos));
                assert!(
                    Side::ALL.iter().all(|&side| (pixel(ground, side) == kerb) != open.has(side))
                );
                pieces.push(open.to_string());
            }
        }
        pieces.sort();
        pieces.dedup();
        assert_eq!(
            pieces.len(),
            11,
            "two straights, four corners, four tees and a cross: {pieces:?}"
        );
    }
}
