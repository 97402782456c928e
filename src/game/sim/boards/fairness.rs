//! Keeps a fight fair: whenever it asks for a flag, the numbers prove a mine.
//!
//! If they prove none, the ground gives way by as few squares as make them. If no mine is left, a new
//! board is laid.

use bevy::prelude::*;

use super::mined_rooms::MinedRoom;
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::ActiveConfig,
            schedule::TICK,
            space,
        },
        plugin::CurrentLevel,
        sim::{actors::ActorId, hero::HeroTile, terrain::exit::Exit},
    },
    levels::minefield::{
        MinedFloor,
        proofs::{fewest_to_prove_a_mine, provable_mines},
        rules::Face,
    },
};

/// Seconds from a board's being used up until the next is laid.
const RELAY_SECONDS: f32 = 1.2;

pub(super) fn relay_timer() -> Timer {
    Timer::from_seconds(RELAY_SECONDS, TimerMode::Once)
}

/// Runs last of all that changes a board in a tick.
pub(crate) fn keep_a_mine_provable(
    heroes: Query<&HeroTile>,
    mut rooms: Query<(&ActorId, &mut MinedRoom), Changed<MinedRoom>>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(hero) = heroes.iter().map(|hero| hero.tile).min() else { return };
    for (_, mut room) in rooms.iter_mut().sort::<&ActorId>() {
        let is_fair = || provable_mines(&room.game, room.reasoning()).next().is_some();
        if !room.is_in_fight || room.relay.is_some() || is_fair() {
            continue;
        }
        let distance = |square| room.floor.tile(square).distance_squared(hero);
        match fewest_to_prove_a_mine(&room.game, &room.floor.board, distance) {
            Some(squares) => {
                cues.write_batch(
                    squares
                        .first()
                        .map(|&it| Cue(CueKind::Dig, space::centre(room.floor.tile(it)))),
                );
                squares.into_iter().for_each(|square| room.reveal(square));
            }
            None => room.relay = Some(relay_timer()),
        }
    }
}

/// Lays a new board once the old one is used up, so that there is a mine to arm for as long as the
/// fight lasts. In an arena that is also so when no flag is left, because only a mine hurts its boss.
pub(crate) fn relay_boards(
    level: Res<CurrentLevel>,
    config: Res<ActiveConfig>,
    exit: Res<Exit>,
    heroes: Query<&HeroTile>,
    mut rooms: Query<(&ActorId, &mut MinedRoom)>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    for (_, mut room) in rooms.iter_mut().sort::<&ActorId>() {
        let has_boss = level.is_arena() && *exit != Exit::Open;
        let has_no_flag =
            || room.flags_in_hand() == 0 && room.game.showing(Face::Flagged).next().is_none();
        if has_boss && room.relay.is_none() && has_no_flag() {
            room.relay = Some(relay_timer());
        }
        if room.relay.is_none() || !(has_boss || room.is_in_fight) {
            continue;
        }
        if !room.relay.as_mut().is_some_and(|timer| timer.tick(TICK).is_finished()) {
            continue;
        }
        let (area, seed) =
            (room.floor.area(), level.seed.derive(&format!("board {}", room.boards_laid)));
        let laid = heroes.iter().map(|hero| hero.tile).min().and_then(|hero| match room.plan {
            Some(plan) => plan.lay(area, hero, &seed),
            None => MinedFloor::lay(area, hero, &seed),
        });
        cues.write(Cue(CueKind::Relay, space::rect(area).center()));
        notices.tell(Notice::NewMinesLaid);
        let new = MinedRoom::new(
            room.room,
            laid.unwrap_or_else(|| room.floor.clone()),
            room.plan,
            &config,
        );
        (room.floor, room.game, room.relay) = (new.floor, new.game, None);
        (room.inked, room.fuses) = default();
        room.boards_laid += 1;
        // A siege whose mines are all spent has been won.
        room.siege = None;
        if has_boss {
            room.flags_trampled = 0;
        }
    }
}
