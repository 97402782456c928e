//! Coins, potions, hints and chests are taken by walking up to them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::relics::TriggerEvent;
use crate::{
    content::trigger::Trigger,
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::ActiveConfig,
            space::TILE,
        },
        sim::{
            actors::ActorId,
            combat::health::Health,
            hero::inventory::Inventory,
            physics::Body,
            run_stats::RunStats,
            terrain::props::{Ornament, OrnamentKind},
        },
    },
    levels::stock::item::Loot,
};

/// World units within which things are picked up. No wall is this thin.
pub(crate) const PICKUP_RANGE: f32 = 0.8 * TILE;

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct Pickup {
    pub(crate) loot: Loot,
    pub(crate) at: Vec2,
}

pub(crate) fn pick_up_loot(
    mut commands: Commands,
    config: Res<ActiveConfig>,
    mut stats: ResMut<RunStats>,
    mut notices: ResMut<Notices>,
    mut heroes: Query<(&ActorId, &Body, &mut Health, &mut Inventory)>,
    pickups: Query<(&ActorId, Entity, &Pickup)>,
    mut cues: MessageWriter<Cue>,
) {
    let mut taken = Vec::new();
    for (&hero, body, mut health, mut inventory) in heroes.iter_mut().sort::<&ActorId>() {
        let is_near =
            |pickup: &Pickup| health.left() > 0 && pickup.at.distance(body.at) <= PICKUP_RANGE;
        let mut near: Vec<_> = pickups
            .iter()
            .filter(|(_, entity, pickup)| is_near(pickup) && !taken.contains(entity))
            .collect();
        near.sort_by_key(|&(id, ..)| id);
        for (_, entity, &Pickup { loot, at }) in near {
            let kind = match loot {
                Loot::Coin => {
                    inventory.earn(1, &config, &mut stats, &mut notices);
                    commands.trigger(TriggerEvent::for_hero(Trigger::Coin, hero));
                    CueKind::Coin
                }
                // A potion stays for when it is needed.
                Loot::Potion if health.wounds == 0 => continue,
                Loot::Potion => {
                    health.heal(config.loot.potion_heals as u32);
                    CueKind::Potion
                }
                Loot::Hint => {
                    inventory.hints_found += 1;
                    notices.tell(Notice::FoundHint);
                    CueKind::Key
                }
                Loot::Chest => {
                    commands.spawn(Ornament { kind: OrnamentKind::EmptyChest, at });
                    commands.spawn(Pickup { loot: Loot::Potion, at: at + Vec2::Y * 3.0 });
                    notices.tell(Notice::OpenedChest { coins: config.loot.chest_coins });
                    inventory.earn(
                        config.loot.chest_coins as u32,
                        &config,
                        &mut stats,
                        &mut notices,
                    );
                    CueKind::Key
                }
            };
            cues.write(Cue(kind, at));
            commands.entity(entity).despawn();
            taken.push(entity);
        }
    }
}
