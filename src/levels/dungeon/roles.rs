//! Gives some rooms a role, each with a map that is made for it.

use rand::seq::SliceRandom;

use super::{Draft, planned, prizes::PRIZES};
use crate::levels::{Dice, furniture::Role};

/// How many rooms are tried for each role. Every role has a map that is small enough for almost any
/// room.
const TRIES: usize = 6;

pub(super) fn give_roles(draft: &mut Draft, dice: &mut Dice) {
    let secrets: Vec<_> = draft.dungeon.secrets.iter().map(|secret| secret.room).collect();
    planned::furnish_named_rooms(draft, dice);
    for &room in
        secrets.iter().filter(|&&room| draft.planned_role(room).is_none()).collect::<Vec<_>>()
    {
        draft.furnish(room, Role::Secret, secrets.len(), dice);
    }
    let mut wanted = roles_in_order(draft, dice);
    if wanted.is_empty() {
        return;
    }
    let mut rooms = best_rooms(draft, dice);
    let half = rooms.len() / 2;
    // Rooms with waves are fights enough, so one plain room will do beside them.
    let least_plain = if draft.params.rooms_with_waves() > 0 { half.min(1) } else { half };
    // A plan has said which rooms stay plain, and leaves the config few enough.
    let least_plain = if draft.plan.is_some() {
        rooms.len().saturating_sub(2).min(least_plain)
    } else {
        least_plain
    };
    for behind in draft.behind_doors_without_prizes() {
        let given = wanted.iter().position(|&(role, count)| {
            PRIZES.contains(&role)
                && give_role(draft, role, count, &mut rooms, |room| behind.contains(&room), dice)
        });
        given.into_iter().for_each(|given| _ = wanted.remove(given));
    }
    for (role, count) in wanted {
        if rooms.len() > least_plain {
            give_role(draft, role, count, &mut rooms, |_| true, dice);
        }
    }
}

/// A role for each room that is asked for, with the number of rooms that are to have it. A small
/// dungeon has no room for all, so the order matters.
fn roles_in_order(draft: &Draft, dice: &mut Dice) -> Vec<(Role, i32)> {
    let mut counts = draft.params.special_rooms();
    let rounds = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    counts.shuffle(dice);
    // One of each comes before a second of any.
    let mut roles: Vec<_> = (0..rounds)
        .flat_map(|round| counts.into_iter().filter(move |&(_, count)| count > round))
        .collect();
    for room in draft.dungeon.rooms.iter().filter(|room| room.name.is_some()) {
        let given = roles.iter().position(|&(role, _)| role == room.role);
        given.into_iter().for_each(|given| _ = roles.remove(given));
    }
    // Rooms with waves leave so few others that the first role is often the only one.
    if draft.params.rooms_with_waves() > 0 {
        roles.sort_by_key(|&(role, count)| (count == 1, role != Role::Shop));
    }
    roles
}

/// Gives a role to the first allowed room that takes one of its maps, and removes that from `rooms`.
fn give_role(
    draft: &mut Draft,
    role: Role,
    count: i32,
    rooms: &mut Vec<usize>,
    is_allowed: impl Fn(usize) -> bool,
    dice: &mut Dice,
) -> bool {
    let mut tries = rooms.iter().copied().filter(|&room| is_allowed(room)).take(TRIES);
    let Some(taken) = tries.find(|&room| draft.furnish(room, role, count as usize, dice)) else {
        return false;
    };
    draft.dungeon.rooms[taken].role = role;
    rooms.retain(|&room| room != taken);
    true
}

/// The plain rooms, with the best for a role first. A role rewards a detour, so dead ends come
/// first. A key is a reward already, so rooms without one come before rooms with one.
fn best_rooms(draft: &Draft, dice: &mut Dice) -> Vec<usize> {
    let (dungeon, doorways) = (&draft.dungeon, draft.dungeon.doorway_counts());
    let mut rooms: Vec<_> = (0..dungeon.rooms.len()).filter(|&room| draft.is_free(room)).collect();
    rooms.shuffle(dice);
    let keys = dungeon.keys_and_levers();
    let has_key = |room: usize| keys.iter().any(|&key| draft.room(room).contains(key));
    rooms.sort_by_key(|&room| (doorways[room] > 1, has_key(room)));
    rooms
}
