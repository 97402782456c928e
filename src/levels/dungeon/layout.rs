//! The parts of a finished dungeon.

use serde::{Deserialize, Serialize};

use super::Course;
use crate::levels::{
    furniture::Role,
    grid::{Area, Axis, Grid, Pos, Side, Sides, Tiles},
    id::Id,
    minefield::MinedFloor,
    stock::item::Mark,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dungeon {
    pub(crate) rooms: Vec<Room>,
    /// The tree's corridors, then the loops.
    pub(crate) corridors: Vec<Corridor>,
    pub(crate) blind_alleys: Vec<BlindAlley>,
    pub(crate) corridor_width: i32,
    pub(crate) locks: Vec<Lock>,
    pub(crate) secrets: Vec<Secret>,
    /// At most one to a tile.
    pub(crate) marks: Vec<(Pos, Mark)>,
}

impl Dungeon {
    /// Tiles from a tunnel's cells to the farthest floor that is dug round them.
    pub(crate) const TUNNEL_REACH: i32 = 3;

    /// The squares of the corridors and blind alleys that are tunnels, or of those that are not.
    pub(crate) fn passage_squares(&self, tunnels: bool) -> impl Iterator<Item = Area> {
        let corridors = self.corridors.iter().map(|it| (&it.cells, it.is_tunnel));
        let alleys = self.blind_alleys.iter().map(|it| (&it.cells, it.is_tunnel));
        corridors.chain(alleys).filter(move |it| it.1 == tunnels).flat_map(|it| self.squares(it.0))
    }

    /// Marks the tiles of every room's box.
    pub(crate) fn boxes(&self, tiles: &Tiles) -> Grid<bool> {
        let mut boxes = tiles.like(false);
        for room in &self.rooms {
            boxes.fill(room.area, true);
        }
        boxes
    }

    /// The tiles that each cell of a corridor or a blind alley covers.
    pub(crate) fn squares<'a>(
        &self,
        cells: &'a [CorridorCell],
    ) -> impl Iterator<Item = Area> + use<'a> {
        let width = self.corridor_width;
        cells.iter().map(move |cell| Area::square(cell.pos, width))
    }

    /// The axis along which a straight corridor could join two rooms, if there is one.
    pub(crate) fn facing_axis(&self, from: usize, to: usize) -> Option<Axis> {
        let shared = self.rooms[from].area.clip(self.rooms[to].area);
        [Axis::X, Axis::Y]
            .into_iter()
            .find(|axis| axis.area_as_x(shared).height >= self.corridor_width)
    }

    /// For each room, how many corridors end in it.
    pub(crate) fn doorway_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.rooms.len()];
        for room in self.corridors.iter().flat_map(|corridor| [corridor.from, corridor.to]) {
            counts[room] += 1;
        }
        counts
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    /// The floor's bounding box before any roughening. Roughening spares the 3×3 at its centre.
    pub(crate) area: Area,
    /// Its part of the map, with the gutter to the east and south that it must leave free.
    pub(crate) region: Area,
    pub(crate) is_hall: bool,
    pub(crate) is_cave: bool,
    pub(crate) role: Role,
    /// The room map that it is furnished with.
    pub(crate) map: Option<Id>,
    /// In a mined room, and in some arenas.
    #[serde(default)]
    pub(crate) board: Option<MinedFloor>,
}

impl Room {
    pub(crate) fn bare(area: Area, region: Area) -> Self {
        Self {
            area,
            region,
            is_hall: false,
            is_cave: false,
            role: Role::Plain,
            map: None,
            board: None,
        }
    }
}

/// A room whose one corridor is shut by a cracked wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Secret {
    pub(super) room: usize,
    pub(super) corridor: usize,
    pub(crate) door: Area,
    /// The side of the crack on which the hero finds it.
    pub(crate) front: Side,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Corridor {
    /// Indices into the rooms.
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) course: Course,
    /// In walking order. Each covers the square of the corridor's width whose top left tile it is.
    pub(crate) cells: Vec<CorridorCell>,
    /// Whether floor was dug round its cells, up to [`Dungeon::TUNNEL_REACH`] away.
    pub(crate) is_tunnel: bool,
}

impl Corridor {
    pub(super) fn new(from: usize, to: usize, course: Course) -> Self {
        Self { from, to, course, cells: course.trace(), is_tunnel: false }
    }
}

/// A passage that leaves a room as a corridor does, touches nothing, and ends in rock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BlindAlley {
    pub(crate) room: usize,
    pub(crate) course: Course,
    pub(crate) cells: Vec<CorridorCell>,
    pub(crate) is_tunnel: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CorridorCell {
    pub(crate) pos: Pos,
    pub(crate) open: Sides,
}

/// A door across a corridor, and where its key lies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lock {
    pub(crate) door: Area,
    pub(crate) key: Pos,
}
