//! Digs passages that lead from a room into the rock and end there.

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{BlindAlley, CorridorCell, Course, Draft};
use crate::levels::{
    Dice,
    grid::{Area, Pos, Side},
};

/// For each try at an alley, how many steps a segment may be longer than the minimum.
const TRIES: [i32; 10] = [7, 7, 6, 5, 4, 3, 2, 1, 1, 0];

pub(super) fn dig_blind_alleys(draft: &mut Draft, dice: &mut Dice) {
    let wanted = draft.params.share_of_rooms(draft.params.blind_alleys);
    if wanted == 0 {
        return;
    }
    let mut rooms: Vec<_> = (0..draft.dungeon.rooms.len()).collect();
    rooms.shuffle(dice);
    let mut turns: Vec<_> = rooms.into_iter().cycle().take(wanted).collect();
    // Rooms that are near in the list are near on the map, and so in memory.
    turns.sort_unstable();
    for room in turns {
        let mut tries = TRIES.into_iter().map(|spare| propose(draft, room, spare, dice));
        if let Some(alley) = tries.find(|alley| touches_nothing(draft, alley)) {
            draft.carve(&alley.cells);
            draft.dungeon.blind_alleys.push(alley);
        }
    }
}

/// Proposes an alley. It goes straight out of a random wall, and may then turn to one side, and may
/// then turn outward again.
fn propose(draft: &Draft, room: usize, spare: i32, dice: &mut Dice) -> BlindAlley {
    let width = draft.params.corridor_width;
    let out = *Side::ALL.choose(dice).expect("there are sides");
    let (axis, area) = (out.axis(), out.axis().area_as_x(draft.room(room)));
    let x = if out == axis.forward() { area.right() } else { area.x - width };
    let start = axis.as_x(Pos::new(x, dice.random_range(area.y..=area.bottom() - width)));
    let across = if dice.random() { out.clockwise() } else { out.clockwise().opposite() };
    let segments = if spare == 0 { 1 } else { dice.random_range(1..=3) };
    // A segment longer than the width keeps a wall between the ones before and after it.
    let [first, second, third] = [1, 2, 3]
        .map(|nth| if nth <= segments { width + 1 + dice.random_range(0..=spare) } else { 0 });
    let waypoint = start.steps(out, first);
    let end = waypoint.steps(across, second).steps(out, third);
    let course = Course { start, waypoint, end, first: axis };
    let mut cells = course.trace();
    if let [.., before, last] = &mut cells[..] {
        last.open = last.pos.side_toward(before.pos).into();
    }
    BlindAlley { room, course, cells, is_tunnel: false }
}

/// Whether the alley and its walls are on the map and all rock, but for the room that it leaves.
fn touches_nothing(draft: &Draft, alley: &BlindAlley) -> bool {
    let with_walls = |cell: &CorridorCell| draft.square(cell).grown(1);
    let is_free = |pos: Pos| !draft.tiles.is_floor(pos) || draft.room(alley.room).contains(pos);
    let is_clear = |area: Area| area.clip(draft.tiles.area()) == area && area.tiles().all(is_free);
    alley.cells.iter().map(with_walls).all(is_clear)
}
