//! Coins, potions and chests are taken by walking up to them.

use bevy::prelude::*;

use super::{hero::Hero, physics::Motion, progress::Progress};
use crate::{
    game::core::{
        cues::{Cue, Happening},
        notices::Notices,
        rules::ActiveConfig,
        space::TILE,
        states::LevelOwned,
    },
    levels::stock::Loot,
};

/// World units within which things are picked up. No wall is this thin.
pub(crate) const PICKUP_RANGE: f32 = 0.8 * TILE;

#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct Pickup {
    pub(crate) loot: Loot,
    pub(crate) at: Vec2,
}

/// What is left where a chest stood.
#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct EmptyChest(pub(crate) Vec2);

pub(crate) fn pick_up_loot(
    mut commands: Commands,
    (config, mut progress, mut notices): (Res<ActiveConfig>, ResMut<Progress>, ResMut<Notices>),
    hero: Single<&Motion, With<Hero>>,
    pickups: Query<(Entity, &Pickup)>,
    mut cues: MessageWriter<Cue>,
) {
    for (entity, &Pickup { loot, at }) in
        pickups.iter().filter(|(_, pickup)| pickup.at.distance(hero.at) <= PICKUP_RANGE)
    {
        let hearts = progress.powers(&config).hearts;
        let (happening, coins) = match loot {
            Loot::Coin => (Happening::Coin, 1),
            // It stays for when it is needed.
            Loot::Potion if progress.wounds == 0 => continue,
            Loot::Potion => {
                progress.heal(config.loot.potion_heals as u16);
                (Happening::Potion, 0)
            }
            Loot::Chest => {
                commands.spawn(EmptyChest(at));
                commands.spawn(Pickup { loot: Loot::Potion, at: at + Vec2::Y * 3.0 });
                notices.tell(format!("{} coins and a potion", config.loot.chest_coins));
                (Happening::Key, config.loot.chest_coins as u32)
            }
        };
        progress.coins = progress.coins.saturating_add(coins);
        if progress.powers(&config).hearts > hearts {
            notices.tell("Your coins earn you another heart.");
        }
        cues.write(Cue(happening, at));
        commands.entity(entity).despawn();
    }
}
