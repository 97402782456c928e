//! Finds the locked doors that are not yet worth their keys.

use super::Draft;
use crate::levels::{
    furniture::Role,
    grid::{Distances, Tile},
};

/// The roles with a map that make a door worth its key. The stairs and a mined room do so too.
pub(super) const PRIZES: [Role; 3] = [Role::Treasure, Role::Altar, Role::Shop];

impl Draft {
    /// For each door with no prize behind it, the rooms that are behind it. A door that leads to
    /// another such door is left out, because one prize serves both.
    pub(super) fn behind_doors_without_prizes(&self) -> Vec<Vec<usize>> {
        let mut found = Vec::<Vec<usize>>::new();
        if !self.params.prizes_behind_doors {
            return found;
        }
        let rooms = &self.dungeon.rooms;
        let is_prize = |&room: &usize| {
            let role = rooms[room].role;
            matches!(role, Role::Exit | Role::Mined) || PRIZES.contains(&role)
        };
        // A door that lies behind another opens after it.
        for lock in self.dungeon.locks.iter().rev() {
            let mut shut = self.tiles.clone();
            shut.fill(lock.door, Tile::Wall);
            let reach = Distances::measure_over(&self.dungeon.one_way_tiles(), &shut, self.start);
            let is_behind =
                |&room: &usize| self.room(room).tiles().all(|it| reach.at(it).is_none());
            let behind: Vec<_> = (0..rooms.len()).filter(is_behind).collect();
            if !behind.iter().any(is_prize) && !found.iter().flatten().any(|it| behind.contains(it))
            {
                found.push(behind);
            }
        }
        found
    }

    /// How many prizes with a map the dungeon may have.
    pub(super) fn most_prizes(&self) -> usize {
        let counts = self.params.special_rooms().into_iter();
        counts.filter(|(role, _)| PRIZES.contains(role)).map(|(_, count)| count as usize).sum()
    }
}
