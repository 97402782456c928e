//! Which tiles of a level are built and which are natural.

use std::ops::Index;

use crate::levels::{
    Layout, Level,
    dungeon::Dungeon,
    grid::{Grid, Pos},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Zone {
    Passage,
    /// A maze's passage that is wide enough for moss and decor, without which it would look bare.
    WidePassage,
    Hall,
    Cave,
    /// The wall round a cave, and the doorways in it.
    CaveWall,
    /// A rough passage and the rock round it.
    Tunnel,
}

impl Zone {
    pub(super) fn is_rock(self) -> bool {
        matches!(self, Self::Cave | Self::CaveWall | Self::Tunnel)
    }
}

pub(super) enum Zones {
    /// One zone covers the whole level. Having no grid saves 64 MiB in the largest maze.
    Everywhere(Zone),
    ByTile(Grid<Zone>),
}

impl Index<Pos> for Zones {
    type Output = Zone;

    fn index(&self, pos: Pos) -> &Zone {
        match self {
            Self::Everywhere(zone) => zone,
            Self::ByTile(zones) => &zones[pos],
        }
    }
}

pub(super) fn zones_of(level: &Level) -> Zones {
    match &level.layout {
        Layout::Maze(maze) => {
            let passage = if maze.passage_width == 1 { Zone::Passage } else { Zone::WidePassage };
            if maze.clearings.is_empty() {
                return Zones::Everywhere(passage);
            }
            let mut zones = level.tiles.like(passage);
            maze.clearings.iter().for_each(|&clearing| zones.fill(clearing, Zone::Hall));
            Zones::ByTile(zones)
        }
        Layout::Minefield(_) => Zones::Everywhere(Zone::Hall),
        Layout::Dungeon(dungeon) => {
            let mut zones = level.tiles.like(Zone::Passage);
            mark_zones(&mut zones, dungeon);
            Zones::ByTile(zones)
        }
    }
}

/// Marks the zone of each tile. Rooms and paved passages override the rock of a nearby tunnel.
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
