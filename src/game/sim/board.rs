//! Digging, flagging and hints on a minefield's board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    health::{Hit, HitSource},
    hero::HeroTile,
    intent::Intent,
};
use crate::{
    game::core::{
        commands::HeroCommand,
        cues::{Cue, Happening},
        notices::Notices,
        rules::ActiveConfig,
        schedule::{BuildSystems, TICK},
        space,
        states::BUILD_LEVEL,
    },
    levels::{
        grid::Pos,
        minefield::{
            Square,
            hint::{Hint, hint, safe_move},
            rules::{BoardGame, Dug, Face, Outcome},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        BUILD_LEVEL,
        (|mut commands: Commands| commands.remove_resource::<Board>()).in_set(BuildSystems::Clear),
    );
}

/// Exists in a minefield. It counts as changed when a move or a hint is made, not as time passes.
#[derive(Resource, Clone, Serialize, Deserialize)]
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

    fn flag(&mut self, square: Square) -> bool {
        let has_changed = self.game.flag(square);
        self.hint.take_if(|hint| has_changed && hint.is_mine && hint.square == square);
        has_changed
    }

    fn give_hint(&mut self, hero: Pos, notices: &mut Notices) {
        let size = self.game.size();
        let near = size.square_at(hero).or(self.game.first_dig()).unwrap_or(size.square(0, 0));
        self.hint = hint(&self.game, near);
        match (&self.hint, self.game.first_dig()) {
            (Some(_), _) => {}
            (None, None) => notices.tell("Dig anywhere: the first dig is always safe."),
            (None, Some(_)) => {
                notices.tell("No number, pair of numbers or count proves a safe cell here.")
            }
        }
    }
}

/// Carries out the commands in order, however many came in one tick.
pub(super) fn work_the_board(
    intent: Res<Intent>,
    config: Res<ActiveConfig>,
    mut board: ResMut<Board>,
    mut notices: ResMut<Notices>,
    hero: Single<(Entity, &HeroTile)>,
    mut cues: MessageWriter<Cue>,
    mut hits: MessageWriter<Hit>,
) {
    let ((hero, &HeroTile { tile: underfoot, .. }), size) = (*hero, board.game.size());
    if board.game.outcome() == Outcome::Playing && board.game.first_dig().is_some() {
        board.bypass_change_detection().seconds += TICK.as_secs_f64();
    }
    for &command in &intent.commands {
        let tile = match command {
            HeroCommand::DigAt(tile) | HeroCommand::ChordAt(tile) | HeroCommand::FlagAt(tile) => {
                tile
            }
            _ => underfoot,
        };
        match (command, size.square_at(tile)) {
            _ if board.game.outcome() != Outcome::Playing => return,
            (HeroCommand::Hint, _) => board.give_hint(underfoot, &mut notices),
            (HeroCommand::Use | HeroCommand::FlagAt(_), Some(square)) if board.flag(square) => {
                cues.write(Cue(Happening::Flag, space::centre(tile)));
            }
            (HeroCommand::ChordAt(_), Some(square))
                if !matches!(board.game.face(square), Face::Open(_)) => {}
            (
                HeroCommand::Attack
                | HeroCommand::Dig
                | HeroCommand::DigAt(_)
                | HeroCommand::ChordAt(_),
                Some(square),
            ) => {
                let dug = board.dig(square, &mut notices);
                if dug.opened > 0 {
                    let happening =
                        if board.is_cleared() { Happening::Win } else { Happening::Dig };
                    cues.write(Cue(happening, space::centre(tile)));
                }
                for from in dug.blown.iter().map(|&mine| space::centre(size.tile(mine))) {
                    cues.write(Cue(Happening::Blast, from));
                    if board.game.outcome() != Outcome::Lost {
                        let damage = config.run.mine_damage as u32;
                        hits.write(Hit::new(HitSource::Mine, hero, damage, from));
                    }
                }
            }
            _ => {}
        }
    }
}
