//! Lays a board without waves as the floor of some rooms.

use rand::seq::SliceRandom;

use super::{Draft, wave_rooms::move_keys_aside};
use crate::levels::{
    Dice,
    furniture::Role,
    grid::{Area, Tiles},
    minefield::MinedFloor,
};

/// The greatest height of a board. The default camera shows all of it from any of its squares but
/// the farthest.
const TALLEST: i32 = 9;

pub(super) fn lay_boards(draft: &mut Draft, dice: &mut Dice) {
    let params = draft.params;
    let wanted = (params.mined_rooms as usize).saturating_sub(draft.dungeon.count_of(Role::Mined));
    if wanted == 0 || params.board_waves > 0 {
        return;
    }
    let (dungeon, doorways) = (&draft.dungeon, draft.dungeon.doorway_counts());
    let keys = dungeon.keys_and_levers();
    let is_planned = |room: usize| draft.planned_role(room) == Some(Role::Mined);
    let mut sites: Vec<_> = (0..dungeon.rooms.len())
        .filter(|&room| draft.may_get_a_board(room))
        .filter_map(|room| {
            Some((room, board_area(&draft.tiles, draft.room(room), params.board_size)?))
        })
        .filter(|&(room, area)| is_planned(room) || !keys.iter().any(|&key| area.contains(key)))
        .collect();
    sites.shuffle(dice);
    // A fight needs space, and the rooms on the way leave the dead ends to the other roles.
    sites
        .sort_by_key(|&(room, area)| (!is_planned(room), area.sides()[0] < 7, doorways[room] == 1));
    let from_start = draft.steps_from_start();
    let boards = sites.into_iter().filter_map(|(room, area)| {
        let way_in =
            draft.tiles.doorsteps(draft.room(room)).min_by_key(|&pos| from_start.at(pos))?;
        Some((
            room,
            MinedFloor::lay(area, way_in, &draft.seed.derive(&format!("mined room {room}")))?,
        ))
    });
    for (room, board) in boards.take(wanted).collect::<Vec<_>>() {
        move_keys_aside(draft, draft.room(room), board.area());
        let room = &mut draft.dungeon.rooms[room];
        (room.role, room.board) = (Role::Mined, Some(board));
    }
}

/// As much of the middle of a room as is all floor, if that is enough for a board.
fn board_area(tiles: &Tiles, room: Area, longest_side: i32) -> Option<Area> {
    let [width, height] = [room.width, room.height.min(TALLEST)].map(|side| side.min(longest_side));
    let whole = Area {
        x: room.x + (room.width - width) / 2,
        y: room.y + (room.height - height) / 2,
        width,
        height,
    };
    let shrinking = (0..).map(|margin| whole.grown(-margin));
    shrinking
        .take_while(|area| area.sides()[0] >= MinedFloor::SIDES[0])
        .find(|&area| tiles.is_all_floor(area))
}
