//! A flag's mine sets off the mines near it, one after another. Those set off no others, so one
//! flag never spends a whole board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ChallengeState, count_down};
use crate::{
    game::{
        core::{
            rules::ActiveConfig,
            space::{self, TILE},
        },
        sim::boards::{mined_rooms::MinedRoom, mines::MineBlast},
    },
    levels::{grid::Pos, minefield::rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(light_mines_nearby);
}

/// Seconds that a blast takes to reach a mine that lies one tile away.
const SECONDS_A_TILE: f32 = 0.18;

/// A mine that a blast has lit.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ChainedMine {
    tile: Pos,
    seconds_left: f32,
}

/// Whether a tile hides a mine and has no flag.
fn is_hidden_mine(room: &MinedRoom, tile: Pos) -> bool {
    room.floor.square_at(tile).is_some_and(|square| {
        room.floor.board.is_mine(square) && room.game.face(square) == Face::Hidden
    })
}

fn light_mines_nearby(
    blast: On<MineBlast>,
    config: Res<ActiveConfig>,
    rooms: Query<&MinedRoom>,
    mut state: ResMut<ChallengeState>,
) {
    let reach = config.challenge.chain_tiles as f32;
    if reach == 0.0 || !blast.returns_flag {
        return;
    }
    for room in rooms.iter().filter(|room| room.room.contains(space::tile_at(blast.at))) {
        for tile in room.floor.area().tiles().filter(|&tile| is_hidden_mine(room, tile)) {
            let tiles = space::centre(tile).distance(blast.at) / TILE;
            if tiles <= reach {
                state
                    .chained_mines
                    .push(ChainedMine { tile, seconds_left: tiles * SECONDS_A_TILE });
            }
        }
    }
}

pub(super) fn set_off_chained_mines(
    mut commands: Commands,
    mut rooms: Query<&mut MinedRoom>,
    mut state: ResMut<ChallengeState>,
) {
    for ChainedMine { tile, .. } in
        state.chained_mines.extract_if(.., |mine| count_down(&mut mine.seconds_left))
    {
        for mut room in rooms.iter_mut().filter(|room| is_hidden_mine(room, tile)) {
            let square = room.floor.square_at(tile).expect("a mine is on the board");
            room.game.tread_on_flag(square);
            let mut blast = MineBlast::of_a_board(space::centre(tile), &room);
            blast.returns_flag = false;
            commands.trigger(blast);
        }
    }
}
