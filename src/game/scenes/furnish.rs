//! Adds the doors, the keys, the levers and the board to a level, before the hero and the monsters.

use bevy::prelude::*;

use super::{fights, request::LevelRequest};
use crate::{
    game::{
        core::{level::LevelRole, notices::Notices},
        plugin::CurrentLevel,
        sim::{
            boards::minefield::MinefieldBoard,
            terrain::{
                doors::{Door, DoorKey, LockIndex},
                gates::Lever,
            },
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
    for lock in level.locks() {
        commands.spawn(DoorKey { lock: LockIndex(lock.colour), tile: lock.key });
        commands.spawn(Door { lock: LockIndex(lock.colour), tiles: lock.door, is_unlocked: false });
    }
    for (index, first) in level.levers().into_iter().enumerate() {
        let gates =
            level.gates().iter().filter(|gate| gate.lever == first.lever).map(|gate| gate.tiles);
        commands.spawn(Lever {
            index,
            tile: first.lever,
            gates: gates.collect(),
            is_pulled: false,
        });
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
        game: match request.stock.drawn {
            Some(_) => minefield.floor().opened_as(mode),
            None => BoardGame::new(&minefield.params, &level.seed, mode),
        },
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
