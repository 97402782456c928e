//! Digging, flagging and hints on a minefield's board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        core::{
            commands::HeroCommand,
            cues::{Cue, CueKind},
            level::LevelRole,
            notices::{Notice, Notices},
            schedule::TICK,
            space,
        },
        plugin::{BUILD_LEVEL, BuildSystems},
        sim::{
            actors::ActorId,
            combat::health::{Hit, HitSource},
            hero::{HeroTile, hints::Hints, intent::Intent, inventory::Inventory},
            run_stats::RunStats,
        },
    },
    levels::{
        grid::Pos,
        minefield::{
            Square,
            hint::{Hint, hint, safe_move},
            rules::{BoardGame, BoardOutcome, Dug, Face},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        BUILD_LEVEL,
        (|mut commands: Commands| commands.remove_resource::<MinefieldBoard>())
            .in_set(BuildSystems::Clear),
    );
}

/// The state of a minefield's board. The resource exists only in a minefield. It counts as changed
/// when a move or a hint is made, not as time passes.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct MinefieldBoard {
    pub(crate) game: BoardGame,
    /// Seconds since the first dig.
    pub(crate) seconds: f64,
    /// The hint that was asked for, or after a loss a safe move that was there.
    pub(crate) hint: Option<Hint>,
}

impl MinefieldBoard {
    pub(crate) fn is_cleared(&self) -> bool {
        self.game.outcome() == BoardOutcome::Won
    }

    pub(crate) fn dig(&mut self, square: Square, notices: &mut Notices) -> Dug {
        let before = self.game.clone();
        let dug = self.game.dig(square).unwrap_or_else(|error| {
            notices.warn(error.to_string());
            Dug::default()
        });
        if dug != Dug::default() {
            self.hint = if self.game.outcome() == BoardOutcome::Lost {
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

    /// Returns the coins that clearing the board would earn now. Quick work adds half of the wage,
    /// and each blown mine halves the sum.
    pub(crate) fn pay(&self, wage: u32) -> u32 {
        let blown = self
            .game
            .size()
            .squares()
            .filter(|&square| self.game.face(square) == Face::Blown)
            .count();
        let wage = if self.seconds <= self.par_seconds() { wage + wage / 2 } else { wage };
        wage.checked_shr(blown as u32).unwrap_or(0)
    }

    /// Returns the seconds within which clearing the board counts as quick.
    pub(crate) fn par_seconds(&self) -> f64 {
        self.game.size().len() as f64
    }

    /// Shows the next hint, and spends one of the hero's. Asking again for the hint that is shown
    /// costs nothing, and neither does an answer that tells nothing.
    fn give_hint(&mut self, hero: Pos, inventory: &mut Inventory, hints: &mut Hints) {
        let size = self.game.size();
        let near = size.square_at(hero).or(self.game.first_dig()).unwrap_or(size.square(0, 0));
        let next = hint(&self.game, near);
        let notices = &mut hints.notices;
        match (next, self.game.first_dig()) {
            (Some(next), _) => {
                if self.hint.as_ref() == Some(&next) || hints.spend(inventory) {
                    self.hint = Some(next);
                }
            }
            (None, None) => notices.tell(Notice::FirstDigIsSafe),
            (None, Some(_)) => notices.tell(Notice::NothingIsProved),
        }
    }
}

/// Carries out the commands in order, however many came in one tick.
pub(crate) fn work_the_board(
    mut stats: ResMut<RunStats>,
    mut hints: Hints,
    mut board: ResMut<MinefieldBoard>,
    mut heroes: Query<(&ActorId, Entity, &Intent, &HeroTile, &mut Inventory)>,
    mut cues: MessageWriter<Cue>,
    mut hits: MessageWriter<Hit>,
) {
    let size = board.game.size();
    if board.game.outcome() == BoardOutcome::Playing && board.game.first_dig().is_some() {
        board.bypass_change_detection().seconds += TICK.as_secs_f64();
    }
    for (_, hero, intent, place, mut inventory) in heroes.iter_mut().sort::<&ActorId>() {
        let underfoot = place.tile;
        for &command in &intent.commands {
            let tile = match command {
                HeroCommand::DigAt(tile)
                | HeroCommand::ChordAt(tile)
                | HeroCommand::FlagAt(tile) => tile,
                _ => underfoot,
            };
            match (command, size.square_at(tile)) {
                _ if board.game.outcome() != BoardOutcome::Playing => return,
                (HeroCommand::Hint, _) => board.give_hint(underfoot, &mut inventory, &mut hints),
                (HeroCommand::Use | HeroCommand::FlagAt(_), Some(square)) if board.flag(square) => {
                    cues.write(Cue(CueKind::Flag, space::centre(tile)));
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
                    let dug = board.dig(square, &mut hints.notices);
                    if board.is_cleared()
                        && *hints.role != LevelRole::Free
                        && hints.config.loot.board_coins > 0
                    {
                        let Hints { config, notices, .. } = &mut hints;
                        let pay = board.pay(config.loot.board_coins as u32);
                        notices.tell(Notice::BoardPaid { coins: pay });
                        inventory.earn(pay, config, &mut stats, notices);
                    }
                    if dug.opened > 0 {
                        let kind = if board.is_cleared() { CueKind::Win } else { CueKind::Dig };
                        cues.write(Cue(kind, space::centre(tile)));
                    }
                    for from in dug.blown.iter().map(|&mine| space::centre(size.tile(mine))) {
                        cues.write(Cue(CueKind::Blast, from));
                        if board.game.outcome() != BoardOutcome::Lost {
                            let damage = hints.config.run.mine_damage as u32;
                            hits.write(Hit::new(HitSource::Mine, hero, damage, from));
                        }
                    }
                }
                _ => {}
            }
        }
    }
}
