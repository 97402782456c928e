//! Puts the start in a random room, and the stairs in a room far from it on foot.

use rand::RngExt;

use super::Draft;
use crate::levels::{Dice, furniture::Role, grid::Distances};

pub(super) fn choose_ends(draft: &mut Draft, dice: &mut Dice) {
    let rooms = &draft.dungeon.rooms;
    let gates = draft.gates.as_ref();
    let start_room =
        gates.map_or_else(|| dice.random_range(0..rooms.len()), |gates| gates.start_room);
    let start = rooms[start_room].area.centre();
    let distances = Distances::measure(&draft.tiles, start);
    let may_hold_exit = |room: usize| {
        room != start_room && gates.is_none_or(|gates| gates.zones[room] == gates.exit_zone)
    };
    let doorways = draft.dungeon.doorway_counts();
    let others = (0..rooms.len())
        .filter(|&room| may_hold_exit(room))
        .map(|room| (room, rooms[room].area.centre()));
    // A dead end counts as half as far again, because a door can shut it off.
    let farthest = others.max_by_key(|&(room, centre)| {
        distances.at(centre).map(|steps| steps * if doorways[room] == 1 { 3 } else { 2 })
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
