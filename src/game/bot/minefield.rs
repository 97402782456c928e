//! The bot clears a pure minefield on foot, from its open numbers alone.

use bevy::prelude::*;

use super::{Bot, Goal};
use crate::{
    game::{
        core::{commands::HeroCommand, space},
        sim::{boards::minefield::MinefieldBoard, hero::HeroTile, physics::Body},
    },
    levels::minefield::{hint::safe_move, rules::Face},
};

pub(super) fn clear_minefield(
    board: If<Res<MinefieldBoard>>,
    hero: Single<(&Body, &HeroTile)>,
    mut bot: ResMut<Bot>,
) {
    if board.is_cleared() {
        return;
    }
    let ((&Body { at, .. }, &HeroTile { tile: here, .. }), size) = (*hero, board.game.size());
    let digging = bot.digging.filter(|&tile| {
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
    (bot.digging, bot.goal) =
        (digging, Some(digging.map_or(Goal::Stay, |tile| Goal::Go(space::centre(tile)))));
}
