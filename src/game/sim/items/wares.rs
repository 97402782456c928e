//! What shops, altars and secrets offer. Nothing is taken, or paid for, until it is asked for.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Category, Content, phrase::Phrase},
    game::{
        core::{
            commands::HeroCommand,
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::{ActiveConfig, ActiveContent},
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        sim::{
            actors::ActorId,
            combat::health::{Health, HeartsLost},
            hero::{intent::Intent, inventory::Inventory},
            physics::Body,
            run_stats::RunStats,
            terrain::{
                exit::Exit,
                props::{Ornament, OrnamentKind},
            },
        },
    },
    levels::{
        id::Id,
        stock::item::{Price, Ware},
    },
};

/// World units within which the hero can take a ware.
const REACH: f32 = 1.65 * TILE;

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct Offer {
    pub(crate) ware: Ware,
    pub(crate) at: Vec2,
}

/// The coins that a hero gets in place of a unique relic that is already held.
pub(crate) const SPARE_COINS: u32 = 30;

/// Why the hero cannot take an offer.
#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    AlreadyHeld,
    TooFewCoins,
    LastHeart,
    NotHurt,
}

impl Offer {
    pub(crate) fn is_spare(&self, inventory: &Inventory, content: &Content) -> bool {
        self.ware
            .relic
            .as_ref()
            .is_some_and(|id| content.relics[id].is_unique && inventory.count(id) > 0)
    }

    /// Why the hero cannot take the offer now, or `None` if nothing prevents it.
    pub(crate) fn obstacle(
        &self,
        inventory: &Inventory,
        content: &Content,
        health: Health,
    ) -> Option<Refusal> {
        match self.ware.price {
            price if price != Price::Coins(0) && self.is_spare(inventory, content) => {
                Some(Refusal::AlreadyHeld)
            }
            Price::Coins(coins) if coins > inventory.coins => Some(Refusal::TooFewCoins),
            Price::Hearts(hearts) if hearts >= health.left() => Some(Refusal::LastHeart),
            _ if self.ware.only_heals() && health.wounds == 0 => Some(Refusal::NotHurt),
            _ => None,
        }
    }
}

/// The nearest offer that the hero can take, with the value that was paired with it. On the open
/// stairs only a free relic counts, so that the hero can always leave without paying for anything.
pub(crate) fn in_reach<'a, T>(
    offers: impl Iterator<Item = (T, &'a Offer)>,
    hero: Vec2,
    is_on_stairs: bool,
) -> Option<(T, &'a Offer)> {
    let near = offers.filter(|(_, offer)| {
        let is_free_relic = offer.ware.price == Price::Coins(0) && offer.ware.relic.is_some();
        offer.at.distance(hero) <= REACH && (is_free_relic || !is_on_stairs)
    });
    near.min_by_key(|(_, offer)| (offer.at.distance_squared(hero) as u32, space::tile_at(offer.at)))
}

pub(crate) fn trade(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    exit: Res<Exit>,
    config: Res<ActiveConfig>,
    content: Res<ActiveContent>,
    mut heroes: Query<(&ActorId, &Body, &mut Intent, &mut Health, &mut Inventory)>,
    offers: Query<(Entity, &Offer)>,
    mut stats: ResMut<RunStats>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    let mut taken = Vec::new();
    for (_, hero, mut intent, mut health, mut inventory) in heroes.iter_mut().sort::<&ActorId>() {
        if !intent.has(HeroCommand::Use) || health.left() == 0 {
            continue;
        }
        let is_on_stairs = exit.is_open_under(hero.at, &level);
        let untaken = offers.iter().filter(|(entity, _)| !taken.contains(entity));
        let Some((entity, offer)) = in_reach(untaken, hero.at, is_on_stairs) else { continue };
        if offer.obstacle(&inventory, &content, *health).is_some() {
            cues.write(Cue(CueKind::Refuse, offer.at));
            continue;
        }
        let kind = match offer.ware.price {
            Price::Coins(coins) => {
                inventory.coins -= coins;
                OrnamentKind::EmptyCounter
            }
            Price::Hearts(hearts) => {
                health.wounds += hearts;
                commands.write_message(HeartsLost { to: Id::new("altar"), hearts });
                cues.write(Cue(CueKind::Hurt, hero.at));
                OrnamentKind::SpentAltar
            }
        };
        match &offer.ware.relic {
            Some(_) if offer.is_spare(&inventory, &content) => {
                inventory.earn(SPARE_COINS, &config, &mut stats, &mut notices)
            }
            Some(id) => {
                let relic = &content.relics[id];
                notices.tell(Notice::TookRelic {
                    name: Phrase::name(Category::Relics, id, &relic.name),
                    description: relic.perk.words(),
                });
                inventory.take(id.clone());
            }
            None if let Some(boon) = offer.ware.boon => super::boons::grant(
                boon,
                &mut health,
                &mut inventory,
                &config,
                &mut stats,
                &mut notices,
            ),
            None => health.heal(config.loot.potion_heals as u32),
        }
        intent.has_taken_ware = true;
        cues.write(Cue(CueKind::Buy, offer.at));
        commands.entity(entity).despawn();
        commands.spawn(Ornament { kind, at: offer.at });
        taken.push(entity);
    }
}
