//! What the bot has seen and goes out of its way for: keys, levers, loot, wares and boards.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::drafting::worth_of;
use crate::{
    game::{
        core::{rules::ActiveContent, space},
        sim::{
            boards::mined_rooms::MinedRoom,
            combat::health::Health,
            hero::{Hero, inventory::Inventory, sight::Sight},
            items::{loot::Pickup, wares::Offer},
            monsters::{Monster, Mood},
            physics::Body,
            terrain::{doors::DoorKey, gates::Lever},
        },
    },
    levels::{
        grid::Pos,
        stock::item::{Loot, Price},
    },
};

/// Hearts that the bot will not go below for an altar's relic.
const HEARTS_KEPT: u32 = 4;

/// World units within which wares lie together.
const TOGETHER: f32 = 6.0 * space::TILE;

#[derive(SystemParam)]
pub(super) struct Wants<'w, 's> {
    sight: Single<'w, 's, &'static Sight>,
    content: Res<'w, ActiveContent>,
    inventory: Single<'w, 's, &'static Inventory>,
    health: Single<'w, 's, &'static Health, With<Hero>>,
    pickups: Query<'w, 's, &'static Pickup>,
    offers: Query<'w, 's, &'static Offer>,
    boards: Query<'w, 's, &'static MinedRoom>,
    keys: Query<'w, 's, &'static DoorKey>,
    levers: Query<'w, 's, &'static Lever>,
    monsters: Query<'w, 's, (&'static Monster, &'static Body)>,
}

impl Wants<'_, '_> {
    pub(super) fn tiles(&self) -> BTreeSet<Pos> {
        let loot = self
            .pickups
            .iter()
            .filter(|pickup| pickup.loot != Loot::Potion || self.health.needs_potion())
            .map(|pickup| pickup.at);
        // The bot is fooled by a disguise as a player is.
        let is_bait = |monster: &Monster| {
            monster.mood == Mood::Unaware
                && self.content.monsters[&monster.species.id].looks_like_loot
        };
        let baits =
            self.monsters.iter().filter(|(monster, _)| is_bait(monster)).map(|(_, body)| body.at);
        let unplayed = self.boards.iter().filter(|board| board.has_chest && board.plan.is_some());
        let points = loot.chain(self.wares().map(|offer| offer.at)).chain(baits);
        points
            .map(space::tile_at)
            .chain(self.keys.iter().map(|key| key.tile))
            .chain(self.levers.iter().filter(|lever| !lever.is_pulled).map(|lever| lever.tile))
            .chain(unplayed.map(|board| board.room.centre()))
            .filter(|&tile| self.sight.remembers(tile))
            .collect()
    }

    pub(super) fn is_ware_at(&self, tile: Pos) -> bool {
        self.wares().any(|offer| space::tile_at(offer.at) == tile)
    }

    /// The wares that the bot would take. Where it must choose, as among a board's prizes or with few
    /// coins, that is only the best of the relics that lie together.
    fn wares(&self) -> impl Iterator<Item = &Offer> {
        let worth = |offer: &Offer| {
            Some(worth_of(offer.ware.relic.as_ref()?, &self.inventory, &self.content))
        };
        self.takeable().filter(move |offer| {
            let mut rivals = self.takeable().filter(|it| it.at.distance(offer.at) <= TOGETHER);
            worth(offer).is_none() || !rivals.any(|rival| worth(rival) > worth(offer))
        })
    }

    fn takeable(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(|offer| {
            let is_worth_it = match offer.ware.price {
                Price::Hearts(hearts) => self.health.left() >= hearts + HEARTS_KEPT,
                Price::Coins(_) if offer.ware.only_heals() => self.health.needs_potion(),
                // A rest may give only one thing, and a hero who is badly hurt needs its healing.
                Price::Coins(_) => {
                    offer.ware.boon.is_none() || 2 * self.health.wounds < self.health.full
                }
            };
            is_worth_it && offer.obstacle(&self.inventory, &self.content, **self.health).is_none()
        })
    }
}
