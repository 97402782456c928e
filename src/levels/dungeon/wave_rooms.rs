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
    let from_start = Distances::measure(&draft.tiles, draft.start);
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
        let room = rooms.remove(rooms.iter().position(|it| unserved.contains(it)).unwrap_or(0));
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

    /// The plain rooms whose boxes are large enough for a board.
    pub(super) fn rooms_for_boards(&self) -> impl Iterator<Item = usize> {
        (0..self.dungeon.rooms.len()).filter(|&room| {
            self.dungeon.rooms[room].role == Role::Plain
                && self.room(room).sides()[0] >= MinedFloor::SIDES[0]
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

/// Moves each key on a board to the nearest free tile beside it, if the room has one.
fn move_keys_aside(draft: &mut Draft, room: Area, board: Area) {
    let doorsteps: Vec<_> = draft.tiles.doorsteps(room).collect();
    let locks = &mut draft.dungeon.locks;
    for index in 0..locks.len() {
        let key = locks[index].key;
        if board.contains(key) {
            let free = room
                .tiles()
                .filter(|&pos| !board.contains(pos) && locks.iter().all(|lock| lock.key != pos));
            let nearest = free.min_by_key(|pos| (doorsteps.contains(pos), pos.manhattan(key)));
            locks[index].key = nearest.unwrap_or(key);
        }
    }
}
