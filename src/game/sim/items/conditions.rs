//! Judges a perk's `when`.

use bevy::prelude::*;

use super::{
    effects::{EffectContext, HeroQueryItem},
    relics::TriggerEvent,
};
use crate::{
    content::trigger::Circumstance,
    game::core::space::{self, TILE},
    levels::minefield::rules::Face,
};

/// World units within which a monster is near a flag.
const NEAR_A_FLAG: f32 = 2.5 * TILE;

impl EffectContext<'_, '_> {
    pub(super) fn holds(
        &self,
        when: Circumstance,
        event: &TriggerEvent,
        hero: &HeroQueryItem,
    ) -> bool {
        let spot = event.at.unwrap_or(hero.body.at);
        match when {
            Circumstance::Unhurt => hero.health.wounds == 0,
            Circumstance::LastHeart => hero.health.left() == 1,
            Circumstance::OnNumber => self.number_under(hero.body.at).is_some(),
            Circumstance::Cornered => {
                !space::tile_at(spot).neighbours().iter().all(|&it| self.ground.shots.is_floor(it))
            }
            Circumstance::NearFlag => self.flags().any(|flag| flag.distance(spot) <= NEAR_A_FLAG),
            _ => event.target.as_ref().is_some_and(|(_, known)| known.contains(&when)),
        }
    }

    /// The open number at a point of a board, unless it is 0.
    pub(super) fn number_under(&self, point: Vec2) -> Option<u8> {
        self.rooms.iter().find_map(|room| {
            match room.game.face(room.floor.square_at(space::tile_at(point))?) {
                Face::Open(number @ 1..) => Some(number),
                _ => None,
            }
        })
    }

    /// The places of all standing flags, on boards and off them.
    pub(super) fn flags(&self) -> impl Iterator<Item = Vec2> {
        let planted = self.rooms.iter().flat_map(|room| room.tiles_showing(Face::Flagged));
        planted.chain(self.patches.flags()).map(space::centre)
    }
}
