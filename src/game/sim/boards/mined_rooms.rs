//! A board that is the floor of a room, an arena or a siege. Walking is safe, and a flag on a real
//! mine arms it against monsters. Nothing tells an armed flag from a wrong one until it is tried.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    config::Config,
    game::sim::actors::ActorId,
    levels::{
        grid::{Area, Pos},
        id::Id,
        minefield::{
            MinedFloor, Square, WaveBoard,
            proofs::{Proof, Reasoning, provable_mines},
            rules::{BoardGame, BoardMode, Face},
        },
    },
};

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct MinedRoom {
    pub(crate) room: Area,
    pub(crate) floor: MinedFloor,
    pub(crate) game: BoardGame,
    /// How many flags the hero has. With 0 there is one for each mine, and none comes back.
    pub(crate) flag_limit: usize,
    /// Wrong flags, which are lost until the next wave or the next board.
    pub(crate) flags_trampled: usize,
    /// Flags that monsters have pulled up, and still carry.
    pub(crate) flags_stolen: usize,
    /// Whether its chest is still shut. An arena has none.
    pub(crate) has_chest: bool,
    /// What its boards are like, if monsters come in waves. Without waves the chest opens when the
    /// board is cleared.
    pub(crate) plan: Option<WaveBoard>,
    pub(crate) siege: Option<Siege>,
    /// Whether its waves or its boss are being fought.
    pub(crate) is_in_fight: bool,
    /// Whether this is the first board, and its wave still waits for a flag.
    pub(crate) is_teaching: bool,
    /// Wrong flags and dug mines. Any one forfeits the prize.
    pub(crate) mistakes: u32,
    /// The relics of which a fight without a mistake earns one.
    pub(crate) prizes: Vec<Id>,
    /// Where those relics lie, until one is taken.
    pub(crate) prize_tiles: Vec<Pos>,
    /// The numbers that monsters have covered, each until its timer ends.
    pub(crate) inked: Vec<(Square, Timer)>,
    /// The mines that monsters have lit.
    pub(crate) fuses: Vec<(Square, Timer)>,
    /// Runs for as long as a board lasts that a survey has laid.
    pub(crate) survey: Option<Timer>,
    /// Runs while the room waits for its next board.
    pub(super) relay: Option<Timer>,
    pub(super) boards_laid: u32,
}

/// How far a siege's board must be opened. Both are shares of all its safe squares.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Siege {
    /// What the first dig opened.
    first_share: f64,
    exit_share: f64,
}

impl Siege {
    /// The share of the safe squares that is open at this part of the way to the exit.
    pub(super) fn share_at(self, progress: f64) -> f64 {
        self.exit_share - (self.exit_share - self.first_share) * (1.0 - progress)
    }
}

impl MinedRoom {
    pub(crate) fn new(
        room: Area,
        floor: MinedFloor,
        plan: Option<WaveBoard>,
        config: &Config,
    ) -> Self {
        let flag_limit = config.boards.flags as usize;
        let is_endless = flag_limit > 0 || plan.is_some();
        Self {
            room,
            game: floor.opened_as(if is_endless {
                BoardMode::Endless
            } else {
                BoardMode::Survivable
            }),
            is_teaching: false,
            floor,
            flag_limit,
            flags_trampled: 0,
            flags_stolen: 0,
            has_chest: true,
            plan,
            siege: None,
            is_in_fight: false,
            mistakes: 0,
            prizes: Vec::new(),
            prize_tiles: Vec::new(),
            inked: Vec::new(),
            fuses: Vec::new(),
            survey: None,
            relay: None,
            boards_laid: 1,
        }
    }

    /// Makes this a siege, whose exit opens at this share of the squares that are still covered.
    pub(crate) fn besiege(&mut self, share_of_covered: f64) {
        let first_share = self.game.share_opened();
        let exit_share = 1.0 - (1.0 - first_share) * (1.0 - share_of_covered);
        self.siege = Some(Siege { first_share, exit_share });
    }

    /// How far a siege has come toward its exit, from 0 to 1. `None` if this is no siege.
    pub(crate) fn siege_progress(&self) -> Option<f64> {
        let (Siege { first_share, exit_share }, opened) = (self.siege?, self.game.share_opened());
        Some(if opened >= exit_share {
            1.0
        } else {
            (opened - first_share) / (exit_share - first_share)
        })
    }

    /// Returns how many flags can still be planted.
    pub(crate) fn flags_in_hand(&self) -> usize {
        let lost = self.flags_trampled + self.flags_stolen;
        match self.flag_limit {
            0 => self.game.mines().saturating_sub(self.game.flags() + lost),
            limit => limit.saturating_sub(self.game.showing(Face::Flagged).count() + lost),
        }
    }

    /// Whether the game asks the player for a flag now. If so, the numbers prove a mine.
    pub(crate) fn asks_for_a_flag(&self) -> bool {
        self.is_in_fight && self.relay.is_none() && self.has_mines_left()
    }

    /// Whether fewer mines have gone off than the board has.
    pub(crate) fn has_mines_left(&self) -> bool {
        self.mines_left().next().is_some()
    }

    /// The hardest reasoning that the board may ask for.
    pub(crate) fn reasoning(&self) -> Reasoning {
        self.plan.map_or(Reasoning::Chain, WaveBoard::reasoning)
    }

    /// The easiest mine to prove that has no flag, and of those the nearest to a tile.
    pub(crate) fn easiest_mine(&self, near: Pos) -> Option<Proof> {
        provable_mines(&self.game, Reasoning::Compare)
            .filter(|proof| self.game.face(proof.square) == Face::Hidden)
            .min_by_key(|proof| {
                let number = proof.number.map(|number| self.floor.board.number(number));
                (proof.reasoning, number, self.floor.tile(proof.square).distance_squared(near))
            })
    }

    /// Whether the board can be played from this tile, which is so inside its room and in a
    /// doorway.
    pub(crate) fn holds(&self, tile: Pos) -> bool {
        self.room.grown(1).contains(tile)
    }

    pub(crate) fn tiles_showing(&self, face: Face) -> impl Iterator<Item = Pos> {
        self.game.showing(face).map(|square| self.floor.tile(square))
    }

    pub(crate) fn chest_tile(&self) -> Pos {
        self.floor.tile(self.floor.first_dig)
    }

    /// The mines that have not gone off. The player does not see them.
    pub(super) fn mines_left(&self) -> impl Iterator<Item = Square> {
        let squares = self.floor.size().squares();
        squares.filter(|&square| {
            self.floor.board.is_mine(square) && self.game.face(square).is_covered()
        })
    }

    /// Flags the covered mine that is nearest to a tile, and returns where.
    pub(crate) fn flag_nearest_mine(&mut self, near: Pos) -> Option<Pos> {
        let hidden = self.mines_left().filter(|&square| self.game.face(square) == Face::Hidden);
        let square = hidden.min_by_key(|&square| self.floor.tile(square).distance_squared(near))?;
        (self.flags_in_hand() > 0 && self.game.flag(square)).then(|| self.floor.tile(square))
    }

    /// Opens the covered safe square that is nearest to a tile, and returns where.
    pub(crate) fn open_nearest_square(&mut self, near: Pos) -> Option<Pos> {
        let safe = self.game.showing(Face::Hidden).filter(|&it| !self.floor.board.is_mine(it));
        let square = safe.min_by_key(|&square| self.floor.tile(square).distance_squared(near))?;
        self.reveal(square);
        Some(self.floor.tile(square))
    }

    /// Makes a safe square show its number, whether it is covered, flagged or inked.
    pub(super) fn reveal(&mut self, square: Square) {
        if self.game.face(square) == Face::Flagged {
            self.game.flag(square);
        }
        if self.game.face(square) == Face::Hidden {
            self.game.dig(square).expect("the board is laid");
        }
        self.game.set_inked(square, false);
        self.inked.retain(|&(other, _)| other != square);
    }
}
