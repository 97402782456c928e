//! The passes that resize rooms inside their regions, before any corridor is laid.

use rand::RngExt;

use super::Draft;
use crate::levels::{
    Dice,
    grid::{Area, Tile},
};

/// Gives each hall sides from `hall_size` up to `room_max`, if that is more and its region allows.
pub(super) fn grow_halls(draft: &mut Draft, dice: &mut Dice) {
    let least = draft.params.hall_side();
    let most = least.max(draft.params.room_max);
    for index in 0..draft.dungeon.rooms.len() {
        if draft.dungeon.rooms[index].is_hall && !draft.has_fixed_size(index) {
            let space = space(draft, index);
            let size =
                [space.width, space.height].map(|side| dice.random_range(least..=most.min(side)));
            resize(draft, index, size, dice);
        }
    }
}

/// Lengthens each side that takes less than `room_fill` of what it could, which shortens corridors.
pub(super) fn grow_rooms(draft: &mut Draft, dice: &mut Dice) {
    let params = draft.params;
    let least =
        |space: i32| (params.room_fill * f64::from(space.min(params.room_max))).round() as i32;
    for index in 0..draft.dungeon.rooms.len() {
        let (room, space) = (draft.room(index), space(draft, index));
        let size = [room.width.max(least(space.width)), room.height.max(least(space.height))];
        resize(draft, index, size, dice);
    }
}

/// Shortens the long side of each room that is beyond `max_aspect`.
pub(super) fn trim_rooms(draft: &mut Draft, dice: &mut Dice) {
    for index in 0..draft.dungeon.rooms.len() {
        let room = draft.room(index);
        let longest = (draft.params.max_aspect * f64::from(room.width.min(room.height))) as i32;
        resize(draft, index, [room.width, room.height].map(|side| side.min(longest)), dice);
    }
}

/// Gives a room a size that its region holds, and if that is a change, a new place in it.
fn resize(draft: &mut Draft, index: usize, [width, height]: [i32; 2], dice: &mut Dice) {
    let (old, space) = (draft.room(index), space(draft, index));
    if (width, height) == (old.width, old.height) {
        return;
    }
    let x = dice.random_range(space.x..=space.right() - width);
    let y = dice.random_range(space.y..=space.bottom() - height);
    let area = Area { x, y, width, height };
    draft.tiles.fill(old, Tile::Wall);
    draft.reserved.fill(old.grown(1), false);
    draft.tiles.fill(area, Tile::Floor);
    draft.reserved.fill(area.grown(1), true);
    draft.dungeon.rooms[index].area = area;
}

/// A room's region without the gutter.
fn space(draft: &Draft, index: usize) -> Area {
    let (region, gutter) = (draft.dungeon.rooms[index].region, draft.params.gutter());
    Area { width: region.width - gutter, height: region.height - gutter, ..region }
}
