//! The numbers of the hero's board fade, unless the hero or a blast has lately been near them.
//!
//! The board itself does not change, and a walk shows any number again. So no guess is ever needed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ChallengeState, count_down};
use crate::{
    game::{
        core::{
            rules::ActiveConfig,
            space::{self, TILE},
        },
        sim::{
            boards::{mined_rooms::MinedRoom, mines::MineBlast},
            hero::HeroTile,
        },
    },
    levels::{grid::Pos, minefield::rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(light_numbers_by_a_blast);
}

/// World units within which the hero, and a blast, bring a number back.
const HERO_REACH: f32 = 2.3 * TILE;
const BLAST_REACH: f32 = 4.0 * TILE;
/// A number grows dim over the last seconds of its time.
const DIMMING_SECONDS: f32 = 1.5;

/// Each open number of the hero's board with the seconds until it is gone, sorted by tile.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct FadingNumbers(Vec<(Pos, f32)>);

impl FadingNumbers {
    fn seconds_left(&self, tile: Pos) -> Option<f32> {
        let index = self.0.binary_search_by_key(&tile, |&(tile, _)| tile).ok()?;
        Some(self.0[index].1)
    }

    /// How well the number on a tile can be seen, from 0 to 1.
    pub(crate) fn brightness(&self, tile: Pos) -> f32 {
        self.seconds_left(tile).map_or(1.0, |seconds| (seconds / DIMMING_SECONDS).min(1.0))
    }
}

/// The seconds for which a number can be seen once it has been lit.
fn full_seconds(config: &ActiveConfig) -> f32 {
    config.challenge.fade_seconds as f32 + DIMMING_SECONDS
}

pub(super) fn fade_numbers(
    config: Res<ActiveConfig>,
    heroes: Query<&HeroTile>,
    rooms: Query<&MinedRoom>,
    mut state: ResMut<ChallengeState>,
) {
    let is_on = config.challenge.fade_seconds > 0.0;
    let mut numbers = Vec::new();
    for room in rooms.iter().filter(|room| is_on && heroes.iter().any(|it| room.holds(it.tile))) {
        let squares = room.floor.size().squares();
        for square in squares.filter(|&square| matches!(room.game.face(square), Face::Open(1..))) {
            let tile = room.floor.tile(square);
            let is_lit = room.is_teaching
                || heroes.iter().any(|hero| {
                    space::centre(hero.tile).distance(space::centre(tile)) <= HERO_REACH
                });
            let known = state.numbers.seconds_left(tile).filter(|_| !is_lit);
            let mut seconds = known.unwrap_or_else(|| full_seconds(&config));
            count_down(&mut seconds);
            numbers.push((tile, seconds.max(0.0)));
        }
    }
    numbers.sort_by_key(|&(tile, _)| tile);
    state.numbers = FadingNumbers(numbers);
}

fn light_numbers_by_a_blast(
    blast: On<MineBlast>,
    config: Res<ActiveConfig>,
    mut state: ResMut<ChallengeState>,
) {
    for (tile, seconds) in &mut state.numbers.0 {
        if space::centre(*tile).distance(blast.at) <= BLAST_REACH {
            *seconds = full_seconds(&config);
        }
    }
}
