//! The bot's moves on a board against a monster that a chord or a dig opens. It reads only the open
//! numbers and the squares that tremble.

use bevy::prelude::*;

use super::boards::{Move, POINTING_SHARE, thought_for};
use crate::{
    config::Config,
    content::{Content, boss::WeaknessKind},
    game::{
        core::{
            commands::HeroCommand,
            space::{self, TILE},
        },
        sim::{
            boards::{mined_rooms::MinedRoom, shockwaves::Shockwave},
            monsters::foes::FoeItem,
        },
    },
    levels::{
        grid::Pos,
        minefield::{
            Square,
            proofs::{Proof, Reasoning, proofs, provable_mines},
            rules::Face,
        },
    },
};

/// Tiles of distance from the monster that are as bad as one more flag to plant.
const TILES_TO_A_FLAG: f32 = 4.0;

pub(super) fn move_against(
    foes: &[FoeItem],
    room: &MinedRoom,
    content: &Content,
    config: &Config,
) -> Option<Move> {
    foes.iter().find_map(|foe| {
        let weakness = content.monsters[&foe.monster.species.id].weakness_in(foe.monster.phase);
        match &foe.monster.dive {
            Some(dive) => dig_out(&dive.tremors, room),
            None if weakness == Some(WeaknessKind::Chord) && config.boards.shockwave > 0.0 => {
                strike_a_chord(foe, room).or_else(|| prepare_a_chord(foe, room))
            }
            None => None,
        }
    })
}

/// Digs the trembling square that the numbers prove safe, or takes a flag off it.
fn dig_out(tremors: &[Pos], room: &MinedRoom) -> Option<Move> {
    let mut proofs = proofs(&room.game, Reasoning::Compare).into_iter();
    let proof = proofs.find(|it| !it.is_mine && tremors.contains(&room.floor.tile(it.square)))?;
    let is_flagged = room.game.face(proof.square) == Face::Flagged;
    let command = if is_flagged { HeroCommand::FlagAt } else { HeroCommand::DigAt };
    // Each square that trembles must be looked at.
    let looking = POINTING_SHARE * (tremors.len() - 1) as f32;
    Some(Move {
        command: command(room.floor.tile(proof.square)),
        thought: thought_for(proof.reasoning) + looking,
    })
}

/// World units by which the shockwave of a number would fall short of a monster.
fn shortfall(square: Square, number: u8, foe: &FoeItem, room: &MinedRoom) -> f32 {
    (foe.gap(space::centre(room.floor.tile(square))) - Shockwave::reach(number)).max(0.0)
}

fn strike_a_chord(foe: &FoeItem, room: &MinedRoom) -> Option<Move> {
    if foe.conditions.is_stunned() || !foe.is_open() {
        return None;
    }
    let square = room.floor.size().squares().find(|&square| {
        room.game.chord_at(square).is_some_and(|number| shortfall(square, number, foe, room) == 0.0)
    })?;
    Some(Move { command: HeroCommand::ChordAt(room.floor.tile(square)), thought: POINTING_SHARE })
}

/// Plants a flag that helps a number near the monster to glow. With no flag in hand and no number
/// that glows, it takes back a flag that stands elsewhere.
fn prepare_a_chord(foe: &FoeItem, room: &MinedRoom) -> Option<Move> {
    let (game, size) = (&room.game, room.floor.size());
    let mines: Vec<Proof> = provable_mines(game, Reasoning::Compare)
        .filter(|proof| game.face(proof.square) == Face::Hidden)
        .collect();
    let plans = size.squares().filter_map(|square| {
        let Face::Open(number @ 1..) = game.face(square) else { return None };
        let around = size.neighbours(square);
        let is_marked = |next: &Square| matches!(game.face(*next), Face::Flagged | Face::Blown);
        let lacking: Vec<_> =
            mines.iter().filter(|mine| around.clone().any(|next| next == mine.square)).collect();
        let is_complete = around.filter(is_marked).count() + lacking.len() == usize::from(number);
        let cost =
            shortfall(square, number, foe, room) / TILE + TILES_TO_A_FLAG * lacking.len() as f32;
        Some((cost, square, **lacking.first()?)).filter(|_| is_complete)
    });
    let (_, number, mine) = plans.min_by(|(a, ..), (b, ..)| a.total_cmp(b))?;
    if room.flags_in_hand() > 0 {
        let command = HeroCommand::FlagAt(room.floor.tile(mine.square));
        return Some(Move { command, thought: thought_for(mine.reasoning) });
    }
    let is_idle = |flag: &Square| size.neighbours(number).all(|next| next != *flag);
    let has_chord = size.squares().any(|square| game.chord_at(square).is_some());
    let flag = game.showing(Face::Flagged).find(is_idle).filter(|_| !has_chord)?;
    Some(Move { command: HeroCommand::FlagAt(room.floor.tile(flag)), thought: POINTING_SHARE })
}
