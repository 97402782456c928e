//! Packs a run's dungeon: fewer rooms on a smaller map, so that corridors are short.

use super::{between, times, within};
use crate::levels::dungeon::DungeonParams;

/// The share of `dungeon.rooms` that a packed floor of the config's own area has.
const SHARE_OF_ROOMS: f64 = 0.67;
/// Steps from the packing that is asked for down to none. The first that fits is taken.
const STEPS: i32 = 20;

/// `loose` is the floor without packing, and `area` is its share of the config's own area.
pub(super) fn packed(loose: DungeonParams, packing: f64, area: f64) -> DungeonParams {
    let tight = tightest(loose, area);
    let partly = |step: i32| {
        let share = packing * f64::from(step) / f64::from(STEPS);
        let mix = |key: fn(&DungeonParams) -> i32| {
            between(key(&loose).into(), key(&tight).into(), share).round() as i32
        };
        DungeonParams {
            width: mix(|it| it.width),
            height: mix(|it| it.height),
            rooms: mix(|it| it.rooms),
            room_min: mix(|it| it.room_min),
            room_max: mix(|it| it.room_max),
            room_fill: between(loose.room_fill, tight.room_fill, share),
            halls: mix(|it| it.halls),
            hall_size: if share > 0.0 { tight.hall_size } else { loose.hall_size },
            loops: between(loose.loops, tight.loops, share),
            locks: mix(|it| it.locks),
            ..loose
        }
    };
    (1..=STEPS).rev().map(partly).find(DungeonParams::fits).unwrap_or(loose)
}

fn tightest(loose: DungeonParams, area: f64) -> DungeonParams {
    let rooms = times(loose.rooms, (SHARE_OF_ROOMS / area.sqrt()).min(1.0), "dungeon.rooms");
    let rooms = rooms.max(loose.halls).max(2);
    let room_max = times(loose.room_max, 0.8, "dungeon.room_max").max(loose.room_min);
    let room_min = times(loose.room_min, 1.4, "dungeon.room_min").min(room_max);
    // Each board but the first gets a hall, in which it has its full size and a walkway.
    let boards = loose.rooms_with_waves() as i32 - i32::from(loose.first_board);
    let (halls, hall_size) = match loose.halls {
        0 if boards > 0 => {
            (boards.min(rooms / 2), within(loose.board_size + 2, "dungeon.hall_size"))
        }
        halls => (halls, loose.hall_size),
    };
    let region = |side: i32| (side + loose.gutter()).pow(2);
    let needed = (rooms - halls) * region(room_max) + halls * region(hall_size);
    let side = (f64::from(needed) / f64::from(loose.width * loose.height)).sqrt().min(1.0);
    DungeonParams {
        width: times(loose.width, side, "dungeon.width"),
        height: times(loose.height, side, "dungeon.height"),
        rooms,
        room_min,
        room_max,
        // Rooms that fill their regions line up, which leaves no place for an L.
        room_fill: loose.room_fill * 0.6,
        halls,
        hall_size,
        // Loops save walking back, and a loop cannot pass a door.
        loops: (loose.loops * 1.5).min(1.0),
        locks: (loose.locks + 1) / 2,
        ..loose
    }
}
