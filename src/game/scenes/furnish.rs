//! Adds the doors, the keys and the board to a level, before the hero and the monsters.

use bevy::prelude::*;

use super::{fights, request::LevelRequest};
use crate::{
    game::{
        core::{level::LevelRole, notices::Notices},
        plugin::CurrentLevel,
        sim::{
            boards::minefield::MinefieldBoard,
            terrain::doors::{Door, DoorKey, LockIndex},
        },
    },
    levels::minefield::{
        Square,
        rules::{BoardGame, BoardMode},
    },
};

/// The dig to begin the next board with, which makes it the same board again.
#[derive(Resource, Default)]
pub(crate) struct ReplayedDig(pub(crate) Option<Square>);

pub(super) fn hang_doors(mut commands: Commands, level: Res<CurrentLevel>) {
    for (index, lock) in level.locks().iter().enumerate() {
        commands.spawn(DoorKey { lock: LockIndex(index), tile: lock.key });
        commands.spawn(Door { lock: LockIndex(index), tiles: lock.door, is_unlocked: false });
    }
}

pub(super) fn lay_out_board(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    role: Res<LevelRole>,
    request: Res<LevelRequest>,
    mut replayed: ResMut<ReplayedDig>,
    mut notices: ResMut<Notices>,
) {
    let (replayed, Some(minefield)) = (replayed.0.take(), level.minefield()) else { return };
    // A siege's board is played as a mined room's is.
    if fights::siege_waves(&request.stock) > 0 {
        return;
    }
    let mode = if *role == LevelRole::Free { BoardMode::Classic } else { BoardMode::Survivable };
    let mut board = MinefieldBoard {
        game: BoardGame::new(&minefield.params, &level.seed, mode),
        seconds: 0.0,
        hint: None,
    };
    if let Some(square) =
        replayed.filter(|&square| board.game.size().squares().any(|other| other == square))
    {
        board.dig(square, &mut notices);
    }
    commands.insert_resource(board);
}
