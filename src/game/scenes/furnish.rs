//! What stands in a level before anyone does: the walls' collider, doors, keys and the board.

use bevy::prelude::*;
use bevy_rapier2d::{
    parry::shape::{Polyline, PolylineFlags, SharedShape},
    prelude::Collider,
};

use crate::{
    game::{
        core::{
            level::{CurrentLevel, LevelRole},
            notices::Notices,
            space,
            states::LevelOwned,
        },
        sim::{
            board::Board,
            doors::{Door, DoorKey, LockIndex},
            physics::Passable,
        },
    },
    levels::{
        grid::outline::outlines,
        minefield::{
            Square,
            rules::{BoardGame, Stakes},
        },
    },
};

/// The dig to begin the next board with, which makes it the same board again.
#[derive(Resource, Default)]
pub(crate) struct ReplayedDig(pub(crate) Option<Square>);

/// All walls are one oriented outline. Unlike boxes side by side, it has no seams to catch on.
pub(super) fn spawn_colliders(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    mut passable: ResMut<Passable>,
) {
    let (mut corners, mut edges) = (Vec::new(), Vec::new());
    for outline in outlines(&level.tiles) {
        let (first, count) = (corners.len() as u32, outline.len() as u32);
        corners.extend(outline.into_iter().map(space::corner));
        edges.extend((0..count).map(|index| [first + index, first + (index + 1) % count]));
    }
    let outline = Polyline::with_flags(corners, Some(edges), PolylineFlags::ORIENTED);
    commands.spawn((LevelOwned, Transform::default(), Collider::from(SharedShape::new(outline))));
    passable.0 = level.tiles.clone();
}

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
    mut replayed: ResMut<ReplayedDig>,
    mut notices: ResMut<Notices>,
) {
    let (replayed, Some(minefield)) = (replayed.0.take(), level.minefield()) else { return };
    let stakes = if *role == LevelRole::Free { Stakes::Classic } else { Stakes::Survivable };
    let mut board = Board {
        game: BoardGame::new(&minefield.params, &level.seed, stakes),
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
