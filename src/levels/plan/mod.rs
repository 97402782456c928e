//! A plan: the structure of a dungeon, as a graph of named rooms. `docs/plans.md` explains its file.
//!
//! A plan becomes a dungeon in these steps:
//!
//! 1. [`embedding`] puts the links round each room in an order in which none has to cross another.
//! 2. [`sketch`] lays the rooms on a coarse grid in that order. It makes room where it has none, so
//!    it cannot fail.
//! 3. [`layout`] adds unnamed rooms, so that each corridor has at most three segments.
//! 4. [`arrangement`] chooses among such layouts, and gives the grid its size in tiles.

pub(crate) mod arrangement;
mod embedding;
pub(crate) mod faults;
pub(crate) mod layout;
mod overrides;
mod sketch;

use std::{
    collections::VecDeque,
    sync::{Arc, OnceLock},
};

use rand::seq::IndexedRandom;
use strum::{EnumString, VariantNames};

use super::{
    Seed,
    furniture::{Role, map::RoomMap},
    id::Id,
};
use layout::CellLayout;

/// The limits keep the search for a layout, and that for a way to get stuck, well under a second.
pub(crate) const MOST_ROOMS: usize = 128;
pub(crate) const MOST_LINKS: usize = 256;
/// A room has two doorways in each wall at most.
pub(crate) const MOST_LINKS_OF_A_ROOM: usize = 8;
/// A room with a map keeps only its corners free.
pub(crate) const MOST_HELD: usize = 4;
/// The most rooms of a planned dungeon, with the unnamed ones, unless its links need more.
pub(crate) const MOST_ROOMS_IN_ALL: i32 = 200;

#[derive(Debug)]
pub(crate) struct Plan {
    pub(crate) id: Id,
    /// How often it is drawn beside other plans.
    pub(crate) weight: u32,
    /// Exactly one is the start, and one the exit.
    pub(crate) rooms: Vec<PlanRoom>,
    /// No two join the same rooms.
    pub(crate) links: Vec<Link>,
    /// The layout that every seed can fall back on. It is found when it is first needed.
    checked_layout: OnceLock<CellLayout>,
}

impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        (&self.id, self.weight, &self.rooms, &self.links)
            == (&other.id, other.weight, &other.rooms, &other.links)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlanRoom {
    pub(crate) name: Id,
    /// `None` leaves the role to the config, as that of an unnamed room is.
    pub(crate) role: Option<Role>,
    pub(crate) size: RoomSize,
    pub(crate) map: Option<NeededMap>,
    pub(crate) holds: Vec<Opener>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RoomSize {
    /// Any size that the config allows.
    #[default]
    Usual,
    Small,
    Large,
    Hall,
}

/// A room map that a room is made large enough for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NeededMap {
    pub(crate) map: Arc<RoomMap>,
    /// Whether the plan names it. If not, it is used only where no map of the biome fits.
    pub(crate) is_named: bool,
    /// The side of the smallest room that takes it, wherever the doorways are.
    pub(crate) least_side: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Opener {
    /// The key of this colour, which is an index into the lock colours.
    Key(usize),
    Lever(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) kind: LinkKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkKind {
    Open,
    /// A door for a key, or a gate for a lever.
    Shut(Opener),
    /// It can be walked only from `from` to `to`.
    Ledge,
    /// `to` is a secret room.
    Secret,
}

impl PlanRoom {
    pub(crate) fn plain(name: Id) -> Self {
        Self { name, role: Some(Role::Plain), size: RoomSize::Usual, map: None, holds: Vec::new() }
    }
}

impl Plan {
    /// The plan must pass [`Self::fault`] before a dungeon is built from it.
    pub(crate) fn new(id: Id, weight: u32, rooms: Vec<PlanRoom>, links: Vec<Link>) -> Self {
        Self { id, weight, rooms, links, checked_layout: OnceLock::new() }
    }

    pub(crate) fn room_with(&self, role: Role) -> usize {
        self.rooms.iter().position(|room| room.role == Some(role)).expect("the plan has both ends")
    }

    /// How many rooms have this role. `None` counts those that leave it to the config.
    pub(crate) fn count_of(&self, role: Option<Role>) -> i32 {
        self.rooms.iter().filter(|room| room.role == role).count() as i32
    }

    pub(crate) fn links_of(&self, room: usize) -> impl Iterator<Item = &Link> {
        self.links.iter().filter(move |link| link.from == room || link.to == room)
    }

    /// The room that the start's only link leads to, if that link is open.
    pub(crate) fn room_after_start(&self) -> Option<usize> {
        let start = self.room_with(Role::Start);
        match self.links_of(start).collect::<Vec<_>>()[..] {
            [Link { from, to, kind: LinkKind::Open }] => Some(from + to - start),
            _ => None,
        }
    }

    /// Whether the config may put a room behind a cracked wall.
    pub(crate) fn may_hide(&self, room: usize) -> bool {
        let kinds: Vec<_> = self.links_of(room).map(|link| &link.kind).collect();
        self.rooms.get(room).is_some_and(|it| it.role.is_none() && it.holds.is_empty())
            && kinds == [&LinkKind::Open]
    }

    /// For each room, the fewest links between it and the start, as if nothing were shut.
    pub(crate) fn depths(&self) -> Vec<usize> {
        let start = self.room_with(Role::Start);
        let (mut depths, mut queue) = (vec![usize::MAX; self.rooms.len()], VecDeque::from([start]));
        depths[start] = 0;
        while let Some(room) = queue.pop_front() {
            for link in
                self.links_of(room).filter(|it| it.kind != LinkKind::Ledge || it.from == room)
            {
                let next = link.from + link.to - room;
                if depths[next] == usize::MAX {
                    depths[next] = depths[room] + 1;
                    queue.push_back(next);
                }
            }
        }
        depths
    }
}

/// The plan that a seed draws. There must be at least one.
pub(crate) fn draw<'a>(plans: &'a [Arc<Plan>], seed: &Seed) -> &'a Arc<Plan> {
    // A config can name a plan that has no weight.
    let drawn = plans.choose_weighted(&mut seed.stream("plan"), |plan| plan.weight.max(1));
    drawn.expect("there is a plan")
}
