//! Cuts the map into one region for each room, and puts a room in each.

use rand::RngExt;

use super::{Cut, Draft, DungeonParams, Room};
use crate::levels::{
    Dice,
    grid::{Area, Axis, Tile},
};

/// Random cuts to try before cutting at a multiple of a pitch, which always works.
const RANDOM_CUTS: usize = 6;

/// A region, and the rooms that are to go in it. They never exceed the region's capacity.
#[derive(Clone, Copy)]
struct Plot {
    region: Area,
    /// The number of rooms, halls included.
    rooms: i32,
    halls: i32,
}

impl Plot {
    fn as_x(self, axis: Axis) -> Self {
        Self { region: axis.area_as_x(self.region), ..self }
    }
}

pub(super) fn place_rooms(draft: &mut Draft, dice: &mut Dice) {
    let params = draft.params;
    let mut pending =
        vec![Plot { region: params.region(), rooms: params.rooms, halls: params.halls }];
    while let Some(plot) = pending.pop() {
        if plot.rooms == 1 {
            place_room(draft, plot.region, plot.halls > 0, dice);
            continue;
        }
        let (axis, [before, after]) = split(&params, plot, dice);
        // Regions are filled depth first, so the rooms on each side of a cut are consecutive.
        let first = draft.dungeon.rooms.len();
        let (middle, end) = (first + before.rooms as usize, first + plot.rooms as usize);
        draft.cuts.push(Cut { axis, at: after.region.x, first, middle, end });
        pending.extend([after, before].map(|half| half.as_x(axis)));
    }
}

/// Chooses the axis to cut across. It is usually the longer side, so that regions stay roughly
/// square.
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

/// Splits a plot in two. Returns the axis that is cut across, and the two halves as if that axis
/// were x.
fn split(params: &DungeonParams, plot: Plot, dice: &mut Dice) -> (Axis, [Plot; 2]) {
    let axis = axis_to_cut(params, plot.region, dice);
    let (pitch, length) = (params.pitch(), plot.as_x(axis).region.width);
    let cut = |axis, width, halls| Some((axis, halves(params, plot.as_x(axis), width, halls)?));
    let margin = pitch.max(length * 3 / 10);
    let random_cut = (0..RANDOM_CUTS).find_map(|_| {
        let width = dice.random_range(margin..=length - margin);
        let halls = (0..plot.halls).filter(|_| dice.random_range(0..length) < width).count();
        cut(axis, width, halls as i32)
    });
    let safe_cut = || {
        if plot.halls == 0 {
            return cut(axis, length / pitch / 2 * pitch, 0);
        }
        let (strip, from_far_edge): (_, bool) = (params.hall_pitch(), dice.random());
        [axis, axis.other()].into_iter().find_map(|axis| {
            let width = if from_far_edge { plot.as_x(axis).region.width - strip } else { strip };
            (0..=plot.halls).find_map(|halls| cut(axis, width, halls))
        })
    };
    random_cut.or_else(safe_cut).expect("a cut at a multiple of a pitch loses no capacity")
}

/// Cuts a plot across x, with `halls` before the cut. The plain rooms are shared out by the area
/// that the halls leave, within what each half can hold.
fn halves(params: &DungeonParams, plot: Plot, width: i32, halls: i32) -> Option<[Plot; 2]> {
    let Plot { region, rooms, .. } = plot;
    let before = Area { width, ..region };
    let after = Area { x: region.x + width, width: region.width - width, ..region };
    let halls_after = plot.halls - halls;
    let fewest = (rooms - params.capacity_of(after, halls_after)?).max(halls).max(1);
    let most = params.capacity_of(before, halls)?.min(rooms - halls_after.max(1));
    let free =
        |area: Area, halls| area.size() as i64 - i64::from(halls * params.hall_pitch().pow(2));
    let all_free = free(region, plot.halls).max(1);
    let plain = (i64::from(rooms - plot.halls) * free(before, halls) + all_free / 2) / all_free;
    (fewest <= most).then(|| {
        let share = (halls + plain as i32).clamp(fewest, most);
        [
            Plot { region: before, rooms: share, halls },
            Plot { region: after, rooms: rooms - share, halls: halls_after },
        ]
    })
}

/// Places one room in its region. A hall starts at the size of any other room, in a region that
/// lets it grow.
pub(super) fn place_room(draft: &mut Draft, region: Area, is_hall: bool, dice: &mut Dice) {
    let params = draft.params;
    let mut span = |from: i32, length: i32| {
        let space = length - params.gutter();
        let side = dice.random_range(params.room_min..=params.room_max.min(space));
        (from + dice.random_range(0..=space - side), side)
    };
    let ((x, width), (y, height)) = (span(region.x, region.width), span(region.y, region.height));
    draft.add_room(Room { is_hall, ..Room::bare(Area { x, y, width, height }, region) });
}

impl Draft {
    pub(super) fn add_room(&mut self, room: Room) {
        self.tiles.fill(room.area, Tile::Floor);
        self.reserved.fill(room.area.grown(1), true);
        self.dungeon.rooms.push(room);
    }
}
