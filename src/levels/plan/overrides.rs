//! What a plan changes in the config's parameters, and whether it suits them.

use super::{LinkKind, Opener, Plan, arrangement::Arrangement};
use crate::levels::{dungeon::DungeonParams, furniture::Role};

impl Plan {
    /// The parameters that a dungeon from this plan really has. Where its size is not the config's,
    /// it differs from seed to seed.
    pub(crate) fn applied_to(&self, params: &DungeonParams) -> DungeonParams {
        self.with_arrangement(params, &self.checked_arrangement(params))
    }

    pub(crate) fn with_arrangement(
        &self,
        params: &DungeonParams,
        arranged: &Arrangement,
    ) -> DungeonParams {
        DungeonParams {
            width: arranged.size[0],
            height: arranged.size[1],
            rooms: arranged.shapes.len() as i32,
            halls: arranged.shapes.iter().filter(|shape| shape.is_hall).count() as i32,
            ..self.with_own_rooms(params)
        }
    }

    /// The parameters with the plan's own loops and doors, and with at least its own special rooms.
    pub(crate) fn with_own_rooms(&self, params: &DungeonParams) -> DungeonParams {
        let at_least = |count: i32, role: Role| count.max(self.count_of(Some(role)));
        let first_board = params.first_board && self.first_board_role().is_some();
        let other_first_board = i32::from(first_board && self.first_board_role() == Some(None));
        let is_door = |kind: &&LinkKind| matches!(kind, LinkKind::Shut(Opener::Key(_)));
        DungeonParams {
            loops: 0.0,
            locks: self.links.iter().map(|link| &link.kind).filter(is_door).count() as i32,
            gated: false,
            first_board,
            secrets: at_least(params.secrets, Role::Secret),
            treasure_rooms: at_least(params.treasure_rooms, Role::Treasure),
            shops: at_least(params.shops, Role::Shop),
            altars: at_least(params.altars, Role::Altar),
            ambushes: at_least(params.ambushes, Role::Ambush),
            mined_rooms: match self.count_of(Some(Role::Mined)) {
                0 => params.mined_rooms,
                own => params.mined_rooms.max(own + other_first_board),
            },
            ..*params
        }
    }

    /// The role of the room that can hold the first board, if the plan has such a room.
    fn first_board_role(&self) -> Option<Option<Role>> {
        let role = self.rooms[self.room_after_start()?].role;
        matches!(role, None | Some(Role::Mined)).then_some(role)
    }

    /// Whether the plan leaves the counts of rooms as the config has them, and has space for the
    /// boards and for each kind of room that the config asks for twice.
    pub(crate) fn suits(&self, params: &DungeonParams) -> bool {
        let own = self.with_own_rooms(params);
        let free = self.count_of(None) + params.rooms - self.rooms.len() as i32;
        let boards = params.mined_rooms - self.count_of(Some(Role::Mined));
        let special = params.special_rooms().into_iter();
        let asked = special.filter(|&(role, count)| count > 1 && self.count_of(Some(role)) == 0);
        DungeonParams { loops: params.loops, locks: params.locks, gated: params.gated, ..own }
            == *params
            && self.rooms.len() as i32 <= params.rooms
            && boards + asked.count() as i32 <= free
    }
}
