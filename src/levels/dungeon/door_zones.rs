//! Chooses the doors of a gated dungeon on its tree of corridors, before any loop is added.
//!
//! The doors part the rooms into zones, numbered in the
//! order in which they open: the start is in zone 0, and door n opens zone n + 1 with a key from
//! zone n.

use rand::seq::SliceRandom;

use super::{Corridor, CorridorCell, Draft, Dungeon};
use crate::levels::{
    Dice,
    grid::{Area, Grid},
};

/// The fewest rooms for each door. With this many, the tree always has a corridor for each door and
/// a second room for zone 0.
const ROOMS_PER_DOOR: usize = 3;

pub(super) struct DoorZones {
    pub(super) start_room: usize,
    pub(super) exit_zone: u8,
    /// The zone of each room.
    pub(super) zones: Vec<u8>,
    pub(super) doors: Vec<Area>,
    /// The zone of each corridor cell.
    owners: Grid<Option<u8>>,
}

/// The owner of the cells of a door's corridor, which no loop may touch.
const BETWEEN_ZONES: u8 = u8::MAX;

impl DoorZones {
    /// Whether a corridor from this room would keep off those of every other zone.
    pub(super) fn keeps_to_zone(&self, room: usize, cells: &[CorridorCell], width: i32) -> bool {
        let mut near = cells.iter().flat_map(|cell| Area::around(cell.pos, width).tiles());
        near.all(|pos| self.owners.get(pos).flatten().is_none_or(|zone| zone == self.zones[room]))
    }

    pub(super) fn claim(&mut self, corridor: &Corridor) {
        let [from, to] = [corridor.from, corridor.to].map(|room| self.zones[room]);
        for cell in &corridor.cells {
            self.owners[cell.pos] = Some(if from == to { from } else { BETWEEN_ZONES });
        }
    }
}

pub(super) fn plan_gates(draft: &mut Draft, dice: &mut Dice) {
    let dungeon = &draft.dungeon;
    let count = (draft.params.locks as usize).min(dungeon.rooms.len() / ROOMS_PER_DOOR);
    if !draft.params.gated || count == 0 {
        return;
    }
    let tree = Tree::new(dungeon, draft.choose_start_room(dice));
    let mut behind_doors = Vec::new();
    for _ in 0..count {
        behind_doors.push(tree.best_door(&behind_doors, dice));
    }
    // Side branches open before the next door on the route, so that their keys are needed.
    behind_doors.sort_by_key(|&room| (tree.nodes[room].fork_depth, tree.nodes[room].depth));
    let zones = tree.zones(&behind_doors);
    let door = |&room: &usize| doorway(draft, &dungeon.corridors[tree.nodes[room].corridor], room);
    let mut zoning = DoorZones {
        start_room: tree.order[0],
        exit_zone: zones[tree.exit],
        zones,
        doors: behind_doors.iter().map(door).collect(),
        owners: draft.tiles.like(None),
    };
    dungeon.corridors.iter().for_each(|corridor| zoning.claim(corridor));
    draft.door_zones = Some(zoning);
}

/// The line of tiles where a corridor meets one of its rooms. It has a wall at each end.
pub(super) fn doorway(draft: &Draft, corridor: &Corridor, room: usize) -> Area {
    let end = if corridor.from == room { 0 } else { corridor.cells.len() - 1 };
    draft.square(&corridor.cells[end]).clip(draft.room(room).grown(1))
}

/// The rooms as a tree whose root is the start room.
struct Tree {
    /// The node of each room.
    nodes: Vec<Node>,
    /// The rooms by depth, so each comes after its parent.
    order: Vec<usize>,
    /// A deepest room. The route leads there from the start.
    exit: usize,
}

#[derive(Clone, Copy, Default)]
struct Node {
    parent: usize,
    /// The index of the corridor that leads to the parent.
    corridor: usize,
    /// The number of corridors between this room and the start.
    depth: usize,
    /// The depth at which the path to this room leaves the route to the exit.
    fork_depth: usize,
}

impl Node {
    fn is_on_route(&self) -> bool {
        self.fork_depth == self.depth
    }
}

impl Tree {
    fn new(dungeon: &Dungeon, start: usize) -> Self {
        let mut neighbours = vec![Vec::new(); dungeon.rooms.len()];
        for (index, corridor) in dungeon.corridors.iter().enumerate() {
            neighbours[corridor.from].push((corridor.to, index));
            neighbours[corridor.to].push((corridor.from, index));
        }
        let mut nodes = vec![Node { parent: start, ..Node::default() }; dungeon.rooms.len()];
        let mut order = vec![start];
        for visited in 0..nodes.len() {
            let parent = order[visited];
            let Node { parent: grandparent, depth, .. } = nodes[parent];
            for &(room, corridor) in
                neighbours[parent].iter().filter(|&&(room, _)| room != grandparent)
            {
                nodes[room] = Node { parent, corridor, depth: depth + 1, fork_depth: 0 };
                order.push(room);
            }
        }
        let exit = order[order.len() - 1];
        let mut on_route = exit;
        while on_route != start {
            nodes[on_route].fork_depth = nodes[on_route].depth;
            on_route = nodes[on_route].parent;
        }
        for &room in &order {
            nodes[room].fork_depth =
                nodes[room].fork_depth.max(nodes[nodes[room].parent].fork_depth);
        }
        Self { nodes, order, exit }
    }

    /// Each room's zone, given the room just behind each door.
    fn zones(&self, behind_doors: &[usize]) -> Vec<u8> {
        let mut zones = vec![0; self.nodes.len()];
        for &room in &self.order[1..] {
            let door = behind_doors.iter().position(|&behind| behind == room);
            zones[room] = door.map_or(zones[self.nodes[room].parent], |door| door as u8 + 1);
        }
        zones
    }

    /// Chooses one more door, and returns the room behind it. It prefers a door that must be opened
    /// to reach the exit, which the first always is, and then one that splits a large zone evenly.
    fn best_door(&self, behind_doors: &[usize], dice: &mut Dice) -> usize {
        let zones = self.zones(behind_doors);
        let mut rooms: Vec<_> =
            self.order[1..].iter().copied().filter(|room| !behind_doors.contains(room)).collect();
        // For each room, how many rooms of its zone are in its subtree, itself included.
        let mut hanging = vec![1; self.nodes.len()];
        for &room in rooms.iter().rev() {
            hanging[self.nodes[room].parent] += hanging[room];
        }
        let rest_of_zone = |room: usize| {
            let top = zones[room]
                .checked_sub(1)
                .map_or(self.order[0], |door| behind_doors[door as usize]);
            hanging[top] - hanging[room]
        };
        rooms.shuffle(dice);
        // The first key needs a room besides the start's.
        let allowed = rooms.into_iter().filter(|&room| zones[room] > 0 || rest_of_zone(room) > 1);
        let best = allowed.max_by_key(|&room| {
            let is_needed = self.nodes[room].is_on_route() || zones[room] != zones[self.exit];
            (is_needed, rest_of_zone(room).min(hanging[room]))
        });
        best.expect("there are at least two more rooms than doors")
    }
}
