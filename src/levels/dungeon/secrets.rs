//! Hides dead ends behind cracked walls. It runs before the keys are placed, so that none is
//! hidden.

use rand::seq::SliceRandom;

use super::{Corridor, Draft, Secret, gates::doorway};
use crate::levels::{Dice, furniture::Role, grid::Side};

pub(super) fn hide_secrets(draft: &mut Draft, dice: &mut Dice) {
    let wanted = draft.params.secrets as usize;
    if wanted == 0 {
        return;
    }
    let doorways = draft.dungeon.doorway_counts();
    let ends =
        |(index, corridor): (usize, &Corridor)| [(index, corridor.from), (index, corridor.to)];
    let mut dead_ends: Vec<_> = draft.dungeon.corridors.iter().enumerate().flat_map(ends).collect();
    dead_ends
        .retain(|&(_, room)| doorways[room] == 1 && draft.dungeon.rooms[room].role == Role::Plain);
    dead_ends.shuffle(dice);
    for (index, room) in dead_ends {
        let corridor = &draft.dungeon.corridors[index];
        let neighbour = corridor.from + corridor.to - room;
        if draft.dungeon.secrets.len() == wanted
            || !leaves_room_for_key(draft, room, neighbour)
            || is_needed_for_a_board(draft, room)
        {
            continue;
        }
        // The crack hides the corridor too, unless another corridor meets that.
        let is_private = corridor.cells.iter().all(|cell| draft.network[cell.pos] == cell.open);
        let beside = if is_private { neighbour } else { room };
        let door = doorway(draft, corridor, beside);
        let inward = Side::ALL
            .into_iter()
            .find(|&side| draft.room(beside).contains(door.top_left().step(side)));
        let inward = inward.expect("a doorway lies against its room");
        let front = if is_private { inward } else { inward.opposite() };
        draft.dungeon.secrets.push(Secret { room, corridor: index, door, front });
        draft.dungeon.rooms[room].role = Role::Secret;
    }
}

fn is_needed_for_a_board(draft: &Draft, room: usize) -> bool {
    let wanted = draft.params.rooms_with_waves();
    let rooms: Vec<_> = draft.rooms_for_boards().take(wanted + 1).collect();
    draft.is_kept_for_a_board(room) || rooms.len() <= wanted && rooms.contains(&room)
}

/// Whether a room may become secret. In a gated dungeon a door must lead somewhere, and each zone
/// needs a room for its key.
fn leaves_room_for_key(draft: &Draft, room: usize, neighbour: usize) -> bool {
    let Some(gates) = &draft.gates else { return true };
    let could_hold_key = |other: usize| {
        other != room
            && gates.zones[other] == gates.zones[room]
            && matches!(draft.dungeon.rooms[other].role, Role::Plain | Role::Exit)
    };
    gates.zones[neighbour] == gates.zones[room] && (0..gates.zones.len()).any(could_hold_key)
}
