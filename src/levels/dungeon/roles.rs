//! Gives some rooms a role, each with a map that is made for it.

use rand::seq::SliceRandom;

use super::Draft;
use crate::levels::{Dice, furniture::Role};

/// How many rooms are tried for each role. Every role has a map that is small enough for almost any
/// room.
const TRIES: usize = 6;

pub(super) fn give_roles(draft: &mut Draft, dice: &mut Dice) {
    let secrets: Vec<_> = draft.dungeon.secrets.iter().map(|secret| secret.room).collect();
    for &room in &secrets {
        draft.furnish(room, Role::Secret, secrets.len(), dice);
    }
    let mut counts = draft.params.special_rooms();
    let rounds = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    if rounds == 0 {
        return;
    }
    // One of each before a second of any, because a small dungeon has no room for all.
    counts.shuffle(dice);
    let wanted =
        (0..rounds).flat_map(|round| counts.into_iter().filter(move |&(_, count)| count > round));
    let mut rooms = best_rooms(draft, dice);
    let least_plain = rooms.len() / 2;
    for (role, count) in wanted {
        if rooms.len() == least_plain {
            return;
        }
        let mut tries = rooms.iter().take(TRIES);
        if let Some(taken) = tries.position(|&room| draft.furnish(room, role, count as usize, dice))
        {
            draft.dungeon.rooms[rooms.remove(taken)].role = role;
        }
    }
}

/// The plain rooms, with the best for a role first. A role rewards a detour, so dead ends come
/// first. A key is a reward already, so rooms without one come before rooms with one.
fn best_rooms(draft: &Draft, dice: &mut Dice) -> Vec<usize> {
    let (dungeon, doorways) = (&draft.dungeon, draft.dungeon.doorway_counts());
    let mut rooms: Vec<_> =
        (0..dungeon.rooms.len()).filter(|&room| dungeon.rooms[room].role == Role::Plain).collect();
    rooms.shuffle(dice);
    let has_key =
        |room: usize| dungeon.locks.iter().any(|lock| draft.room(room).contains(lock.key));
    rooms.sort_by_key(|&room| (doorways[room] > 1, has_key(room)));
    rooms
}
