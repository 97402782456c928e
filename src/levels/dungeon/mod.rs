//! Rooms joined by corridors, built by a list of passes over a shared draft.
//!
//! The map is cut up so that every room has a region of its own and every cut has a gutter free of
//! rooms. A corridor along the gutter joins the two sides of each cut, which cannot fail.
//! Everything after that is tried, checked where it lands, and skipped if it breaks a promise.
//!
//! A dungeon with a plan goes through the same passes. In those that decide its structure, it takes
//! the steps of [`planned`] instead.

mod alleys;
mod capacity;
mod caves;
mod corridors;
mod door_zones;
mod dressing;
mod ends;
mod first_room;
mod furnishing;
pub(crate) mod layout;
mod links;
mod locks;
mod loops;
mod mined_rooms;
mod params;
mod planned;
mod prizes;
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
mod wave_rooms;

use std::sync::Arc;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{
    Layout, Level, Seed,
    furniture::{Furniture, Role},
    grid::{Area, Axis, Distances, Grid, Pos, Sides, Tile, Tiles},
    plan::{Plan, arrangement::Arrangement},
    terrain::Terrain,
};

pub(crate) use layout::Dungeon;
pub use layout::{BlindAlley, Corridor, CorridorCell, Gate, Ledge, Lock, Room, Secret};
pub(crate) use params::DungeonParams;
pub(crate) use trace::{Course, Shape};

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
struct PlannedCorridor {
    from: usize,
    to: usize,
    cut: Cut,
    /// Whether its corridor is carved straight, ahead of the others.
    is_straight: bool,
}

/// The steps that build a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Pass {
    LayOutPlan,
    PlaceRooms,
    GrowHalls,
    GrowRooms,
    TrimRooms,
    LinkRooms,
    CarveStraights,
    CarveCorridors,
    ChooseFirstRoom,
    PlanGates,
    AddLoops,
    DigBlindAlleys,
    RoughenCaves,
    ChooseEnds,
    HideSecrets,
    PlaceLocks,
    LayWaveBoards,
    RoughenTunnels,
    LayBoards,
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
    /// The plan that it is to follow, if it has one.
    plan: Option<Arc<Plan>>,
    /// Where the plan's rooms and links lie, once it is laid out.
    arrangement: Option<Arc<Arrangement>>,
    cuts: Vec<Cut>,
    links: Vec<PlannedCorridor>,
    /// `None` unless the dungeon is to have a first board.
    first_room: Option<first_room::FirstRoom>,
    /// `None` unless the dungeon is gated and is to have a door.
    door_zones: Option<door_zones::DoorZones>,
    /// The rooms' boxes and the wall round them, which only a corridor's two ends may touch.
    reserved: Grid<bool>,
    /// The open sides of all corridor cells together.
    network: Grid<Sides>,
}

impl Draft {
    /// A draft that is all solid rock. The parameters must pass [`DungeonParams::fits`].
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
            plan: None,
            arrangement: None,
            cuts: Vec::new(),
            links: Vec::new(),
            first_room: None,
            door_zones: None,
            reserved: tiles.like(false),
            network: tiles.like(Sides::empty()),
            tiles,
        }
    }

    /// A draft that is to follow a plan.
    pub(crate) fn from_plan(
        plan: &Arc<Plan>,
        params: &DungeonParams,
        furniture: &Arc<Furniture>,
        seed: &Seed,
    ) -> Self {
        Self { plan: Some(plan.clone()), ..Self::new(params, furniture, seed) }
    }

    pub(crate) fn run(&mut self, pass: Pass) {
        let dice = &mut self.seed.stream(pass.into());
        if planned::takes_the_place_of(pass, self, dice) {
            return;
        }
        match pass {
            Pass::LayOutPlan => {}
            Pass::PlaceRooms => rooms::place_rooms(self, dice),
            Pass::GrowHalls => sizes::grow_halls(self, dice),
            Pass::GrowRooms => sizes::grow_rooms(self, dice),
            Pass::TrimRooms => sizes::trim_rooms(self, dice),
            Pass::LinkRooms => links::link_rooms(self),
            Pass::CarveStraights => straights::carve_straights(self, dice),
            Pass::CarveCorridors => corridors::carve_corridors(self, dice),
            Pass::ChooseFirstRoom => first_room::choose_first_room(self, dice),
            Pass::PlanGates => door_zones::plan_gates(self, dice),
            Pass::AddLoops => loops::add_loops(self, dice),
            Pass::DigBlindAlleys => alleys::dig_blind_alleys(self, dice),
            Pass::RoughenCaves => caves::roughen_caves(self, dice),
            Pass::ChooseEnds => ends::choose_ends(self, dice),
            Pass::HideSecrets => secrets::hide_secrets(self, dice),
            Pass::PlaceLocks => locks::place_locks(self, dice),
            Pass::LayWaveBoards => wave_rooms::lay_wave_boards(self, dice),
            Pass::RoughenTunnels => tunnels::roughen_tunnels(self, dice),
            Pass::LayBoards => mined_rooms::lay_boards(self, dice),
            Pass::GiveRoles => roles::give_roles(self, dice),
            Pass::FurnishRooms => furnishing::furnish_rooms(self, dice),
            Pass::DressCaves => dressing::dress_caves(self, dice),
        }
    }

    /// The pairs of rooms that the tree of corridors joins.
    pub(crate) fn links(&self) -> Vec<[usize; 2]> {
        match &self.arrangement {
            Some(arranged) if !self.dungeon.rooms.is_empty() => arranged
                .layout
                .routes
                .iter()
                .take(self.dungeon.rooms.len() - 1)
                .map(|it| it.rooms)
                .collect(),
            _ => self.links.iter().map(|link| [link.from, link.to]).collect(),
        }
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

    /// Whether a room has no role yet, and no plan keeps it plain.
    fn is_free(&self, room: usize) -> bool {
        self.dungeon.rooms[room].role == Role::Plain && self.planned_role(room).is_none()
    }

    fn steps_from_start(&self) -> Distances {
        Distances::measure_over(&self.dungeon.one_way_tiles(), &self.tiles, self.start)
    }
}

/// Generates a dungeon without room maps or dressing.
#[cfg(test)]
pub(crate) fn generate(params: &DungeonParams, seed: &Seed) -> Level {
    Draft::new(params, &Arc::default(), seed).run_all()
}
