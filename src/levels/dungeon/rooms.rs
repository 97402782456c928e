//! Cuts the map into one region for each room, and puts a room in each.

use rand::RngExt;

use super::{Cut, Draft, DungeonParams, Room};
use crate::levels::{
    Dice,
    grid::{Area, Axis, Tile},
};

/// Random cuts to try before cutting at a multiple of the pitch, which always works.
const RANDOM_CUTS: usize = 6;

pub(super) fn place_rooms(draft: &mut Draft, dice: &mut Dice) {
    let params = draft.params;
    let mut pending = vec![(params.region(), params.rooms)];
    while let Some((region, rooms)) = pending.pop() {
        if rooms == 1 {
            place_room(draft, region, dice);
            continue;
        }
        let axis = axis_to_cut(&params, region, dice);
        let [before, after] = split(&params, axis.area_as_x(region), rooms, dice);
        // Regions are filled depth first, so the rooms on each side of a cut are consecutive.
        let first = draft.dungeon.rooms.len();
        let (middle, end) = (first + before.1 as usize, first + rooms as usize);
        draft.cuts.push(Cut { axis, at: after.0.x, first, middle, end });
        pending.extend([after, before].map(|(half, rooms)| (axis.area_as_x(half), rooms)));
    }
}

/// Usually the longer side, so that regions stay roughly square.
fn axis_to_cut(params: &DungeonParams, region: Area, dice: &mut Dice) -> Axis {
    if region.width < 2 * params.pitch() {
        Axis::Y
    } else if region.height < 2 * params.pitch()
        || region.width * dice.random_range(80..125) > region.height * 100
    {
        Axis::X
    } else {
        Axis::Y
    }
}

/// Cuts a region across x and shares its rooms out by area, within what each half can hold.
fn split(params: &DungeonParams, region: Area, rooms: i32, dice: &mut Dice) -> [(Area, i32); 2] {
    let pitch = params.pitch();
    let halves = |width: i32| {
        let before = Area { width, ..region };
        let after = Area { x: region.x + width, width: region.width - width, ..region };
        let fewest = (rooms - params.capacity_of(after)).max(1);
        let most = params.capacity_of(before).min(rooms - 1);
        (fewest <= most).then(|| {
            let share = ((rooms * width + region.width / 2) / region.width).clamp(fewest, most);
            [(before, share), (after, rooms - share)]
        })
    };
    let margin = pitch.max(region.width * 3 / 10);
    (0..RANDOM_CUTS)
        .find_map(|_| halves(dice.random_range(margin..=region.width - margin)))
        .or_else(|| halves(region.width / pitch / 2 * pitch))
        .expect("a cut at a multiple of the pitch loses no capacity")
}

fn place_room(draft: &mut Draft, region: Area, dice: &mut Dice) {
    let params = draft.params;
    let mut span = |from: i32, length: i32| {
        let space = length - params.gutter();
        let side = dice.random_range(params.room_min..=params.room_max.min(space));
        (from + dice.random_range(0..=space - side), side)
    };
    let ((x, width), (y, height)) = (span(region.x, region.width), span(region.y, region.height));
    let area = Area { x, y, width, height };
    draft.tiles.fill(area, Tile::Floor);
    draft.reserved.fill(area.grown(1), true);
    draft.dungeon.rooms.push(Room { area, region, is_cave: false });
}
