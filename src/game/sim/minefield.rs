//! Digging, flagging and hints on a minefield's board.

use bevy::prelude::*;

use super::{combat::Blow, hero::HeroTile, intent::Intent};
use crate::{
    game::core::{
        cues::{Cue, Happening},
        notices::Notices,
        rules::ActiveConfig,
        schedule::BuildSystems,
        space,
        states::BUILD_LEVEL,
    },
    levels::minefield::{
        Square,
        hint::{Hint, hint, safe_move},
        rules::{BoardGame, Dug, Face, Outcome},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        BUILD_LEVEL,
        (|mut commands: Commands| commands.remove_resource::<Board>()).in_set(BuildSystems::Clear),
    );
}

/// Exists in a minefield. It counts as changed when a move or a hint is made, not as time passes.
#[derive(Resource)]
pub(crate) struct Board {
    pub(crate) game: BoardGame,
    /// Since the first dig.
    pub(crate) seconds: f64,
    /// What was asked for, or after a loss a safe move that was there.
    pub(crate) hint: Option<Hint>,
}

impl Board {
    pub(crate) fn is_cleared(&self) -> bool {
        self.game.outcome() == Outcome::Won
    }

    pub(crate) fn dig(&mut self, square: Square, notices: &mut Notices) -> Dug {
        let before = self.game.clone();
        let dug = self.game.dig(square).unwrap_or_else(|error| {
            notices.warn(error.to_string());
            Dug::default()
        });
        if dug != Dug::default() {
            self.hint = if self.game.outcome() == Outcome::Lost {
                safe_move(&before, square)
            } else {
                None
            };
        }
        dug
    }
}

pub(crate) fn work_the_field(
    (time, intent, config): (Res<Time>, Res<Intent>, Res<ActiveConfig>),
    (mut board, mut notices): (ResMut<Board>, ResMut<Notices>),
    hero_tile: Single<&HeroTile>,
    (mut cues, mut blows): (MessageWriter<Cue>, MessageWriter<Blow>),
) {
    if board.game.outcome() != Outcome::Playing {
        return;
    }
    if board.game.first_dig().is_some() {
        board.bypass_change_detection().seconds += time.delta_secs_f64();
    }
    let size = board.game.size();
    let square = |underfoot: bool, clicked| {
        size.square_at(if underfoot { hero_tile.tile } else { clicked? })
    };
    let at = |square| space::centre(size.tile(square));

    if let Some(square) = square(intent.flag, intent.flag_at)
        && board.game.flag(square)
    {
        board.hint.take_if(|hint| hint.is_mine && hint.square == square);
        cues.write(Cue(Happening::Flag, at(square)));
    }
    let chord = square(false, intent.chord_at)
        .filter(|&square| matches!(board.game.face(square), Face::Open(_)));
    if let Some(square) = square(intent.strike, intent.dig_at).or(chord) {
        let dug = board.dig(square, &mut notices);
        if dug.opened > 0 {
            cues.write(Cue(
                if board.is_cleared() { Happening::Win } else { Happening::Dig },
                at(square),
            ));
        }
        for &mine in &dug.blown {
            cues.write(Cue(Happening::Blast, at(mine)));
            if board.game.outcome() != Outcome::Lost {
                blows.write(Blow {
                    hearts: config.run.mine_damage,
                    from: at(mine),
                    can_miss: false,
                });
            }
        }
    }
    if intent.hint && board.game.outcome() == Outcome::Playing {
        let near =
            size.square_at(hero_tile.tile).or(board.game.first_dig()).unwrap_or(size.square(0, 0));
        board.hint = hint(&board.game, near);
        match (&board.hint, board.game.first_dig()) {
            (Some(_), _) => {}
            (None, None) => notices.tell("Dig anywhere: the first dig is always safe."),
            (None, Some(_)) => {
                notices.tell("No number, pair of numbers or count proves a safe cell here.")
            }
        }
    }
}
