//! The bot works boards from their open numbers alone. It never sees a mine.

use bevy::{prelude::*, time::Stopwatch};
use rand::RngExt;

use super::{Bot, Goal};
use crate::{
    config::skill::BoardStyle,
    game::{
        core::{commands::HeroCommand, schedule::TICK, space},
        plugin::CurrentLevel,
        sim::{
            boards::{mined_rooms::MinedRoom, minefield::MinefieldBoard},
            hero::HeroTile,
            monsters::{ambush::Ambush, foes::Foes},
            physics::Body,
        },
    },
    levels::{
        grid::Pos,
        minefield::{
            hint::safe_move,
            proofs::{Reasoning, proofs},
            rules::Face,
        },
    },
};

/// The number of flags that the bot wants to have standing in a fight.
const FLAGS_WANTED: usize = 3;
/// The share of its usual thinking time that the bot needs when no monster is after it.
const CALM_THINKING_SHARE: f32 = 0.4;

#[derive(Default)]
pub(super) struct Deducing {
    /// The square of a minefield that the bot is on its way to dig.
    digging: Option<Pos>,
    thinking: Stopwatch,
}

pub(super) fn clear_minefield(
    board: If<Res<MinefieldBoard>>,
    hero: Single<(&Body, &HeroTile)>,
    mut bot: ResMut<Bot>,
) {
    if board.is_cleared() {
        return;
    }
    let ((&Body { at, .. }, &HeroTile { tile: here, .. }), size) = (*hero, board.game.size());
    let digging = bot.deducing.digging.filter(|&tile| {
        size.square_at(tile).is_some_and(|square| board.game.face(square) == Face::Hidden)
    });
    let near = size.square_at(here).unwrap_or(size.square(0, 0));
    let next = || {
        board
            .game
            .first_dig()
            .map_or(Some(near), |_| safe_move(&board.game, near).map(|hint| hint.square))
    };
    let digging = digging.or_else(|| next().map(|square| size.tile(square)));
    if digging == Some(here) && at.distance(space::centre(here)) < 4.0 {
        bot.presses.push(HeroCommand::Attack);
    }
    (bot.deducing.digging, bot.goal) =
        (digging, Some(digging.map_or(Goal::Stay, |tile| Goal::Go(space::centre(tile)))));
}

/// Plays the board of a mined room. The bot flags and digs by pointing, as a player with a mouse
/// does.
pub(super) fn work_mined_room(
    foes: Foes,
    level: Res<CurrentLevel>,
    hero: Single<(&Body, &HeroTile)>,
    rooms: Query<&MinedRoom>,
    ambushes: Query<&Ambush>,
    mut bot: ResMut<Bot>,
) {
    let (&Body { at, .. }, &HeroTile { tile: here, .. }) = *hero;
    let Some(room) = rooms
        .iter()
        .find(|room| room.room.contains(here))
        .filter(|_| bot.play_style.boards == BoardStyle::Read || level.is_arena())
    else {
        return;
    };
    let is_over = !bot.is_fighting && ambushes.iter().all(|ambush| ambush.room != room.room);
    if !(bot.is_fighting || is_over && room.has_chest) {
        return;
    }
    if is_over {
        bot.goal = bot.goal.or(Some(Goal::Stay));
    }
    let needed = bot.play_style.thinking * if is_over { CALM_THINKING_SHARE } else { 1.0 };
    if bot.deducing.thinking.tick(TICK).elapsed_secs() < needed {
        return;
    }
    bot.deducing.thinking.reset();
    let tile = |square| room.floor.tile(square);
    let proofs = proofs(&room.game, Reasoning::Compare);
    let [mines, safe] = [true, false].map(|is_mine| {
        proofs.iter().filter(|it| it.is_mine == is_mine).map(|it| it.square).collect::<Vec<_>>()
    });
    let foe = foes
        .apparent(at)
        .map(|foe| foe.body.at)
        .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
        .unwrap_or(at);
    let detour =
        |pos: &Pos| (space::centre(*pos).distance(at) + space::centre(*pos).distance(foe)) as u32;
    let flags = room.tiles_showing(Face::Flagged).count();
    let wants_flag = bot.is_fighting && flags < FLAGS_WANTED && room.flags_in_hand() > 0;
    let mine = mines
        .into_iter()
        .filter(|&mine| room.game.face(mine) == Face::Hidden)
        .map(tile)
        .min_by_key(detour);
    let safe = safe.into_iter().min_by_key(|&square| detour(&tile(square)));
    let misflags = bot.play_style.misflags;
    let command = match (mine.filter(|_| wants_flag), safe) {
        (Some(mine), _) if bot.dice.random_bool(misflags) => {
            HeroCommand::FlagAt(mine.neighbours()[bot.dice.random_range(0..4)])
        }
        (Some(mine), _) => HeroCommand::FlagAt(mine),
        (None, Some(safe)) if room.game.face(safe) == Face::Flagged => {
            HeroCommand::FlagAt(tile(safe))
        }
        (None, Some(safe)) => HeroCommand::DigAt(tile(safe)),
        (None, None) => return,
    };
    bot.presses.push(command);
}
