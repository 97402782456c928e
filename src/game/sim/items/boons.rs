//! What a boon does for the hero, and the prizes of which a floor gives only one.

use bevy::prelude::*;

use super::wares::Offer;
use crate::{
    config::Config,
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::Notices,
            rules::{ActiveConfig, ActiveContent},
        },
        plugin::CurrentLevel,
        sim::{
            boards::mined_rooms::MinedRoom,
            combat::health::Health,
            hero::inventory::Inventory,
            run_stats::RunStats,
            terrain::props::{Ornament, OrnamentKind},
        },
    },
    levels::stock::boon::Boon,
};

pub(super) fn grant(
    boon: Boon,
    health: &mut Health,
    inventory: &mut Inventory,
    config: &Config,
    stats: &mut RunStats,
    notices: &mut Notices,
) {
    match boon {
        Boon::Heal(hearts) => health.heal(hearts),
        Boon::Hearts(hearts) => inventory.add_hearts(hearts),
        Boon::Coins(coins) => inventory.earn(coins, config, stats, notices),
        Boon::Hints(hints) => inventory.hints_found = inventory.hints_found.saturating_add(hints),
    }
}

/// On a small floor that gives only one of its wares, takes the others away once one is taken.
pub(crate) fn withdraw_other_wares(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    content: Res<ActiveContent>,
    ornaments: Query<&Ornament>,
    offers: Query<(Entity, &Offer)>,
) {
    let is_emptied =
        |it: &Ornament| matches!(it.kind, OrnamentKind::EmptyCounter | OrnamentKind::SpentAltar);
    if content.gives_only_one_ware(&level) && ornaments.iter().any(is_emptied) {
        for (entity, offer) in &offers {
            commands.entity(entity).despawn();
            commands.write_message(Cue(CueKind::Trample, offer.at));
        }
    }
}

/// With `boards.one_prize`, a board that has paid leaves the floor's other boards no relic to give.
pub(crate) fn keep_to_one_board_prize(config: Res<ActiveConfig>, mut rooms: Query<&mut MinedRoom>) {
    if config.boards.one_prize && rooms.iter().any(|room| !room.prize_tiles.is_empty()) {
        for mut room in rooms.iter_mut().filter(|room| !room.prizes.is_empty()) {
            room.prizes.clear();
        }
    }
}
