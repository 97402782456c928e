//! Stamps room maps into a share of the rooms that have no special role.

use rand::{RngExt, seq::SliceRandom};

use super::Draft;
use crate::levels::{
    Dice,
    furniture::{Role, map::RoomMap, site::Site},
    grid::{Area, Pos},
    terrain::Terrain,
};

/// Maps to try for a plain room before it is left bare.
const TRIES: usize = 8;

pub(super) fn furnish_rooms(draft: &mut Draft, dice: &mut Dice) {
    let rooms = draft.share_to_furnish(false, dice);
    for &room in &rooms {
        let role = draft.dungeon.rooms[room].role;
        draft.furnish(room, role, if role == Role::Plain { rooms.len() } else { 1 }, dice);
    }
}

impl Draft {
    /// A random `furnished` share of the caves, or of the other rooms, that have no special role.
    pub(super) fn share_to_furnish(&self, caves: bool, dice: &mut Dice) -> Vec<usize> {
        let rooms = &self.dungeon.rooms;
        let mut chosen: Vec<_> = (0..rooms.len())
            .filter(|&room| {
                rooms[room].is_cave == caves
                    && !rooms[room].role.is_special()
                    && rooms[room].map.is_none()
            })
            .collect();
        chosen.shuffle(dice);
        chosen.truncate((self.params.furnished * chosen.len() as f64).round() as usize);
        chosen
    }

    /// Furnishes a room with a map of this role, and returns whether one was found that fits.
    /// `peers` is the number of rooms that are to have the role.
    pub(super) fn furnish(
        &mut self,
        room: usize,
        role: Role,
        peers: usize,
        dice: &mut Dice,
    ) -> bool {
        let (site, furniture) = (self.site(room), self.furniture.clone());
        let mut candidates = self.weighted_maps(site.area, role, peers);
        let needs_map = role.is_special() || role == Role::Start && self.first_room.is_some();
        for _ in 0..if needs_map { candidates.len() } else { TRIES } {
            let total: u64 = candidates.iter().map(|&(_, weight)| weight).sum();
            if total == 0 {
                break;
            }
            let (drawn, mut passed) = (dice.random_range(0..total), 0);
            let chosen = candidates.iter().position(|&(_, weight)| {
                passed += weight;
                passed > drawn
            });
            let (index, _) = candidates.swap_remove(chosen.expect("the lots add up to the total"));
            if self.stamp(room, &site, &furniture.maps[index], dice) {
                self.map_uses[index] += 1;
                return true;
            }
        }
        false
    }

    /// Furnishes a room with this map, and returns whether it fits.
    pub(super) fn stamp(
        &mut self,
        room: usize,
        site: &Site,
        map: &RoomMap,
        dice: &mut Dice,
    ) -> bool {
        let Some(stamp) = site.place(map, &self.tiles, dice) else { return false };
        for pos in stamp.area.tiles() {
            let (terrain, mark) = stamp.at(pos);
            terrain.into_iter().for_each(|terrain| self.lay(pos, terrain));
            let mark = mark.filter(|_| !site.is_reserved(pos));
            self.dungeon.marks.extend(mark.map(|mark| (pos, mark.clone())));
        }
        self.dungeon.rooms[room].map = Some(map.id.clone());
        self.stamped.extend(self.dungeon.rooms[room].is_cave.then_some((room, stamp.area)));
        true
    }

    /// The maps that a room may get, each with its chance. One that fills the room is likelier, and
    /// none comes twice unless there are more rooms than maps.
    fn weighted_maps(&self, room: Area, role: Role, peers: usize) -> Vec<(usize, u64)> {
        let maps = self.furniture.maps.iter().enumerate().filter(|(_, map)| map.role == role);
        let candidates = maps
            .filter(|(_, map)| !map.opens_a_run || self.first_room.is_some())
            .map(|(index, map)| (index, u64::from(map.weight) * u64::from(map.cover(room)).pow(2)));
        let mut candidates: Vec<_> = candidates.filter(|&(_, weight)| weight > 0).collect();
        if candidates.len() >= peers {
            candidates.retain(|&(index, _)| self.map_uses[index] == 0);
        }
        candidates
    }

    pub(super) fn site(&self, room: usize) -> Site {
        let keys = self.dungeon.keys_and_levers();
        let kept = Area::around(self.start, 1).tiles().chain([self.exit]).chain(keys);
        Site::new(
            &self.tiles,
            &self.dungeon.rooms[room],
            kept.filter(|&pos| self.room(room).contains(pos)).collect(),
        )
    }

    /// Sets a tile's terrain. From the first call on, the tiles must change only this way.
    pub(super) fn lay(&mut self, pos: Pos, terrain: Terrain) {
        self.terrain.get_or_insert_with(|| self.tiles.map(Terrain::from))[pos] = terrain;
        self.tiles[pos] = terrain.tile();
    }
}
