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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Dungeon {
    pub(crate) rooms: Vec<Room>,
    /// The tree's corridors, then the loops.
    pub(crate) corridors: Vec<Corridor>,
    pub(crate) blind_alleys: Vec<BlindAlley>,
    pub(crate) corridor_width: i32,
    pub(crate) locks: Vec<Lock>,
    pub(crate) secrets: Vec<Secret>,
    /// The places that are kept for monsters, loot and props. A tile has at most one.
    pub(crate) marks: Vec<(Pos, Mark)>,
}

/// Of the marks, only obstacles are compared. The others say what is put into a level, and are no
/// part of its layout.
impl PartialEq for Dungeon {
    fn eq(&self, other: &Self) -> bool {
        let Self { rooms, corridors, blind_alleys, corridor_width, locks, secrets, marks } = self;
        let is_obstacle = |(_, mark): &&(Pos, Mark)| mark.is_obstacle();
        (rooms, corridors, blind_alleys) == (&other.rooms, &other.corridors, &other.blind_alleys)
            && (corridor_width, locks, secrets)
                == (&other.corridor_width, &other.locks, &other.secrets)
            && marks.iter().filter(is_obstacle).eq(other.marks.iter().filter(is_obstacle))
    }
}

impl Dungeon {
    /// Tiles from a tunnel's cells to the farthest floor that is dug round them.
    pub(crate) const TUNNEL_REACH: i32 = 3;

    /// The squares of the corridors and blind alleys that are tunnels, or of those that are not.
    pub(crate) fn passage_squares(&self, tunnels: bool) -> impl Iterator<Item = Area> {
        let corridors = self.corridors.iter().map(|it| (&it.cells, it.is_tunnel));
        let alleys = self.blind_alleys.iter().map(|it| (&it.cells, it.is_tunnel));
        corridors
            .chain(alleys)
            .filter(move |&(_, is_tunnel)| is_tunnel == tunnels)
            .flat_map(|(cells, _)| self.squares(cells))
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

    /// How many rooms have this role.
    pub(crate) fn count_of(&self, role: Role) -> usize {
        self.rooms.iter().filter(|room| room.role == role).count()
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

/// A room of a dungeon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Room {
    /// The floor's bounding box before any roughening. Roughening spares the 3×3 at its centre.
    pub area: Area,
    /// Its part of the map, with the gutter to the east and south that it must leave free.
    pub(crate) region: Area,
    /// Whether it is one of the large rooms that were asked for.
    pub is_hall: bool,
    /// Whether it was roughened, so that some of its area is rock.
    pub is_cave: bool,
    /// What the room is for.
    pub role: Role,
    /// The room map that it is furnished with.
    pub(crate) map: Option<Id>,
    /// The board on its floor. A mined room has one, and so do some arenas.
    pub(crate) board: Option<MinedFloor>,
}

impl Room {
    /// The id of the room map that it is furnished with.
    pub fn template(&self) -> Option<&str> {
        self.map.as_deref()
    }

    /// Whether it holds the board that teaches the game. No other mined room of that size has so few
    /// mines.
    pub(crate) fn is_first_board(&self) -> bool {
        self.role == Role::Mined && self.board.as_ref().is_some_and(MinedFloor::is_first_board)
    }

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
#[non_exhaustive]
pub struct Secret {
    /// An index into the level's rooms.
    pub room: usize,
    pub(crate) corridor: usize,
    /// The tiles of the cracked wall.
    pub door: Area,
    /// The side of the crack on which the hero finds it.
    pub front: Side,
}

/// Up to three straight segments from one room to another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Corridor {
    /// The room that it leaves, as an index into the level's rooms.
    pub from: usize,
    /// The room that it reaches.
    pub to: usize,
    pub(crate) course: Course,
    /// In walking order. Each covers the square of the corridor's width whose top left tile it is.
    pub cells: Vec<CorridorCell>,
    /// Whether more floor was dug round its cells.
    pub is_tunnel: bool,
}

impl Corridor {
    pub(super) fn new(from: usize, to: usize, course: Course) -> Self {
        Self { from, to, course, cells: course.trace(), is_tunnel: false }
    }
}

/// A passage that leaves a room as a corridor does, touches nothing, and ends in rock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BlindAlley {
    /// The room that it leaves, as an index into the level's rooms.
    pub room: usize,
    pub(crate) course: Course,
    /// In walking order. Each covers the square of the corridor's width whose top left tile it is.
    pub cells: Vec<CorridorCell>,
    /// Whether more floor was dug round its cells.
    pub is_tunnel: bool,
}

/// One step of a corridor, which knows the sides on which that goes on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CorridorCell {
    /// Its tile.
    pub pos: Pos,
    pub(crate) open: Sides,
}

impl CorridorCell {
    /// The sides on which the corridor continues, clockwise from the north. A crossing corridor
    /// does not add to them.
    pub fn open_sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.open.has(side))
    }

    /// Whether the corridor turns here.
    pub fn is_corner(self) -> bool {
        self.open_sides().any(|side| self.open.has(side.clockwise()))
    }
}

/// The colours of the locks, in the order of their doors.
pub(crate) const LOCK_COLOURS: [&str; 4] = ["gold", "blue", "red", "green"];

/// A door across a corridor, and where its key lies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lock {
    /// A line of tiles from wall to wall.
    pub door: Area,
    /// The key's tile. It can be reached once the doors before this one are open.
    pub key: Pos,
}
