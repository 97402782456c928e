//! Chooses the pictures of a level's tiles. The game and the exports share it.

use super::{
    Picture,
    zones::{Zone, Zones, zones_of},
};
use crate::levels::{
    Layout, Level,
    grid::{Area, Grid, Pos, Side},
    minefield::{MinedFloor, rules::Face},
    terrain::{Terrain, Traits},
    weathering::{Wear, Weathering},
};

/// Tiles from one torch to the next along a wall.
const TORCH_SPACING: i32 = 5;

/// One floor tile in this many has something lying on it.
const DECOR_RARITY: u32 = 11;

/// Chooses the pictures for one level. Each method takes the terrain as an argument, because the
/// terrain changes: a maze is drawn while it is still being carved, and a crack gets broken.
pub(crate) struct Scenery {
    zones: Zones,
    weathering: Weathering,
    /// Each secret's wall, and the side from which it is found.
    cracks: Vec<(Area, Side)>,
    /// The biome's key `plain`: the level has neither bedrock nor decor.
    is_plain: bool,
}

/// Whether a tile shows ground, and no wall.
fn is_open(terrain: &Grid<Terrain>, pos: Pos) -> bool {
    terrain.get(pos).is_some_and(|terrain| !terrain.has(Traits::STOPS_SIGHT))
}

impl Scenery {
    pub(crate) fn new(level: &Level, is_plain: bool) -> Self {
        let secrets = level.dungeon().into_iter().flat_map(|dungeon| &dungeon.secrets);
        Self {
            zones: zones_of(level),
            weathering: Weathering::new(&level.seed),
            cracks: secrets.map(|secret| (secret.door, secret.front)).collect(),
            is_plain,
        }
    }

    /// A tile's pictures from the bottom up: ground, what has grown on it and its shadow, or a wall
    /// and what hangs on it.
    pub(crate) fn layers(&self, terrain: &Grid<Terrain>, pos: Pos) -> [Picture; 3] {
        let (zone, is_open) = (self.zones[pos], |pos| is_open(terrain, pos));
        if !is_open(pos) {
            let wall =
                if zone.is_rock() { Picture::ROCK } else { Picture::BRICK }.shaped(pos, is_open);
            let dressing = self.wall_dressing(terrain, pos);
            let bedrock = Picture::BEDROCK.nth((pos.y % 4 * 4 + pos.x % 4) as usize);
            return if self.is_plain {
                [wall, dressing, Picture::NOTHING]
            } else {
                [bedrock, wall, dressing]
            };
        }
        let variety = self.weathering.variety(pos) as usize;
        let growth =
            || if terrain[pos] == Terrain::Floor { self.growth(pos) } else { Picture::NOTHING };
        let paving = || Picture::CORRIDOR.shaped(pos, |next| !is_open(next));
        let (ground, growth) = match zone {
            Zone::Hall => (Picture::FLAGSTONES.nth(variety % 8), growth()),
            Zone::Cave | Zone::Tunnel => (Picture::EARTH.nth(variety % 4), growth()),
            Zone::WidePassage => (paving(), growth()),
            Zone::Passage | Zone::CaveWall => (paving(), Picture::NOTHING),
        };
        let [north, west, corner] =
            [(0, -1), (-1, 0), (-1, -1)].map(|(x, y)| !is_open(pos.by(x, y)));
        let shadow = Picture::SHADOW.nth(usize::from(north) + 2 * usize::from(west));
        [ground, growth, if north || west || corner { shadow } else { Picture::NOTHING }]
    }

    /// The picture that a tile's terrain adds on top of its layers. Spikes are shown raised.
    pub(crate) fn terrain(&self, terrain: &Grid<Terrain>, pos: Pos) -> Picture {
        let differs = |next| terrain.get(next) != Some(terrain[pos]);
        match terrain[pos] {
            Terrain::Wall | Terrain::Floor => Picture::NOTHING,
            Terrain::Water => Picture::WATER.shaped(pos, differs),
            Terrain::Pit => Picture::PIT.shaped(pos, differs),
            Terrain::Pillar => Picture::PILLAR.nth(self.zones[pos].is_rock().into()),
            Terrain::Grass => Picture::GRASS.nth(self.either(pos)),
            Terrain::Spikes => Picture::SPIKES.nth(2),
            Terrain::Crack => {
                let crack = self.cracks.iter().find(|(door, _)| door.contains(pos));
                Picture::SECRET.nth(crack.map_or(0, |&(_, front)| front as usize))
            }
        }
    }

    /// The top of a pillar that stands on this tile, which belongs on the tile above.
    pub(crate) fn pillar_top(&self, terrain: &Grid<Terrain>, pos: Pos) -> Picture {
        match terrain.get(pos) {
            Some(Terrain::Pillar) => Picture::PILLAR_TOP.nth(self.zones[pos].is_rock().into()),
            _ => Picture::NOTHING,
        }
    }

    /// Returns 0 or 1, to choose between two equivalent pictures for a tile.
    pub(crate) fn either(&self, pos: Pos) -> usize {
        self.weathering.variety(pos) as usize >> 3 & 1
    }

    /// Each tile of a crack, with the tile behind it.
    pub(crate) fn behind_cracks(&self) -> impl Iterator<Item = (Pos, Pos)> {
        self.cracks.iter().flat_map(|&(door, front)| {
            door.tiles().map(move |pos| (pos, pos.step(front.opposite())))
        })
    }

    fn growth(&self, pos: Pos) -> Picture {
        let corners =
            [(1, 1), (0, 1), (1, 0), (0, 0)].map(|(x, y)| self.weathering.is_mossy(pos.by(x, y)));
        let variety = self.weathering.variety(pos) >> 4;
        let nth = |count: u32| (variety % count) as usize;
        match (
            corners.iter().fold(0, |mask, &mossy| mask << 1 | usize::from(mossy)),
            self.weathering.wear(pos),
        ) {
            (0, None) if !self.is_plain && (variety >> 12).is_multiple_of(DECOR_RARITY) => {
                Picture::DECOR.nth(nth(8))
            }
            (0, None) => Picture::NOTHING,
            (0, Some(Wear::Cracks)) => Picture::CRACKS.nth(nth(4)),
            (0, Some(Wear::Rubble)) => Picture::RUBBLE.nth(nth(4)),
            (mask, _) => Picture::MOSS.nth(mask),
        }
    }

    fn wall_dressing(&self, terrain: &Grid<Terrain>, pos: Pos) -> Picture {
        let below = pos.by(0, 1);
        if !is_open(terrain, below)
            || self.has_torch(terrain, pos)
            || terrain[pos] == Terrain::Crack
        {
            return Picture::NOTHING;
        }
        let (is_built, is_in_hall) = (!self.zones[pos].is_rock(), self.zones[below] == Zone::Hall);
        match self.weathering.variety(pos) % 16 {
            _ if self.weathering.is_mossy(below) => Picture::CREEPER,
            0 | 1 if is_in_hall => Picture::BANNER,
            2 if is_built => Picture::GRATE,
            3..=5 if is_built => Picture::WALL_CRACK,
            nth @ 6..=12 if is_in_hall && !self.is_plain => {
                Picture::WALL_DECOR.nth(nth as usize % 4)
            }
            6 | 7 if self.zones[below] == Zone::WidePassage && !self.is_plain => {
                Picture::WALL_DECOR.nth(self.weathering.variety(pos) as usize / 16 % 4)
            }
            _ => Picture::NOTHING,
        }
    }

    /// Whether a torch hangs on this tile. Torches hang on walls that face south: evenly in rooms,
    /// and less often in passages.
    pub(crate) fn has_torch(&self, terrain: &Grid<Terrain>, pos: Pos) -> bool {
        let below = pos.by(0, 1);
        is_open(terrain, below)
            && terrain[pos] == Terrain::Wall
            && (pos.x + 2 * pos.y) % TORCH_SPACING == 0
            && match self.zones[below] {
                Zone::Hall | Zone::Cave => true,
                Zone::WidePassage => !self.weathering.variety(pos).is_multiple_of(3),
                _ => self.weathering.variety(pos).is_multiple_of(3),
            }
    }
}

/// The pictures of a board after its first dig, with their tiles, from the bottom layer up.
pub(crate) fn board_as_opened(floor: &MinedFloor) -> impl Iterator<Item = (Pos, Picture)> {
    let game = floor.opened();
    let pictures = floor.size().squares().flat_map(move |square| {
        Picture::square(game.face(square)).map(|picture| (floor.tile(square), picture))
    });
    pictures.filter(|&(_, picture)| picture != Picture::NOTHING)
}

/// The pictures of a level's boards, doors, keys, gates, levers, ledges, start and exit, as an export shows them, from the
/// bottom layer up.
pub(crate) fn fixtures(level: &Level) -> Vec<(Pos, Picture)> {
    let mut fixtures = Vec::new();
    match &level.layout {
        Layout::Dungeon(dungeon) => {
            fixtures.extend(
                dungeon.rooms.iter().flat_map(|room| &room.board).flat_map(board_as_opened),
            );
            for ledge in &dungeon.ledges {
                fixtures.extend(
                    ledge.tiles.tiles().map(|pos| (pos, Picture::LEDGE.nth(ledge.down as usize))),
                );
            }
            for gate in &dungeon.gates {
                let bars = Picture::gate(level.door_spans_a_row(gate.tiles));
                for pos in gate.tiles.tiles() {
                    let tag = Picture::LEVER_TAG.nth(level.lever_of(gate));
                    fixtures.extend(
                        [(pos, bars)]
                            .into_iter()
                            .chain((pos == gate.tiles.centre()).then_some((pos, tag))),
                    );
                }
            }
            for (index, gate) in dungeon.levers().into_iter().enumerate() {
                fixtures.extend(
                    [Picture::LEVER, Picture::LEVER_TAG.nth(index)].map(|it| (gate.lever, it)),
                );
            }
            for lock in &dungeon.locks {
                fixtures.extend(lock.door.tiles().map(|pos| {
                    (pos, Picture::door(lock.colour, level.door_spans_a_row(lock.door)))
                }));
                fixtures.push((lock.key, Picture::KEY.nth(lock.colour)));
            }
            fixtures.extend([(level.start, Picture::START), (level.exit, Picture::STAIRS)]);
        }
        Layout::Maze(_) => {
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
        let params = DungeonParams {
            caves: 1.0,
            tunnels: 1.0,
            blind_alleys: 1.0,
            ..DungeonParams::unfurnished()
        };
        let level = dungeon::generate(&params, &Seed::new(1));
        let (scenery, terrain) = (Scenery::new(&level, true), level.terrain_grid());
        for pos in level.tiles.floor().flat_map(|pos| Area::around(pos, 1).tiles()) {
            let [ground, ..] = scenery.layers(&terrain, pos);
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
                &DungeonParams { loops: 1.0, ..DungeonParams::unfurnished() },
                &Seed::new(seed),
            );
            let (scenery, terrain) = (Scenery::new(&level, true), level.terrain_grid());
            for cell in
                level.dungeon().unwrap().corridors.iter().flat_map(|corridor| &corridor.cells)
            {
                let (open, [ground, ..]) =
                    (level.tiles.open_sides(cell.pos), scenery.layers(&terrain, cell.pos));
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
