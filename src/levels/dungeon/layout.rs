//! The parts of a finished dungeon.

use serde::{Deserialize, Serialize};

use super::Course;
use crate::levels::{
    furniture::Role,
    grid::{Area, Axis, Grid, OneWayTiles, Pos, Side, Sides, Tiles},
    id::Id,
    minefield::MinedFloor,
    stock::item::Mark,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Dungeon {
    /// The plan that it was built from.
    pub(crate) plan: Option<Id>,
    pub(crate) rooms: Vec<Room>,
    /// The tree's corridors, then the loops.
    pub(crate) corridors: Vec<Corridor>,
    pub(crate) blind_alleys: Vec<BlindAlley>,
    pub(crate) corridor_width: i32,
    pub(crate) locks: Vec<Lock>,
    pub(crate) gates: Vec<Gate>,
    pub(crate) ledges: Vec<Ledge>,
    pub(crate) secrets: Vec<Secret>,
    /// The places that are kept for monsters, loot and props. A tile has at most one.
    pub(crate) marks: Vec<(Pos, Mark)>,
}

/// Of the marks, only obstacles are compared. The others say what is put into a level, and are no
/// part of its layout.
impl PartialEq for Dungeon {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            plan,
            rooms,
            corridors,
            blind_alleys,
            corridor_width,
            locks,
            gates,
            ledges,
            secrets,
            marks,
        } = self;
        let is_obstacle = |(_, mark): &&(Pos, Mark)| mark.is_obstacle();
        (rooms, corridors, blind_alleys) == (&other.rooms, &other.corridors, &other.blind_alleys)
            && (corridor_width, locks, secrets)
                == (&other.corridor_width, &other.locks, &other.secrets)
            && (plan, gates, ledges) == (&other.plan, &other.gates, &other.ledges)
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

    /// The tile of each key, in the order of the locks, and then that of each lever.
    pub(crate) fn keys_and_levers(&self) -> Vec<Pos> {
        self.locks
            .iter()
            .map(|lock| lock.key)
            .chain(self.levers().iter().map(|it| it.lever))
            .collect()
    }

    /// For each lever, the first of the gates that it opens.
    pub(crate) fn levers(&self) -> Vec<&Gate> {
        let is_first = |&(nth, gate): &(usize, &Gate)| {
            self.gates[..nth].iter().all(|earlier| earlier.lever != gate.lever)
        };
        self.gates.iter().enumerate().filter(is_first).map(|(_, gate)| gate).collect()
    }

    /// The tiles of each door and each gate, with the tile of the key or the lever that opens it.
    pub(crate) fn barriers(&self) -> impl Iterator<Item = (Area, Pos)> {
        let doors = self.locks.iter().map(|lock| (lock.door, lock.key));
        doors.chain(self.gates.iter().map(|gate| (gate.tiles, gate.lever)))
    }

    pub(crate) fn one_way_tiles(&self) -> OneWayTiles {
        self.ledges.iter().flat_map(|it| it.tiles.tiles().map(|pos| (pos, it.down))).collect()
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
    /// What the dungeon's plan calls it.
    pub(crate) name: Option<Id>,
    /// The room map that it is furnished with.
    pub(crate) map: Option<Id>,
    /// The board on its floor. A mined room has one, and so do some arenas.
    pub(crate) board: Option<MinedFloor>,
}

impl Room {
    /// What the dungeon's [plan](crate::Level::plan) calls it, if that names it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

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
            name: None,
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
    /// The corridor that the crack lies in. A level that was drawn has none.
    pub(crate) corridor: Option<usize>,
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
    /// Whether it ends in a [`Ledge`], so that it can be walked only from `from` to `to`.
    pub is_one_way: bool,
}

impl Corridor {
    pub(super) fn new(from: usize, to: usize, course: Course) -> Self {
        Self { from, to, course, cells: course.trace(), is_tunnel: false, is_one_way: false }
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

/// The colours of the locks. A dungeon without a plan uses them in this order.
pub(crate) const LOCK_COLOURS: [&str; 4] = ["gold", "blue", "red", "green"];

/// The index of the lock colour with this name, in any letter case.
pub(crate) fn lock_colour(name: &str) -> Option<usize> {
    LOCK_COLOURS.iter().position(|colour| colour.eq_ignore_ascii_case(name.trim()))
}

/// A door across a corridor, and where its key lies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lock {
    /// A line of tiles from wall to wall.
    pub door: Area,
    /// The key's tile. It can be reached once the doors before this one are open.
    pub key: Pos,
    /// An index into [`LOCK_COLOURS`]. No two locks of a level have the same.
    pub(crate) colour: usize,
}

impl Lock {
    /// The colour of the door and its key: `gold`, `blue`, `red` or `green`.
    pub fn color(&self) -> &'static str {
        LOCK_COLOURS[self.colour]
    }
}

/// The most levers in a level. With the four keys they can be taken in 4,096 combinations, each of
/// which is searched for a way to get stuck.
pub(crate) const MOST_LEVERS: usize = 8;
/// As many gates as a plan has links at most.
pub(crate) const MOST_GATES: usize = 256;

/// Bars that can be seen through, and that stay shut until their lever is pulled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gate {
    pub(crate) name: Id,
    /// A line of tiles.
    pub tiles: Area,
    /// The lever's tile. It opens every gate of the same name.
    pub lever: Pos,
}

impl Gate {
    /// The name that it shares with its lever.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// A drop that can be jumped down and not climbed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ledge {
    /// A line of tiles.
    pub tiles: Area,
    /// The side on which the ground is lower.
    pub down: Side,
}
