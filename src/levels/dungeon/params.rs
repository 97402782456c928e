//! The parameters of a dungeon. The table of config keys says what each field means.

use crate::levels::furniture::Role;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DungeonParams {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) rooms: i32,
    pub(crate) room_min: i32,
    pub(crate) room_max: i32,
    pub(crate) room_fill: f64,
    pub(crate) max_aspect: f64,
    pub(crate) halls: i32,
    pub(crate) hall_size: i32,
    pub(crate) corridor_width: i32,
    pub(crate) straighten: f64,
    pub(crate) loops: f64,
    pub(crate) blind_alleys: f64,
    pub(crate) caves: f64,
    pub(crate) tunnels: f64,
    pub(crate) gated: bool,
    pub(crate) locks: i32,
    pub(crate) furnished: f64,
    pub(crate) secrets: i32,
    pub(crate) treasure_rooms: i32,
    pub(crate) shops: i32,
    pub(crate) altars: i32,
    pub(crate) ambushes: i32,
    pub(crate) mined_rooms: i32,
    pub(crate) board_size: i32,
    pub(crate) board_waves: i32,
    pub(crate) board_subtlety: f64,
    pub(crate) first_board: bool,
    pub(crate) prizes_behind_doors: bool,
}

impl Default for DungeonParams {
    fn default() -> Self {
        Self {
            width: 64,
            height: 48,
            rooms: 12,
            room_min: 5,
            room_max: 13,
            room_fill: 0.85,
            max_aspect: 1.6,
            halls: 0,
            hall_size: 16,
            corridor_width: 1,
            straighten: 0.0,
            loops: 0.2,
            blind_alleys: 0.0,
            caves: 0.3,
            tunnels: 0.0,
            gated: true,
            locks: 2,
            furnished: 1.0,
            secrets: 1,
            treasure_rooms: 1,
            shops: 1,
            altars: 1,
            ambushes: 1,
            mined_rooms: 0,
            board_size: 9,
            board_waves: 3,
            board_subtlety: 0.4,
            first_board: false,
            prizes_behind_doors: true,
        }
    }
}

impl DungeonParams {
    /// The least `hall_size`.
    pub(crate) const SMALLEST_HALL: i32 = 8;

    /// The defaults without room maps, roles or secrets, for tests of the bare layout.
    #[cfg(test)]
    pub(crate) fn unfurnished() -> Self {
        Self {
            furnished: 0.0,
            secrets: 0,
            treasure_rooms: 0,
            shops: 0,
            altars: 0,
            ambushes: 0,
            ..Self::default()
        }
    }

    /// The most rooms of each role that needs no crack.
    pub(crate) fn special_rooms(&self) -> [(Role, i32); 4] {
        [
            (Role::Treasure, self.treasure_rooms),
            (Role::Shop, self.shops),
            (Role::Altar, self.altars),
            (Role::Ambush, self.ambushes),
        ]
    }

    /// The mined rooms that are to be fought in waves.
    pub(crate) fn rooms_with_waves(&self) -> usize {
        if self.board_waves > 0 { self.mined_rooms as usize } else { 0 }
    }

    /// Whether any room may get a map or dressing.
    pub(crate) fn is_furnished(&self) -> bool {
        self.furnished > 0.0
            || self.secrets > 0
            || self.special_rooms().iter().any(|&(_, count)| count > 0)
    }

    /// The shortest side of a hall.
    pub(crate) fn hall_side(&self) -> i32 {
        self.hall_size.max(self.room_min)
    }

    /// The longest side that any room or hall can have.
    pub(crate) fn longest_side(&self) -> i32 {
        let longest =
            if self.halls > 0 { self.room_max.max(self.hall_size) } else { self.room_max };
        longest.min(self.width.max(self.height) - 2)
    }

    /// A share of the rooms, as a count.
    pub(crate) fn share_of_rooms(&self, share: f64) -> usize {
        (share * f64::from(self.rooms)).round() as usize
    }
}
