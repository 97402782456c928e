//! Digging, flagging and hints on a minefield's board.

use bevy::prelude::*;

use super::{Cue, Happening, combat::Blow, hero::Footing};
use crate::{
    game::{
        flow::{
            InForce,
            build::{Build, BuildLevel, Order, Role, Stage},
            notices::Notices,
        },
        input::Intent,
        space,
    },
    levels::minefield::{
        Square,
        hint::{Hint, hint, safe_move},
        rules::{BoardGame, Dug, Face, Outcome, Stakes},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayedDig>();
    app.add_systems(
        BuildLevel,
        (|mut commands: Commands| commands.remove_resource::<Field>()).in_set(Build::Clear),
    );
    app.add_systems(BuildLevel, lay_out_field.in_set(Build::Furnish));
}

/// Exists in a minefield. It counts as changed when a move or a hint is made, not as time passes.
#[derive(Resource)]
pub(in crate::game) struct Field {
    pub(in crate::game) game: BoardGame,
    /// Since the first dig.
    pub(in crate::game) seconds: f64,
    /// What was asked for, or after a loss a safe move that was there.
    pub(in crate::game) hint: Option<Hint>,
}

/// The dig to begin the next board with, which makes it the same board again.
#[derive(Resource, Default)]
pub(in crate::game) struct ReplayedDig(pub(in crate::game) Option<Square>);

impl Field {
    pub(in crate::game) fn is_cleared(&self) -> bool {
        self.game.outcome() == Outcome::Won
    }

    fn dig(&mut self, square: Square, notices: &mut Notices) -> Dug {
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

fn lay_out_field(
    mut commands: Commands,
    stage: Res<Stage>,
    order: Res<Order>,
    mut replayed: ResMut<ReplayedDig>,
    mut notices: ResMut<Notices>,
) {
    let (replayed, Some(minefield)) = (replayed.0.take(), stage.minefield()) else { return };
    let stakes = if order.role == Role::Free { Stakes::Classic } else { Stakes::Survivable };
    let mut field = Field {
        game: BoardGame::new(&minefield.params, &stage.seed, stakes),
        seconds: 0.0,
        hint: None,
    };
    if let Some(square) =
        replayed.filter(|&square| field.game.size().squares().any(|other| other == square))
    {
        field.dig(square, &mut notices);
    }
    commands.insert_resource(field);
}

pub(super) fn work_the_field(
    (time, intent, config): (Res<Time>, Res<Intent>, Res<InForce>),
    (mut field, mut notices): (ResMut<Field>, ResMut<Notices>),
    footing: Single<&Footing>,
    (mut cues, mut blows): (MessageWriter<Cue>, MessageWriter<Blow>),
) {
    if field.game.outcome() != Outcome::Playing {
        return;
    }
    if field.game.first_dig().is_some() {
        field.bypass_change_detection().seconds += time.delta_secs_f64();
    }
    let size = field.game.size();
    let square =
        |underfoot: bool, clicked| size.square_at(if underfoot { footing.tile } else { clicked? });
    let at = |square| space::centre(size.tile(square));

    if let Some(square) = square(intent.flag, intent.flag_at)
        && field.game.flag(square)
    {
        field.hint.take_if(|hint| hint.is_mine && hint.square == square);
        cues.write(Cue(Happening::Flag, at(square)));
    }
    let chord = square(false, intent.chord_at)
        .filter(|&square| matches!(field.game.face(square), Face::Open(_)));
    if let Some(square) = square(intent.strike, intent.dig_at).or(chord) {
        let dug = field.dig(square, &mut notices);
        if dug.opened > 0 {
            cues.write(Cue(
                if field.is_cleared() { Happening::Win } else { Happening::Dig },
                at(square),
            ));
        }
        for &mine in &dug.blown {
            cues.write(Cue(Happening::Blast, at(mine)));
            if field.game.outcome() != Outcome::Lost {
                blows.write(Blow {
                    hearts: config.run.mine_damage,
                    from: at(mine),
                    can_miss: false,
                });
            }
        }
    }
    if intent.hint && field.game.outcome() == Outcome::Playing {
        let near =
            size.square_at(footing.tile).or(field.game.first_dig()).unwrap_or(size.square(0, 0));
        field.hint = hint(&field.game, near);
        match (&field.hint, field.game.first_dig()) {
            (Some(_), _) => {}
            (None, None) => notices.tell("Dig anywhere: the first dig is always safe."),
            (None, Some(_)) => {
                notices.tell("No number, pair of numbers or count proves a safe cell here.")
            }
        }
    }
}
