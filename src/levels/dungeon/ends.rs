//! Puts the start in a random room, and the stairs in a room far from it on foot.

use rand::RngExt;

use super::Draft;
use crate::levels::{Dice, grid::Distances};

pub(super) fn choose_ends(draft: &mut Draft, dice: &mut Dice) {
    let rooms = &draft.dungeon.rooms;
    let start = rooms[dice.random_range(0..rooms.len())].area.centre();
    let distances = Distances::measure(&draft.tiles, start);
    let centres = rooms.iter().map(|room| room.area.centre());
    let others = centres.zip(draft.dungeon.doorway_counts()).filter(|&(centre, _)| centre != start);
    // A dead end counts as half as far again, because a door can shut it off.
    let farthest = others.max_by_key(|&(centre, doorways)| {
        distances.at(centre).map(|steps| steps * if doorways == 1 { 3 } else { 2 })
    });
    draft.start = start;
    draft.exit = farthest.map_or(distances.farthest(), |(centre, _)| centre);
}
