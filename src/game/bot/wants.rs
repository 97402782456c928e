//! The loot and the wares that the bot goes out of its way for.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        core::{rules::ActiveContent, space},
        sim::{
            actors::ActorId, health::Health, hero::Hero, loot::Pickup, progress::Progress,
            sight::Sight, wares::Offer,
        },
    },
    levels::{
        grid::Pos,
        stock::item::{Loot, Price},
    },
};

/// Hearts that it will not go below for an altar's relic.
const HEARTS_KEPT: u32 = 4;

#[derive(SystemParam)]
pub(super) struct Wants<'w, 's> {
    sight: Res<'w, Sight>,
    content: Res<'w, ActiveContent>,
    progress: Res<'w, Progress>,
    health: Single<'w, 's, &'static Health, With<Hero>>,
    things: Query<'w, 's, (Entity, &'static ActorId, AnyOf<(&'static Pickup, &'static Offer)>)>,
}

impl Wants<'_, '_> {
    /// `None` once it is gone, or no longer wanted.
    pub(super) fn place_of(&self, thing: Entity) -> Option<Pos> {
        let needs_potion = self.health.wounds >= 2;
        let (at, is_wanted) = match self.things.get(thing).ok()?.2 {
            (Some(pickup), _) => (pickup.at, pickup.loot != Loot::Potion || needs_potion),
            (_, offer) => {
                let offer = offer?;
                let is_worth_it = match offer.ware.price {
                    Price::Hearts(hearts) => self.health.left() >= hearts + HEARTS_KEPT,
                    Price::Coins(_) => offer.ware.relic.is_some() || needs_potion,
                };
                (
                    offer.at,
                    is_worth_it
                        && offer.obstacle(&self.progress, &self.content, **self.health).is_none(),
                )
            }
        };
        is_wanted.then(|| space::tile_at(at))
    }

    pub(super) fn is_ware(&self, thing: Entity) -> bool {
        self.things.get(thing).is_ok_and(|(.., (_, offer))| offer.is_some())
    }

    /// Among those in sight that are a known number of steps away.
    pub(super) fn nearest(&self, steps: impl Fn(Pos) -> Option<u32>) -> Option<Entity> {
        let in_sight = |thing| self.place_of(thing).filter(|&tile| self.sight.sees(tile));
        let ranked = self
            .things
            .iter()
            .filter_map(|(thing, id, _)| Some(((steps(in_sight(thing)?)?, id), thing)));
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, thing)| thing)
    }
}
