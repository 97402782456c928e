//! Hides dead ends behind cracked walls. It runs before the keys are placed, so that none is
//! hidden.

use rand::seq::SliceRandom;

use super::{Corridor, Draft, Secret, door_zones::doorway};
use crate::levels::{
    Dice,
    furniture::Role,
    grid::{Area, Side},
};

pub(super) fn hide_secrets(draft: &mut Draft, dice: &mut Dice) {
    let wanted = draft.params.secrets as usize;
    if wanted == 0 {
        return;
    }
    let doorways = draft.dungeon.doorway_counts();
    let ends =
        |(index, corridor): (usize, &Corridor)| [(index, corridor.from), (index, corridor.to)];
    let mut dead_ends: Vec<_> = draft.dungeon.corridors.iter().enumerate().flat_map(ends).collect();
    dead_ends.retain(|&(_, room)| {
        doorways[room] == 1
            && draft.is_free(room)
            && draft.plan.as_ref().is_none_or(|plan| plan.may_hide(room))
    });
    dead_ends.shuffle(dice);
    for (index, room) in dead_ends {
        let corridor = &draft.dungeon.corridors[index];
        let neighbour = corridor.from + corridor.to - room;
        if draft.dungeon.secrets.len() >= wanted
            || !leaves_room_for_key(draft, room, neighbour)
            || is_needed_for_a_board(draft, room)
        {
            continue;
        }
        hide(draft, room, index);
    }
}

/// Puts a cracked wall across the one corridor of a room.
pub(super) fn hide(draft: &mut Draft, room: usize, index: usize) {
    let corridor = &draft.dungeon.corridors[index];
    // The crack hides the corridor too, unless another corridor meets that.
    let is_private = corridor.cells.iter().all(|cell| draft.network[cell.pos] == cell.open);
    let beside = if is_private { corridor.from + corridor.to - room } else { room };
    let door = doorway(draft, corridor, beside);
    let inward = side_of_room(draft, door, beside);
    let front = if is_private { inward } else { inward.opposite() };
    draft.dungeon.secrets.push(Secret { room, corridor: Some(index), door, front });
    draft.dungeon.rooms[room].role = Role::Secret;
}

/// The side of a doorway on which its room lies.
pub(super) fn side_of_room(draft: &Draft, doorway: Area, room: usize) -> Side {
    let leads_in = |&side: &Side| draft.room(room).contains(doorway.top_left().step(side));
    Side::ALL.into_iter().find(leads_in).expect("a doorway lies against its room")
}

fn is_needed_for_a_board(draft: &Draft, room: usize) -> bool {
    let wanted = draft.params.rooms_with_waves();
    let rooms: Vec<_> = draft.rooms_for_boards().take(wanted + 1).collect();
    draft.is_kept_for_a_board(room) || rooms.len() <= wanted && rooms.contains(&room)
}

/// Whether a room may become secret. In a gated dungeon a door must lead somewhere, and each zone
/// needs a room for its key.
fn leaves_room_for_key(draft: &Draft, room: usize, neighbour: usize) -> bool {
    let Some(zoning) = &draft.door_zones else { return true };
    let could_hold_key = |other: usize| {
        other != room
            && zoning.zones[other] == zoning.zones[room]
            && matches!(draft.dungeon.rooms[other].role, Role::Plain | Role::Exit)
    };
    zoning.zones[neighbour] == zoning.zones[room] && (0..zoning.zones.len()).any(could_hold_key)
}
