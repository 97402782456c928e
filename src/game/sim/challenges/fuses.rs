//! A flag that is planted in a fight burns down, and then tries its square by itself. That blast
//! hurts the hero too. Every flag burns and warns alike, so a fuse tells nothing about its square.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ChallengeState, count_down};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveConfig,
            schedule::TICK,
            space,
        },
        sim::{
            actors::{ActorId, Team},
            boards::{
                mined_rooms::MinedRoom,
                mines::{MINE_BLAST_TILES, MineBlast},
                sabotage::burst,
            },
            combat::{attacks::Swing, health::HitSource, strikes::Strike},
            physics::Body,
        },
    },
    levels::{grid::Pos, minefield::rules::Face},
};

/// Seconds before a fuse ends at which its blast is announced on the floor.
const WARNING_SECONDS: f32 = 1.2;
/// The announced blow lands this many ticks after the fuse ends, so it can still be called off.
const SPARE_TICKS: f32 = 3.0;
const BLAST_HEARTS: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct FlagFuse {
    pub(crate) tile: Pos,
    pub(crate) seconds_left: f32,
    is_announced: bool,
}

pub(super) fn burn_fuses(
    mut commands: Commands,
    config: Res<ActiveConfig>,
    strikes: Query<(Entity, &Strike)>,
    mut rooms: Query<(&ActorId, &mut MinedRoom)>,
    mut state: ResMut<ChallengeState>,
) {
    let seconds = config.challenge.fuse_seconds as f32;
    let fights = rooms.iter().sort::<&ActorId>().filter(|(_, it)| seconds > 0.0 && it.is_in_fight);
    let flags: Vec<_> = fights.flat_map(|(_, room)| room.tiles_showing(Face::Flagged)).collect();
    for &tile in &flags {
        if state.fuses.iter().all(|fuse| fuse.tile != tile) {
            state.fuses.push(FlagFuse { tile, seconds_left: seconds, is_announced: false });
        }
    }
    state.fuses.retain_mut(|fuse| {
        let at = space::centre(fuse.tile);
        if !flags.contains(&fuse.tile) {
            call_off_blow(at, &strikes, &mut commands);
            return false;
        }
        if !count_down(&mut fuse.seconds_left) {
            if fuse.seconds_left <= WARNING_SECONDS && !fuse.is_announced {
                fuse.is_announced = true;
                announce_blow(at, fuse.seconds_left, &mut commands);
            }
            return true;
        }
        for (_, mut room) in &mut rooms {
            let Some(square) = room.floor.square_at(fuse.tile) else { continue };
            if room.game.tread_on_flag(square) {
                commands.trigger(MineBlast::of_a_board(at, &room));
            } else {
                (room.flags_trampled, room.mistakes) = (room.flags_trampled + 1, room.mistakes + 1);
                commands.write_message(Cue(CueKind::Trample, at));
                call_off_blow(at, &strikes, &mut commands);
            }
        }
        false
    });
}

/// The part of the blast that hurts the hero is a blow like any other. So it has a warning, and the
/// bot avoids it.
fn announce_blow(at: Vec2, seconds_left: f32, commands: &mut Commands) {
    let attack = burst(MINE_BLAST_TILES, seconds_left + SPARE_TICKS * TICK.as_secs_f32());
    let swing = Swing { target: at, ..Swing::sudden(attack, Vec2::X, BLAST_HEARTS, 0.0) };
    let from = Body { at, before: at, radius: 0.0 };
    swing.by(HitSource::Mine).strike(commands, default(), Team::Monsters, &from);
    commands.write_message(Cue(CueKind::Fuse, at));
}

fn call_off_blow(at: Vec2, strikes: &Query<(Entity, &Strike)>, commands: &mut Commands) {
    for (entity, strike) in strikes {
        if strike.cause == HitSource::Mine && strike.thrown_from == at {
            commands.entity(entity).try_despawn();
        }
    }
}
