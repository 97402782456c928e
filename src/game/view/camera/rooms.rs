//! Finds the room that the camera holds still on: an arena, a board, or a room that shuts.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::viewport::{Viewport, showing};
use crate::{
    content::looks::MONSTER_FOOT,
    game::{
        core::{rules::ActiveContent, space, space::TILE},
        plugin::CurrentLevel,
        session::live_content::LiveContent,
        sim::{
            boards::mined_rooms::MinedRoom,
            monsters::ambush::{Ambush, WELL_INSIDE},
            terrain::ground::Ground,
        },
    },
    levels::grid::{Area, Pos},
};

/// World units over a room's floor that hold the head of a hero who stands at its north wall.
const HEADROOM: f32 = 0.6 * TILE;
/// World units of wall that are always shown at the other sides.
const LEAST_WALL: f32 = 0.2 * TILE;
/// World units from a gate at which the camera sets out to frame the room behind it, so that it has
/// arrived when the fight begins.
const APPROACH: f32 = 4.0 * TILE;
/// The same where a corner or a door hides the gate, and from within another room.
const HIDDEN_APPROACH: f32 = 2.5 * TILE;
const APPROACH_FROM_A_ROOM: f32 = 1.5 * TILE;

/// A room, as the parts of the world that show it.
#[derive(Clone, Copy)]
pub(super) struct RoomFrame {
    /// The floor, with room for the heads of those who stand on it.
    pub(super) needed: Rect,
    /// The same with the walls.
    pub(super) wanted: Rect,
}

impl RoomFrame {
    pub(super) fn of(room: Area) -> Self {
        Self::with_headroom(room, HEADROOM)
    }

    fn with_headroom(room: Area, headroom: f32) -> Self {
        let floor = space::rect(room);
        let needed = floor.inflate(LEAST_WALL).union_point(floor.max + Vec2::Y * headroom);
        Self { needed, wanted: needed.union(floor.inflate(TILE)) }
    }

    pub(super) fn zoom(self, viewport: &Viewport) -> f32 {
        viewport.fitting_zoom(self.needed, self.wanted)
    }

    pub(super) fn centre(self, viewport: &Viewport, zoom: f32) -> Vec2 {
        showing(self.needed, self.wanted.center(), viewport.half_view(zoom))
    }
}

/// A room that the camera holds still on, so that nothing moves under the pointer.
#[derive(Clone, Copy)]
pub(super) struct FixedRoom {
    pub(super) frame: RoomFrame,
    /// How much of it must be in view by now. It goes from 0 at the gate to 1 where the gates shut.
    pub(super) share_needed: f32,
    pub(super) has_hero: bool,
}

#[derive(SystemParam)]
pub(super) struct FixedRooms<'w, 's> {
    level: Res<'w, CurrentLevel>,
    ground: Res<'w, Ground>,
    content: Res<'w, ActiveContent>,
    files: Res<'w, LiveContent>,
    ambushes: Query<'w, 's, &'static Ambush>,
    boards: Query<'w, 's, &'static MinedRoom>,
}

impl FixedRooms<'_, '_> {
    /// The room that the hero is in, or is about to enter.
    pub(super) fn at(&self, hero: Vec2) -> Option<FixedRoom> {
        if let Some(arena) = self.level.rooms().first().filter(|_| self.level.is_one_map()) {
            let frame = RoomFrame::with_headroom(arena.area, self.boss_headroom().max(HEADROOM));
            return Some(FixedRoom { frame, share_needed: 1.0, has_hero: true });
        }
        let tile = space::tile_at(hero);
        let room = |area: Area, share_needed| FixedRoom {
            frame: RoomFrame::of(area),
            share_needed,
            has_hero: area.contains(tile),
        };
        if let Some(ambush) = self.ambushes.iter().find(|it| it.room.contains(tile)) {
            let depth = (ambush.clearance(hero) / WELL_INSIDE).min(1.0);
            return Some(room(ambush.room, if ambush.is_shut() { 1.0 } else { depth }));
        }
        let is_in_a_room = self.level.rooms().iter().any(|room| room.area.contains(tile));
        let is_ahead = |&gate: &Pos| {
            let (gate, walk) = (space::centre(gate), &self.ground.walk);
            match gate.distance(hero) {
                distance if is_in_a_room => distance < APPROACH_FROM_A_ROOM,
                ..HIDDEN_APPROACH => true,
                distance => distance < APPROACH && space::is_clear(walk, hero, gate),
            }
        };
        let board = self.boards.iter().find(|board| board.room.contains(tile));
        let ahead = || self.ambushes.iter().find(|it| it.gates.iter().any(is_ahead));
        board.map(|it| it.room).or_else(|| ahead().map(|it| it.room)).map(|area| room(area, 0.0))
    }

    /// The room of a siege, or of the fight behind the title.
    pub(super) fn only_board(&self) -> Option<RoomFrame> {
        self.boards.iter().next().map(|board| RoomFrame::of(board.room))
    }

    /// The world units by which the arena's boss rises over the floor when it stands at the north
    /// wall.
    fn boss_headroom(&self) -> f32 {
        let Some(boss) = self.level.boss().map(|id| &self.content.monsters[id]) else { return 0.0 };
        let picture = self.files.loaded.art.pictures.get(&*boss.picture);
        let side = picture.and_then(|strip| strip.as_ref().ok()).map_or(0, |strip| strip.side());
        side as f32 + MONSTER_FOOT as f32 - boss.radius * TILE
    }
}
