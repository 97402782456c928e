//! Hearts as money: shops ask them for relics, potions do not lie about, and good play on a board
//! earns them back.

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveConfig,
        },
        sim::{
            actors::ActorId,
            boards::mined_rooms::MinedRoom,
            combat::health::Health,
            hero::Hero,
            items::{loot::Pickup, wares::Offer},
            monsters::ambush::AmbushEnded,
            physics::Body,
            run_stats::is_flawless,
            terrain::ground::Ground,
        },
    },
    levels::stock::item::{Loot, Price},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(heal_after_a_flawless_board);
}

pub(super) fn ask_hearts_in_shops(config: Res<ActiveConfig>, mut offers: Query<&mut Offer>) {
    let hearts = config.challenge.shop_hearts as u32;
    for mut offer in offers.iter_mut().filter(|_| hearts > 0) {
        if offer.ware.relic.is_some() && matches!(offer.ware.price, Price::Coins(1..)) {
            offer.ware.price = Price::Hearts(hearts);
        }
    }
}

pub(super) fn turn_potions_to_coins(
    mut commands: Commands,
    config: Res<ActiveConfig>,
    ground: Res<Ground>,
    pickups: Query<(&ActorId, Entity, &Pickup)>,
) {
    let coins = config.challenge.potion_coins as usize;
    if coins == 0 {
        return;
    }
    let pickups = pickups.iter().sort::<&ActorId>();
    for (_, entity, potion) in pickups.filter(|(.., pickup)| pickup.loot == Loot::Potion) {
        commands.entity(entity).despawn();
        for at in ground.places_round(potion.at).into_iter().cycle().take(coins) {
            commands.spawn(Pickup { loot: Loot::Coin, at });
        }
    }
}

fn heal_after_a_flawless_board(
    ended: On<AmbushEnded>,
    config: Res<ActiveConfig>,
    rooms: Query<&MinedRoom>,
    mut heroes: Query<(&Body, &mut Health), With<Hero>>,
    mut cues: MessageWriter<Cue>,
) {
    let hearts = config.challenge.flawless_heals as u32;
    if hearts == 0 || !is_flawless(&ended, &rooms) {
        return;
    }
    for (body, mut health) in &mut heroes {
        if health.wounds > 0 && health.left() > 0 {
            health.heal(hearts);
            cues.write(Cue(CueKind::Potion, body.at));
        }
    }
}
