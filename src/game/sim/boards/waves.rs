//! What the waves of a fight do to its board: they give lost flags back, open a siege, and pay.

use bevy::prelude::*;

use super::mined_rooms::MinedRoom;
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::ActiveConfig,
            space,
        },
        plugin::CurrentLevel,
        sim::{
            combat::health::Defence,
            hero::{HeroTile, inventory::Inventory, perks::SharedPerks},
            items::{loot::Pickup, wares::Offer},
            monsters::{
                Monster, Mood,
                ambush::{AmbushEnded, WaveCalled},
            },
            physics::Body,
            run_stats::RunStats,
            terrain::exit::Exit,
        },
    },
    levels::{
        grid::Pos,
        minefield::rules::Face,
        stock::item::{Loot, Price, Ware},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_wave).add_observer(end_fight);
}

/// Seconds from a flag on the first board until its waiting monsters come. That is time to read what
/// the flag does, and to get behind it.
const TAUGHT_SECONDS: f32 = 2.2;
/// A blow this recent, in seconds, wakes a monster that is still arriving.
const WAKING_BLOW_SECONDS: f32 = 0.1;
/// Seconds for which no blow wakes a wave on the first board. It appears while the blast that ended
/// the last wave still rolls, and must go on waiting for a flag.
const AFTERMATH_SECONDS: f32 = 0.6;

/// Keeps each board in step with the config, the hero's perks, its boss and its monsters.
pub(crate) fn follow_fights(
    level: Res<CurrentLevel>,
    config: Res<ActiveConfig>,
    exit: Res<Exit>,
    perks: SharedPerks,
    mut rooms: Query<&mut MinedRoom>,
    mut monsters: Query<(&mut Monster, &Body, &Defence)>,
) {
    if rooms.is_empty() {
        return;
    }
    let flag_limit = match config.boards.flags {
        0 => 0,
        flags => (flags + perks.boosts().flags) as usize,
    };
    for mut room in &mut rooms {
        let area = room.room;
        room.reborrow().map_unchanged(|room| &mut room.flag_limit).set_if_neq(flag_limit);
        if level.is_arena() {
            let is_in_fight = flag_limit > 0 && *exit != Exit::Open;
            room.reborrow().map_unchanged(|room| &mut room.is_in_fight).set_if_neq(is_in_fight);
        }
        if !room.is_in_fight || room.plan.is_none() {
            continue;
        }
        let is_inside = |body: &Body| area.contains(space::tile_at(body.at));
        let deaf_seconds = if room.is_teaching { AFTERMATH_SECONDS } else { 0.0 };
        let mut has_begun = room.game.showing(Face::Flagged).next().is_some();
        for (mut monster, _, defence) in monsters.iter_mut().filter(|(_, body, _)| is_inside(body))
        {
            let can_be_woken = matches!(&monster.mood, Mood::Startled(timer) if timer.elapsed_secs() >= deaf_seconds);
            if can_be_woken && defence.was_hit_within(WAKING_BLOW_SECONDS) {
                monster.mood = Mood::Hunting(default());
            }
            has_begun |= monster.mood.is_hunting();
        }
        if room.is_teaching && has_begun {
            room.is_teaching = false;
            for (mut monster, ..) in monsters.iter_mut().filter(|(_, body, _)| is_inside(body)) {
                if !monster.mood.is_hunting() {
                    monster.mood = Mood::startled_for(TAUGHT_SECONDS);
                }
            }
        }
    }
}

fn begin_wave(called: On<WaveCalled>, heroes: Query<&HeroTile>, mut rooms: Query<&mut MinedRoom>) {
    let Some(mut room) = rooms.iter_mut().find(|it| it.room == called.room && it.plan.is_some())
    else {
        return;
    };
    (room.is_in_fight, room.flags_trampled) = (true, 0);
    room.is_teaching = room.floor.is_first_board();
    open_siege(&mut room, called.share_beaten, &heroes);
}

/// Opens a siege's board up to this part of the way to its exit. So the waves alone open it in the
/// end, for a hero who never digs.
fn open_siege(room: &mut MinedRoom, progress: f64, heroes: &Query<&HeroTile>) {
    let (Some(siege), Some(hero)) = (room.siege, heroes.iter().map(|hero| hero.tile).min()) else {
        return;
    };
    let mut safe: Vec<_> =
        room.floor.size().squares().filter(|&it| !room.floor.board.is_mine(it)).collect();
    safe.sort_by_key(|&square| room.floor.tile(square).distance_squared(hero));
    for square in safe {
        if room.game.share_opened() < siege.share_at(progress)
            && room.game.face(square).is_covered()
        {
            room.reveal(square);
        }
    }
}

fn end_fight(
    ended: On<AmbushEnded>,
    mut commands: Commands,
    level: Res<CurrentLevel>,
    config: Res<ActiveConfig>,
    heroes: Query<&HeroTile>,
    mut inventories: Query<&mut Inventory>,
    mut rooms: Query<&mut MinedRoom>,
    mut stats: ResMut<RunStats>,
    mut notices: ResMut<Notices>,
) {
    let Some(mut room) = rooms.iter_mut().find(|it| it.room == ended.room && it.plan.is_some())
    else {
        return;
    };
    open_siege(&mut room, 1.0, &heroes);
    (room.is_in_fight, room.has_chest, room.relay, room.flags_trampled) = (false, false, None, 0);
    let middle = room.floor.area().centre();
    commands.spawn(Pickup { loot: Loot::Chest, at: space::centre(middle.by(0, 1)) });
    let pay = (config.loot.board_coins as u32).checked_shr(room.mistakes).unwrap_or(0);
    if level.minefield().is_some() && pay > 0 {
        notices.tell(Notice::BoardPaid { coins: pay });
        inventories.iter_mut().for_each(|mut it| it.earn(pay, &config, &mut stats, &mut notices));
    }
    let is_flawless = ended.is_cleared && room.mistakes == 0 && !room.prizes.is_empty();
    let kind = if is_flawless { CueKind::Flawless } else { CueKind::Win };
    commands.write_message(Cue(kind, space::centre(middle)));
    if !is_flawless {
        return;
    }
    notices.tell(Notice::Flawless);
    let prizes = std::mem::take(&mut room.prizes);
    let row = |nth: i32| middle.by(2 * nth + 1 - prizes.len() as i32, -1);
    room.prize_tiles = (0..prizes.len() as i32).map(row).collect();
    for (relic, &tile) in prizes.into_iter().zip(&room.prize_tiles) {
        let ware = Ware::new(Some(relic), Price::Coins(0));
        commands.spawn(Offer { ware, at: space::centre(tile) });
    }
}

/// Takes a board's other prizes away once one is taken.
pub(crate) fn withdraw_prizes(
    mut commands: Commands,
    mut rooms: Query<&mut MinedRoom>,
    offers: Query<(Entity, &Offer)>,
) {
    for mut room in rooms.iter_mut().filter(|room| !room.prize_tiles.is_empty()) {
        let is_prize = |tiles: &[Pos], offer: &Offer| tiles.contains(&space::tile_at(offer.at));
        let left: Vec<_> =
            offers.iter().filter(|(_, offer)| is_prize(&room.prize_tiles, offer)).collect();
        if left.len() < room.prize_tiles.len() {
            room.prize_tiles.clear();
            for (entity, offer) in left {
                commands.entity(entity).despawn();
                commands.write_message(Cue(CueKind::Trample, offer.at));
            }
        }
    }
}
