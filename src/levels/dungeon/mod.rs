//! Rooms joined by corridors, built by a list of passes over a shared draft.
//!
//! The map is cut up so that every room has a region of its own and every cut has a gutter free of
//! rooms. A corridor along the gutter joins the two sides of each cut, which cannot fail.
//! Everything after that is tried, checked where it lands, and skipped if it breaks a promise.

mod alleys;
mod capacity;
mod caves;
mod corridors;
mod dressing;
mod ends;
mod furnishing;
mod gates;
mod links;
mod locks;
mod loops;
mod roles;
mod rooms;
mod routes;
mod secrets;
mod sizes;
mod straights;
#[cfg(test)]
mod tests;
mod trace;
mod tunnels;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{
    Layout, Level, Seed,
    furniture::{Furniture, Role},
    grid::{Area, Axis, Grid, Pos, Side, Sides, Tile, Tiles},
    id::Id,
    stock::item::Mark,
    terrain::Terrain,
};

pub(crate) use trace::{Course, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DungeonParams {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) rooms: i32,
    pub(crate) room_min: i32,
    pub(crate) room_max: i32,
    pub(crate) room_fill: f64,
    pub(crate) max_aspect: f64,
    pub(crate) halls: i32,
    pub(crate) hall_size: i32,
    pub(crate) corridor_width: i32,
    pub(crate) straighten: f64,
    pub(crate) loops: f64,
    pub(crate) blind_alleys: f64,
    pub(crate) caves: f64,
    pub(crate) tunnels: f64,
    pub(crate) gated: bool,
    pub(crate) locks: i32,
    pub(crate) furnished: f64,
    pub(crate) secrets: i32,
    pub(crate) treasure_rooms: i32,
    pub(crate) shops: i32,
    pub(crate) altars: i32,
    pub(crate) ambushes: i32,
}

impl Default for DungeonParams {
    fn default() -> Self {
        Self {
            width: 64,
            height: 48,
            rooms: 12,
            room_min: 5,
            room_max: 11,
            room_fill: 0.0,
            max_aspect: 64.0,
            halls: 0,
            hall_size: 16,
            corridor_width: 1,
            straighten: 0.0,
            loops: 0.2,
            blind_alleys: 0.0,
            caves: 0.3,
            tunnels: 0.0,
            gated: false,
            locks: 2,
            furnished: 0.0,
            secrets: 0,
            treasure_rooms: 0,
            shops: 0,
            altars: 0,
            ambushes: 0,
        }
    }
}

impl DungeonParams {
    /// The least `hall_size`.
    pub(crate) const SMALLEST_HALL: i32 = 8;

    /// The most rooms of each role that needs no crack.
    pub(crate) fn special_rooms(&self) -> [(Role, i32); 4] {
        [
            (Role::Treasure, self.treasure_rooms),
            (Role::Shop, self.shops),
            (Role::Altar, self.altars),
            (Role::Ambush, self.ambushes),
        ]
    }

    /// Whether any room may get a map or dressing.
    pub(crate) fn is_furnished(&self) -> bool {
        self.furnished > 0.0 || self.secrets > 0 || self.special_rooms().iter().any(|it| it.1 > 0)
    }

    /// Of any room or hall.
    pub(crate) fn longest_side(&self) -> i32 {
        let longest =
            if self.halls > 0 { self.room_max.max(self.hall_size) } else { self.room_max };
        longest.min(self.width.max(self.height) - 2)
    }

    /// A share of the rooms, as a count.
    pub(crate) fn share_of_rooms(&self, share: f64) -> usize {
        (share * f64::from(self.rooms)).round() as usize
    }
}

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
}

impl Room {
    pub(crate) fn bare(area: Area, region: Area) -> Self {
        Self { area, region, is_hall: false, is_cave: false, role: Role::Plain, map: None }
    }
}

/// A room whose one corridor is shut by a cracked wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Secret {
    room: usize,
    corridor: usize,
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
    fn new(from: usize, to: usize, course: Course) -> Self {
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

/// A line that parts rooms `first..middle` from rooms `middle..end`.
#[derive(Clone, Copy, Debug)]
struct Cut {
    axis: Axis,
    /// The coordinate at which the second side begins. The gutter lies just before it.
    at: i32,
    first: usize,
    middle: usize,
    end: usize,
}

/// Two rooms that face each other across a cut, and are to be joined.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub(crate) from: usize,
    pub(crate) to: usize,
    cut: Cut,
    /// Whether its corridor is carved straight, ahead of the others.
    is_straight: bool,
}

/// The steps that build a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Pass {
    PlaceRooms,
    GrowHalls,
    GrowRooms,
    TrimRooms,
    LinkRooms,
    CarveStraights,
    CarveCorridors,
    PlanGates,
    AddLoops,
    DigBlindAlleys,
    RoughenCaves,
    ChooseEnds,
    HideSecrets,
    PlaceLocks,
    RoughenTunnels,
    GiveRoles,
    FurnishRooms,
    DressCaves,
}

/// A dungeon part way through its passes, which must run in order.
pub(crate) struct Draft {
    params: DungeonParams,
    furniture: Arc<Furniture>,
    seed: Seed,
    tiles: Tiles,
    terrain: Option<Grid<Terrain>>,
    /// For each of the furniture's maps, how many rooms have it.
    map_uses: Vec<u32>,
    /// Each cave that has a map, and the tiles that this covers.
    stamped: Vec<(usize, Area)>,
    dungeon: Dungeon,
    start: Pos,
    exit: Pos,
    cuts: Vec<Cut>,
    links: Vec<Link>,
    /// `None` unless the dungeon is gated and is to have a door.
    gates: Option<gates::Gates>,
    /// The rooms' boxes and the wall round them, which only a corridor's two ends may touch.
    reserved: Grid<bool>,
    /// The open sides of all corridor cells together.
    network: Grid<Sides>,
}

impl Draft {
    /// Solid rock. The parameters must pass [`DungeonParams::fits`].
    pub(crate) fn new(params: &DungeonParams, furniture: &Arc<Furniture>, seed: &Seed) -> Self {
        let tiles = Tiles::new(params.width, params.height, Tile::Wall);
        Self {
            params: *params,
            furniture: furniture.clone(),
            terrain: None,
            stamped: Vec::new(),
            map_uses: vec![0; furniture.maps.len()],
            seed: seed.clone(),
            dungeon: Dungeon { corridor_width: params.corridor_width, ..Dungeon::default() },
            start: Pos::default(),
            exit: Pos::default(),
            cuts: Vec::new(),
            links: Vec::new(),
            gates: None,
            reserved: tiles.like(false),
            network: tiles.like(Sides::empty()),
            tiles,
        }
    }

    pub(crate) fn run(&mut self, pass: Pass) {
        let dice = &mut self.seed.stream(pass.into());
        match pass {
            Pass::PlaceRooms => rooms::place_rooms(self, dice),
            Pass::GrowHalls => sizes::grow_halls(self, dice),
            Pass::GrowRooms => sizes::grow_rooms(self, dice),
            Pass::TrimRooms => sizes::trim_rooms(self, dice),
            Pass::LinkRooms => links::link_rooms(self),
            Pass::CarveStraights => straights::carve_straights(self, dice),
            Pass::CarveCorridors => corridors::carve_corridors(self, dice),
            Pass::PlanGates => gates::plan_gates(self, dice),
            Pass::AddLoops => loops::add_loops(self, dice),
            Pass::DigBlindAlleys => alleys::dig_blind_alleys(self, dice),
            Pass::RoughenCaves => caves::roughen_caves(self, dice),
            Pass::ChooseEnds => ends::choose_ends(self, dice),
            Pass::HideSecrets => secrets::hide_secrets(self, dice),
            Pass::PlaceLocks => locks::place_locks(self, dice),
            Pass::RoughenTunnels => tunnels::roughen_tunnels(self, dice),
            Pass::GiveRoles => roles::give_roles(self, dice),
            Pass::FurnishRooms => furnishing::furnish_rooms(self, dice),
            Pass::DressCaves => dressing::dress_caves(self, dice),
        }
    }

    pub(crate) fn links(&self) -> &[Link] {
        &self.links
    }

    pub(crate) fn run_all(mut self) -> Level {
        Pass::iter().for_each(|pass| self.run(pass));
        self.finish()
    }

    pub(crate) fn finish(mut self) -> Level {
        for secret in self.dungeon.secrets.clone() {
            secret.door.tiles().for_each(|pos| self.lay(pos, Terrain::Crack));
        }
        let Self { seed, furniture, tiles, terrain, start, exit, dungeon, .. } = self;
        let terrain =
            terrain.or_else(|| (!dungeon.marks.is_empty()).then(|| tiles.map(Terrain::from)));
        Level { terrain, ..Level::bare(&seed, tiles, [start, exit], Layout::Dungeon(dungeon)) }
            .in_biome(&furniture)
    }

    fn room(&self, index: usize) -> Area {
        self.dungeon.rooms[index].area
    }
}

/// With nothing to furnish it with.
#[cfg(test)]
pub(crate) fn generate(params: &DungeonParams, seed: &Seed) -> Level {
    Draft::new(params, &Arc::default(), seed).run_all()
}
