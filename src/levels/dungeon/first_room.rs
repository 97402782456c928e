//! Chooses a start whose one way out leads to a room that can hold the first board.

use rand::seq::SliceRandom;

use super::{Corridor, CorridorCell, Draft};
use crate::levels::{Dice, grid::Area, minefield::WaveBoard};

/// The most cells in a corridor that counts as a short walk.
const SHORT_WALK: usize = 12;
/// The longest side of a room in which the first board is the obvious thing.
const SMALL_ROOM: i32 = 9;

/// The room that the hero enters first, and the way to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct FirstRoom {
    pub(super) start_room: usize,
    pub(super) corridor: usize,
    pub(super) room: usize,
}

/// Picks a random dead end of the tree. It prefers a short corridor, and then small rooms.
pub(super) fn choose_first_room(draft: &mut Draft, dice: &mut Dice) {
    // The stairs need a third room.
    if !draft.params.first_board || draft.dungeon.rooms.len() < 3 {
        return;
    }
    let (corridors, doorways) = (&draft.dungeon.corridors, draft.dungeon.doorway_counts());
    let both_ways = |(corridor, &Corridor { from, to, .. }): (usize, &Corridor)| {
        [(from, to), (to, from)].map(|(start_room, room)| FirstRoom { start_room, corridor, room })
    };
    let mut choices: Vec<_> = corridors.iter().enumerate().flat_map(both_ways).collect();
    choices.retain(|choice| {
        doorways[choice.start_room] == 1
            && draft.room(choice.room).sides()[0] >= WaveBoard::FIRST_SIDE
    });
    choices.shuffle(dice);
    draft.first_room = choices.into_iter().min_by_key(|choice| {
        let is_far = corridors[choice.corridor].cells.len() > SHORT_WALK;
        let takes_a_hall = [choice.start_room, choice.room].map(|it| draft.is_kept_for_a_board(it));
        (is_far, takes_a_hall.contains(&true), draft.room(choice.room).sides()[1] > SMALL_ROOM)
    });
}

impl Draft {
    /// Whether a new corridor between these rooms would open a way round the first room.
    pub(super) fn bypasses_first_room(&self, rooms: [usize; 2], cells: &[CorridorCell]) -> bool {
        let Some(first) = self.first_room else { return false };
        let is_by_the_way = |cell: &CorridorCell| {
            let near = Area::around(cell.pos, self.params.corridor_width);
            self.dungeon.corridors[first.corridor].cells.iter().any(|it| near.contains(it.pos))
        };
        rooms.contains(&first.start_room) || cells.iter().any(is_by_the_way)
    }
}
