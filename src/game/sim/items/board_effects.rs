//! The actions of perks that work on boards, flags and mines.

use bevy::prelude::*;

use super::{effects::EffectContext, relics::ChainDepth};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            space::{self, TILE},
        },
        sim::boards::{
            mined_rooms::MinedRoom,
            mines::MineBlast,
            surveys::{LayBoard, survey},
        },
    },
    levels::minefield::rules::Face,
};

/// World units within which a hero sets off the flags and mines that lie on no board.
const DETONATING_RANGE: f32 = 12.0 * TILE;

impl EffectContext<'_, '_> {
    fn room_at(&mut self, point: Vec2) -> Option<Mut<'_, MinedRoom>> {
        self.rooms.iter_mut().find(|room| room.holds(space::tile_at(point)))
    }

    /// Flags up to `count` of the mines nearest to the spot. Returns whether it flagged any.
    pub(super) fn flag_mines(&mut self, hero: Vec2, spot: Vec2, count: u32) -> bool {
        let Some(mut room) = self.room_at(hero) else { return false };
        let flagged: Vec<_> =
            (0..count).map_while(|_| room.flag_nearest_mine(space::tile_at(spot))).collect();
        for &tile in &flagged {
            self.commands.write_message(Cue(CueKind::Flag, space::centre(tile)));
        }
        !flagged.is_empty()
    }

    pub(super) fn open_squares(&mut self, hero: Vec2, spot: Vec2, count: u32) -> bool {
        let Some(mut room) = self.room_at(hero) else { return false };
        let opened: Vec<_> =
            (0..count).map_while(|_| room.open_nearest_square(space::tile_at(spot))).collect();
        for &tile in &opened {
            self.commands.write_message(Cue(CueKind::Dig, space::centre(tile)));
        }
        !opened.is_empty()
    }

    /// A wrong flag is lost, as if a monster had trampled it.
    pub(super) fn detonate(&mut self, hero: Vec2, chain_depth: ChainDepth) -> bool {
        let mut blasts = self.patches.take_charges(hero, DETONATING_RANGE, chain_depth);
        let mut trampled = Vec::new();
        if let Some(mut room) = self.room_at(hero) {
            for square in room.game.showing(Face::Flagged).collect::<Vec<_>>() {
                let at = space::centre(room.floor.tile(square));
                if room.game.tread_on_flag(square) {
                    blasts.push(MineBlast::of_a_board(at, &room));
                } else {
                    (room.flags_trampled, room.mistakes) =
                        (room.flags_trampled + 1, room.mistakes + 1);
                    trampled.push(Cue(CueKind::Trample, at));
                }
            }
        }
        let has_acted = !(blasts.is_empty() && trampled.is_empty());
        blasts.into_iter().for_each(|blast| self.commands.trigger(blast));
        trampled.into_iter().for_each(|cue| _ = self.commands.write_message(cue));
        has_acted
    }

    /// On a board that is there already, this only flags its mines.
    pub(super) fn lay_board(&mut self, hero: Vec2, spot: Vec2, seconds: f32, flags: u32) -> bool {
        if self.room_at(hero).is_some() {
            return self.flag_mines(hero, spot, flags);
        }
        let seed = self.level.seed.derive(&format!("survey {}", self.stats.seconds));
        let taken: Vec<_> = self.rooms.iter().map(|room| room.room.grown(1)).collect();
        let tiles = [hero, spot].map(space::tile_at);
        let Some(floor) = survey(tiles, &taken, &self.ground, &self.level, &seed) else {
            return false;
        };
        self.commands.trigger(LayBoard { floor, seconds, flags, near: tiles[1] });
        true
    }
}
