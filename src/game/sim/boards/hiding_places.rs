//! Where a monster hides under a board. The numbers prove its square safe, so finding it takes no
//! guess.

use rand::seq::IteratorRandom;

use super::{fairness::relay_timer, mined_rooms::MinedRoom};
use crate::levels::{
    Dice,
    grid::Pos,
    minefield::{
        Square,
        proofs::{Reasoning, proofs},
        rules::Face,
    },
};

/// A monster hides under one of this many fitting squares that are nearest to the hero.
const NEAREST_CHOICES: usize = 4;

impl MinedRoom {
    /// Chooses a covered square that the numbers prove safe, and up to this many covered mines near
    /// it. Where no square is proved safe, the ground gives way until one is. Returns `None`, and
    /// changes nothing, if the board is too far used up.
    pub(crate) fn make_hiding_place(
        &mut self,
        decoys: usize,
        hero: Pos,
        dice: &mut Dice,
    ) -> Option<(Pos, Vec<Pos>)> {
        let mut room = self.clone();
        let mut safe = room.proved_safe();
        while safe.is_empty() {
            let hidden = room.game.showing(Face::Hidden);
            let unmined = hidden.filter(|&square| !room.floor.board.is_mine(square));
            let next = unmined.min_by_key(|&it| room.floor.tile(it).distance_squared(hero))?;
            room.reveal(next);
            safe = room.proved_safe();
        }
        safe.sort_by_key(|tile| tile.distance_squared(hero));
        let lair = safe.into_iter().take(NEAREST_CHOICES).choose(dice)?;
        let mut mines: Vec<_> =
            room.mines_left().filter(|&mine| room.game.face(mine) == Face::Hidden).collect();
        // A mine that touches no number would stand out from the safe square, which always does.
        mines.sort_by_key(|&mine| {
            (!room.touches_a_number(mine), room.floor.tile(mine).distance_squared(lair))
        });
        let mines: Vec<_> = mines.into_iter().take(decoys).map(|it| room.floor.tile(it)).collect();
        (!mines.is_empty()).then(|| {
            *self = room;
            (lair, mines)
        })
    }

    fn proved_safe(&self) -> Vec<Pos> {
        let proved = proofs(&self.game, Reasoning::Chain).into_iter();
        let safe = proved.filter(|it| !it.is_mine && self.game.face(it.square) == Face::Hidden);
        safe.map(|proof| self.floor.tile(proof.square)).collect()
    }

    fn touches_a_number(&self, square: Square) -> bool {
        let mut around = self.floor.size().neighbours(square);
        around.any(|next| matches!(self.game.face(next), Face::Open(_)))
    }

    /// Whether the board is used up, and the next is about to be laid.
    pub(crate) fn awaits_new_board(&self) -> bool {
        self.relay.is_some()
    }

    pub(crate) fn ask_for_new_board(&mut self) {
        self.relay.get_or_insert_with(relay_timer);
    }

    /// Whether a tile is one of the board's squares, and is covered.
    pub(crate) fn is_covered(&self, tile: Pos) -> bool {
        self.floor.square_at(tile).is_some_and(|square| self.game.face(square).is_covered())
    }

    /// Whether a mine that has not gone off lies under a tile.
    pub(crate) fn hides_a_mine(&self, tile: Pos) -> bool {
        self.is_covered(tile)
            && self.floor.square_at(tile).is_some_and(|square| self.floor.board.is_mine(square))
    }

    /// Opens the square on a tile, if it is covered and safe.
    pub(crate) fn open_if_safe(&mut self, tile: Pos) {
        let is_safe = self.is_covered(tile) && !self.hides_a_mine(tile);
        if let Some(square) = self.floor.square_at(tile).filter(|_| is_safe) {
            self.reveal(square);
        }
    }
}
