//! How many rooms a map holds, whatever the seed.

use super::DungeonParams;
use crate::levels::grid::{Area, Axis};

impl DungeonParams {
    /// Tiles between two rooms: a corridor with a wall on each side.
    pub(crate) fn gutter(&self) -> i32 {
        self.corridor_width + 2
    }

    /// The side of the smallest region that holds a room.
    pub(super) fn pitch(&self) -> i32 {
        self.room_min + self.gutter()
    }

    /// The side of the smallest region that holds a hall.
    pub(super) fn hall_pitch(&self) -> i32 {
        self.hall_side() + self.gutter()
    }

    /// The area that is divided among the rooms. Its last gutter lies outside the map, except for
    /// one tile, which is the border.
    pub(super) fn region(&self) -> Area {
        let overhang = self.corridor_width;
        Area { x: 1, y: 1, width: self.width + overhang, height: self.height + overhang }
    }

    /// The most rooms that a region holds if `halls` of them are halls, or `None` if those alone
    /// do not fit.
    ///
    /// It counts one layout: halls line a strip along one edge, plain rooms finish the strip, and
    /// the rest of the region is filled in the same way. So a cut one hall's pitch from an edge,
    /// across one axis or the other, loses no capacity.
    pub(super) fn capacity_of(&self, region: Area, halls: i32) -> Option<i32> {
        let (pitch, hall_pitch) = (self.pitch(), self.hall_pitch());
        if halls == 0 {
            return Some((region.width / pitch) * (region.height / pitch));
        }
        if region.width.min(region.height) < hall_pitch {
            return None;
        }
        let with_strip = |axis: Axis| {
            let region = axis.area_as_x(region);
            let lined = halls.min(region.height / hall_pitch);
            let strip_end =
                Area { width: hall_pitch, height: region.height - lined * hall_pitch, ..region };
            let rest = Area { width: region.width - hall_pitch, ..region };
            Some(lined + self.capacity_of(strip_end, 0)? + self.capacity_of(rest, halls - lined)?)
        };
        with_strip(Axis::X).max(with_strip(Axis::Y))
    }

    /// The most rooms, halls included, that every seed can place.
    pub(crate) fn capacity(&self) -> i32 {
        self.capacity_of(self.region(), self.halls).unwrap_or(0)
    }

    /// The width and the height of the smallest map of this shape that the rooms fit. No map
    /// has a side of less than 8.
    pub(crate) fn smallest_size(&self) -> (i32, i32) {
        let sizes =
            (8..self.height).map(|height| ((self.width * height / self.height).max(8), height));
        let mut fitting = sizes.filter(|&(width, height)| Self { width, height, ..*self }.fits());
        fitting.next().unwrap_or((self.width, self.height))
    }

    /// Whether every seed can place the rooms and the halls.
    pub(crate) fn fits(&self) -> bool {
        (self.halls..=self.capacity()).contains(&self.rooms)
    }
}
