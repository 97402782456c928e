//! Hedges grow where the hero has cut a maze's wall, and sprout round the hero in a shut room.

use bevy::prelude::*;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{ChallengeState, count_down};
use crate::{
    game::{
        core::{rules::ActiveConfig, schedule::TICK},
        plugin::CurrentLevel,
        sim::{
            actors::Team,
            boards::mined_rooms::MinedRoom,
            hero::HeroTile,
            monsters::ambush::Ambush,
            terrain::{exit::Exit, ground::Ground, hedges::GrowHedges},
        },
    },
    levels::{grid::Pos, minefield::rules::Face, terrain::Terrain},
};

/// Seconds for which a wall that has grown back stands, which is longer than a maze takes.
const REGROWN_SECONDS: f32 = 600.0;
/// Seconds for which a hedge that has sprouted in a fight stands.
const SPROUTED_SECONDS: f32 = 7.0;
/// A row of hedges sprouts this many tiles from the hero, and reaches this far to either side.
const SPROUT_DISTANCE: i32 = 2;
const SPROUT_HALF_LENGTH: i32 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Growth {
    /// How many of the level's broken tiles have been looked at.
    broken_seen: usize,
    /// The gaps in the maze's walls, each with the seconds until it closes.
    gaps: Vec<(Pos, f32)>,
    /// Seconds of fighting since hedges last sprouted.
    fight_seconds: f32,
    rows_sprouted: u32,
}

pub(super) fn regrow_walls(
    mut commands: Commands,
    config: Res<ActiveConfig>,
    level: Res<CurrentLevel>,
    ground: Res<Ground>,
    mut state: ResMut<ChallengeState>,
) {
    let seconds = config.challenge.regrow_seconds as f32;
    if seconds == 0.0 || level.maze().is_none() {
        return;
    }
    let growth = &mut state.growth;
    let newly_broken = ground.broken().iter().skip(growth.broken_seen);
    let cut = newly_broken.filter(|&&tile| level.terrain_at(tile) == Terrain::Wall);
    growth.gaps.extend(cut.map(|&tile| (tile, seconds)));
    growth.broken_seen = ground.broken().len();
    let closing = growth.gaps.extract_if(.., |(_, seconds_left)| count_down(seconds_left));
    let tiles: Vec<_> = closing.map(|(tile, _)| tile).collect();
    if !tiles.is_empty() {
        commands.trigger(GrowHedges { tiles, team: Team::Monsters, seconds: REGROWN_SECONDS });
    }
}

pub(super) fn sprout_hedges(
    mut commands: Commands,
    config: Res<ActiveConfig>,
    (level, ground, exit): (Res<CurrentLevel>, Res<Ground>, Res<Exit>),
    heroes: Query<&HeroTile>,
    ambushes: Query<&Ambush>,
    rooms: Query<&MinedRoom>,
    mut state: ResMut<ChallengeState>,
) {
    let seconds = config.challenge.sprout_seconds as f32;
    let is_fighting = ambushes.iter().any(Ambush::is_shut) || matches!(*exit, Exit::Guarded(_));
    if seconds == 0.0 || !is_fighting || rooms.iter().any(|room| room.is_teaching) {
        return;
    }
    let growth = &mut state.growth;
    growth.fight_seconds += TICK.as_secs_f32();
    let hero = heroes.iter().map(|hero| hero.tile).min();
    let Some(hero) = hero.filter(|_| growth.fight_seconds >= seconds) else { return };
    (growth.fight_seconds, growth.rows_sprouted) = (0.0, growth.rows_sprouted + 1);
    let can_grow = |&tile: &Pos| {
        ground.safe.is_floor(tile) && !rooms.iter().any(|room| must_stay_in_view(room, tile))
    };
    let rows = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| {
        let middle = hero.by(x * SPROUT_DISTANCE, y * SPROUT_DISTANCE);
        let row = (-SPROUT_HALF_LENGTH..=SPROUT_HALF_LENGTH).map(|nth| middle.by(y * nth, x * nth));
        row.filter(can_grow).collect::<Vec<_>>()
    });
    let dice = &mut level.seed.stream(&format!("hedges {}", growth.rows_sprouted));
    // There is no row to choose if none has room for a hedge.
    if let Ok(tiles) = rows.choose_weighted(dice, |row| row.len().pow(2) as u32).cloned() {
        commands.trigger(GrowHedges { tiles, team: Team::Monsters, seconds: SPROUTED_SECONDS });
    }
}

/// Whether a tile shows a flag, or a number that still tells of a covered square.
fn must_stay_in_view(room: &MinedRoom, tile: Pos) -> bool {
    room.floor.square_at(tile).is_some_and(|square| match room.game.face(square) {
        Face::Open(1..) | Face::Inked(_) => {
            room.floor.size().neighbours(square).any(|next| room.game.face(next).is_covered())
        }
        face => face == Face::Flagged,
    })
}
