//! Lays the first board, and the boards that are fought in waves.
//!
//! Any room that is large enough will do: a cave gets its whole box back, and a key moves aside.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::Draft;
use crate::levels::{
    Dice,
    furniture::Role,
    grid::{Area, Distances, Tile},
    minefield::{MinedFloor, WaveBoard},
};

/// The least subtlety that gives a board of the first board's size a fourth mine, by which the two
/// are told apart.
const ABOVE_THE_FIRST: f64 = 0.1;

pub(super) fn lay_wave_boards(draft: &mut Draft, dice: &mut Dice) {
    let params = draft.params;
    if draft.first_room.is_none() && params.rooms_with_waves() == 0 {
        return;
    }
    let from_start = draft.steps_from_start();
    if let Some(first) = draft.first_room {
        let area = board_area(draft.room(first.room), WaveBoard::FIRST_SIDE);
        let plan = WaveBoard { waves: params.board_waves, subtlety: 0.0 };
        lay_board(draft, first.room, area, plan, &from_start);
    }
    let doorways = draft.dungeon.doorway_counts();
    let mut rooms: Vec<_> = draft.rooms_for_boards().collect();
    rooms.shuffle(dice);
    // The rooms on the way leave the dead ends to the other roles.
    rooms.sort_by_key(|&room| {
        (Reverse(board_area(draft.room(room), params.board_size).size()), doorways[room] == 1)
    });
    while !rooms.is_empty() && draft.dungeon.count_of(Role::Mined) < params.rooms_with_waves() {
        // A door that no other prize is left for gets a board.
        let unserved = draft.behind_doors_without_prizes().into_iter().skip(draft.most_prizes());
        let unserved: Vec<_> = unserved.flatten().collect();
        let planned = rooms.iter().position(|&it| draft.planned_role(it) == Some(Role::Mined));
        let room = rooms.remove(
            planned.or_else(|| rooms.iter().position(|it| unserved.contains(it))).unwrap_or(0),
        );
        let area = board_area(draft.room(room), params.board_size);
        let least = if area.sides()[1] == WaveBoard::FIRST_SIDE { ABOVE_THE_FIRST } else { 0.0 };
        let plan =
            WaveBoard { waves: params.board_waves, subtlety: params.board_subtlety.max(least) };
        lay_board(draft, room, area, plan, &from_start);
    }
}

impl Draft {
    /// Whether a room is a hall that the start, the stairs and the secrets should leave to a board.
    pub(super) fn is_kept_for_a_board(&self, room: usize) -> bool {
        self.dungeon.rooms[room].is_hall && self.params.rooms_with_waves() > 0
    }

    /// Whether a room has no role yet, and no plan gives it another than that of a mined room.
    pub(super) fn may_get_a_board(&self, room: usize) -> bool {
        self.dungeon.rooms[room].role == Role::Plain
            && matches!(self.planned_role(room), None | Some(Role::Mined))
    }

    /// The plain rooms whose boxes are large enough for a board.
    pub(super) fn rooms_for_boards(&self) -> impl Iterator<Item = usize> {
        (0..self.dungeon.rooms.len()).filter(|&room| {
            self.may_get_a_board(room) && self.room(room).sides()[0] >= MinedFloor::SIDES[0]
        })
    }
}

/// The middle of a room, with a walkway round it unless the board would then be too small.
fn board_area(room: Area, longest_side: i32) -> Area {
    let [width, height] =
        [room.width, room.height].map(|side| (side - 2).clamp(MinedFloor::SIDES[0], longest_side));
    let [x, y] = [room.x + (room.width - width) / 2, room.y + (room.height - height) / 2];
    Area { x, y, width, height }
}

fn lay_board(draft: &mut Draft, room: usize, area: Area, plan: WaveBoard, from_start: &Distances) {
    let whole = draft.room(room);
    let way_in = draft.tiles.doorsteps(whole).min_by_key(|&pos| from_start.at(pos));
    let seed = draft.seed.derive(&format!("mined room {room}"));
    let Some(board) = way_in.and_then(|way_in| plan.lay(area, way_in, &seed)) else { return };
    draft.tiles.fill(whole, Tile::Floor);
    move_keys_aside(draft, whole, area);
    let room = &mut draft.dungeon.rooms[room];
    (room.role, room.is_cave, room.board) = (Role::Mined, false, Some(board));
}

/// Moves each key and lever on a board to the nearest free tile beside it, if the room has one.
pub(super) fn move_keys_aside(draft: &mut Draft, room: Area, board: Area) {
    let doorsteps: Vec<_> = draft.tiles.doorsteps(room).collect();
    let dungeon = &mut draft.dungeon;
    for old in dungeon.keys_and_levers().into_iter().filter(|&pos| board.contains(pos)) {
        let taken = dungeon.keys_and_levers();
        let free = room.tiles().filter(|pos| !board.contains(*pos) && !taken.contains(pos));
        let new =
            free.min_by_key(|pos| (doorsteps.contains(pos), pos.manhattan(old))).unwrap_or(old);
        let keys = dungeon.locks.iter_mut().map(|lock| &mut lock.key);
        let all = keys.chain(dungeon.gates.iter_mut().map(|gate| &mut gate.lever));
        all.filter(|pos| **pos == old).for_each(|pos| *pos = new);
    }
}
