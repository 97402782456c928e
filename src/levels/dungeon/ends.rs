//! Puts the start in a random room, and the stairs in a room far from it on foot.

use rand::RngExt;

use super::Draft;
use crate::levels::{Dice, furniture::Role, grid::Distances};

impl Draft {
    /// The room before the first board, if there is one, and else a random room.
    pub(super) fn choose_start_room(&self, dice: &mut Dice) -> usize {
        if let Some(first) = self.first_room {
            return first.start_room;
        }
        let all = 0..self.dungeon.rooms.len();
        let free: Vec<_> = all.clone().filter(|&room| !self.is_kept_for_a_board(room)).collect();
        if free.is_empty() {
            dice.random_range(all)
        } else {
            free[dice.random_range(0..free.len())]
        }
    }
}

pub(super) fn choose_ends(draft: &mut Draft, dice: &mut Dice) {
    let rooms = &draft.dungeon.rooms;
    let zoning = draft.door_zones.as_ref();
    let first = draft.first_room;
    let start_room =
        zoning.map_or_else(|| draft.choose_start_room(dice), |zoning| zoning.start_room);
    let start = rooms[start_room].area.centre();
    let distances = Distances::measure(&draft.tiles, start);
    let may_hold_exit = |room: usize| {
        room != start_room
            && first.is_none_or(|first| room != first.room)
            && zoning.is_none_or(|zoning| zoning.zones[room] == zoning.exit_zone)
    };
    let doorways = draft.dungeon.doorway_counts();
    let others = (0..rooms.len())
        .filter(|&room| may_hold_exit(room))
        .map(|room| (room, rooms[room].area.centre()));
    // A dead end counts as half as far again, because a door can shut it off.
    let farthest = others.max_by_key(|&(room, centre)| {
        let steps = distances.at(centre).map(|it| it * if doorways[room] == 1 { 3 } else { 2 });
        (!draft.is_kept_for_a_board(room), steps)
    });
    // With a single room, the farthest tile of all may be in a blind alley.
    let room = rooms[start_room].area;
    let far_corner = || match distances.farthest() {
        tile if room.contains(tile) => tile,
        _ => room.tiles().max_by_key(|&tile| distances.at(tile)).unwrap_or(start),
    };
    draft.start = start;
    draft.exit = farthest.map_or_else(far_corner, |(_, centre)| centre);
    draft.dungeon.rooms[start_room].role = Role::Start;
    farthest.into_iter().for_each(|(room, _)| draft.dungeon.rooms[room].role = Role::Exit);
}
