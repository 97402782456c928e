//! The stairs, a maze's goal or the treasure: barred while a board or the guardian stands.

use bevy::prelude::*;

use super::{
    hero::HeroTile,
    minefield::Board,
    monsters::{Monster, monster},
};
use crate::{
    game::core::{
        cues::{Cue, Happening},
        level::{CurrentLevel, LevelRole, Verdict},
        space,
    },
    levels::{Scene, stock::Species},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exit>();
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Exit {
    /// Until the board, if there is one, is cleared.
    Barred,
    /// Until the guardian is slain.
    Guarded,
    #[default]
    Open,
}

pub(crate) fn unbar_exit(
    mut commands: Commands,
    (level, role, board): (Res<CurrentLevel>, Res<LevelRole>, Option<Res<Board>>),
    monsters: Query<&Monster>,
    mut exit: ResMut<Exit>,
    mut cues: MessageWriter<Cue>,
) {
    let is_cleared = board.is_none_or(|board| board.is_cleared());
    match *exit {
        Exit::Barred if is_cleared && role.is_last_floor() => {
            commands.spawn(monster(Species::Guardian, space::centre(level.exit)));
            *exit = Exit::Guarded;
        }
        Exit::Barred if !is_cleared => {}
        Exit::Guarded if monsters.iter().any(|monster| monster.species == Species::Guardian) => {}
        Exit::Barred | Exit::Guarded => {
            *exit = Exit::Open;
            cues.write(Cue(Happening::Door, space::centre(level.exit)));
        }
        Exit::Open => {}
    }
}

pub(crate) fn leave_by_exit(
    (level, role, exit): (Res<CurrentLevel>, Res<LevelRole>, Res<Exit>),
    hero_tile: Single<&HeroTile>,
    mut verdict: ResMut<Verdict>,
    mut cues: MessageWriter<Cue>,
) {
    if *exit == Exit::Open && hero_tile.tile == level.exit && *verdict == Verdict::Open {
        *verdict = Verdict::Won;
        let is_triumph =
            role.is_last_floor() || (*role == LevelRole::Free && level.scene() == Scene::Maze);
        cues.write(Cue(
            if is_triumph { Happening::Win } else { Happening::Stairs },
            space::centre(level.exit),
        ));
    }
}
