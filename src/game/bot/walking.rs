//! Where the bot goes: to what it wants near by, else to the next safe square, key or exit.

use bevy::prelude::*;

use super::{Bot, wants::Wants};
use crate::{
    game::{
        core::{commands::HeroCommand, schedule::TICK, space},
        sim::{
            ambush::Ambush,
            board::Board,
            ground::Ground,
            hero::{self, HeroTile},
            hints::Quest,
            monsters::{Monster, Mood},
            physics::Body,
            powers::HeroPowers,
        },
    },
    levels::{
        grid::{Area, Distances, Pos, Tiles},
        minefield::{hint::safe_move, rules::Face},
    },
};

/// Steps that the bot goes out of its way for a monster or a coin.
const DETOUR: i32 = 10;
/// Tiles of its route that it looks along for a straight run.
const LOOK_AHEAD: usize = 6;

#[derive(Default)]
pub(crate) struct Walk {
    /// The next key or the exit, for as long as this many keys are left.
    errand: Option<(usize, Pos)>,
    /// The square that it is on its way to dig.
    digging: Option<Pos>,
    /// Loot or a ware that it has set out for.
    fetching: Option<Entity>,
    goal: Option<(Pos, Distances)>,
}

impl Walk {
    /// The goal, and the steps to it from a tile.
    pub(crate) fn steps_to_goal(&self, from: Pos) -> Option<(Pos, u32)> {
        self.goal.as_ref().and_then(|(goal, distances)| Some((*goal, distances.at(from)?)))
    }
}

pub(super) fn walk(
    ground: Res<Ground>,

    quest: Quest,
    powers: HeroPowers,
    board: Option<Res<Board>>,
    hero: Single<(&Body, &HeroTile)>,
    monsters: Query<(&Monster, &Body)>,
    wants: Wants,
    ambushes: Query<&Ambush>,
    mut bot: ResMut<Bot>,
) {
    let ((body, hero_tile), Bot { walk, heading, presses, .. }) = (*hero, &mut *bot);
    let here = hero_tile.tile;
    let goal = if let Some(board) = board.filter(|board| !board.is_cleared()) {
        let size = board.game.size();
        walk.digging.take_if(|&mut tile| {
            size.square_at(tile).is_none_or(|square| board.game.face(square) != Face::Hidden)
        });
        let near = size.square_at(here).unwrap_or(size.square(0, 0));
        let next = || {
            board
                .game
                .first_dig()
                .map_or(Some(near), |_| safe_move(&board.game, near).map(|hint| hint.square))
        };
        walk.digging = walk.digging.or_else(|| next().map(|square| size.tile(square)));
        if walk.digging == Some(here) && body.at.distance(space::centre(here)) < 4.0 {
            presses.push(HeroCommand::Attack);
        }
        walk.digging.unwrap_or(here)
    } else {
        if walk.errand.is_none_or(|(keys_left, _)| keys_left != quest.keys_left()) {
            walk.errand = Some((quest.keys_left(), quest.goal(&quest.efforts(here)).0));
            walk.goal = None;
        }
        let nearby = std::cell::LazyCell::new(|| {
            Distances::cheapest(Area::around(here, DETOUR), here, |pos| ground.cost(pos))
        });
        let steps = |pos: Pos| nearby.at(pos).filter(|&steps| steps <= DETOUR as u32);
        let hunters = monsters
            .iter()
            .filter(|(monster, _)| monster.mood != Mood::Unaware)
            .map(|(_, other)| space::tile_at(other.at));
        let foe = hunters.filter_map(|pos| Some((steps(pos)?, pos))).min().map(|(_, pos)| pos);
        // Shut in, it goes for any monster that it can walk to, or else waits.
        let trap = ambushes.iter().find(|ambush| ambush.is_shut()).map(|ambush| ambush.room);
        let foe = foe.or_else(|| {
            let reach = Distances::cheapest(trap?.grown(1), here, |pos| ground.cost(pos));
            let tiles = monsters.iter().map(|(_, other)| space::tile_at(other.at));
            Some(
                tiles
                    .filter_map(|pos| Some((reach.at(pos)?, pos)))
                    .min()
                    .map_or(here, |(_, pos)| pos),
            )
        });
        walk.fetching = walk
            .fetching
            .filter(|&entity| wants.place_of(entity).is_some())
            .or_else(|| wants.nearest(steps));
        let loot = walk.fetching.and_then(|entity| wants.place_of(entity));
        if loot == Some(here) && foe.is_none() && walk.fetching.is_some_and(|it| wants.is_ware(it))
        {
            presses.push(HeroCommand::Use);
        }
        if foe.or(loot).is_none() && quest.is_exit(here) {
            presses.push(HeroCommand::Use);
        }
        foe.or(loot).or(walk.errand.map(|(_, goal)| goal)).unwrap_or(here)
    };
    if ground.is_changed() || walk.goal.as_ref().is_none_or(|(old, _)| *old != goal) {
        walk.goal = Some((goal, quest.efforts(goal)));
    }
    let Some((_, distances)) = &walk.goal else { return };
    let offset = waypoint(&ground.safe, distances, here, body.at) - body.at;
    // Like a thumb on a stick, it eases off so as not to overshoot within one tick.
    let stride = powers.get().speed * TICK.as_secs_f32();
    *heading = (offset / stride).clamp_length_max(1.0);
}

/// The farthest of the next few tiles that can be walked to in a straight line.
fn waypoint(tiles: &Tiles, to_goal: &Distances, here: Pos, at: Vec2) -> Vec2 {
    let route = std::iter::successors(to_goal.downhill(here), |&pos| to_goal.downhill(pos))
        .map(space::centre);
    let in_line = route
        .clone()
        .take(LOOK_AHEAD)
        .take_while(|&point| space::is_passable(tiles, at, point, hero::RADIUS - 0.5));
    in_line.last().or(route.clone().next()).unwrap_or(space::centre(here))
}
