//! Where the bot stands to lure a monster into a pillar, onto a mine, into an ambush or into a
//! chord's reach.

use bevy::prelude::*;

use super::{Goal, fighting::Duel};
use crate::{
    content::{attack::SpecialAction, boss::WeaknessKind},
    game::{
        core::{space, space::TILE},
        sim::{boards::mined_rooms::MinedRoom, hero, monsters::foes::FoeItem, physics::Body},
    },
    levels::{
        grid::{Area, Distances, Pos},
        minefield::rules::Face,
        terrain::{Terrain, Traits},
    },
};

/// Tiles round the hero in which the bot looks for a pillar or a hiding place.
const SEARCH_RADIUS: i32 = 12;

/// Returns where to stand in order to use a boss's weakness. It is `None` if no pillar, cover or
/// board is at hand, and only the weapon is left.
pub(super) fn goal_against_weakness(
    weakness_kind: WeaknessKind,
    boss: &FoeItem,
    duel: &Duel,
    room: Option<&MinedRoom>,
) -> Option<Goal> {
    match weakness_kind {
        WeaknessKind::Pillar => before_a_pillar(boss.body, duel),
        WeaknessKind::Ambush => in_hiding(boss, duel),
        WeaknessKind::Snare | WeaknessKind::Brood => None,
        WeaknessKind::Chord => room.map(|room| {
            by_a_glowing_number(boss.body, duel, room)
                .unwrap_or_else(|| clear_of(boss.body, duel, room))
        }),
        WeaknessKind::Dig => room
            .filter(|_| {
                duel.species(boss).has_special(|it| matches!(it, SpecialAction::Dive { .. }))
            })
            .map(|room| match boss.monster.dive {
                Some(_) => Goal::Stay,
                None => clear_of(boss.body, duel, room),
            }),
        WeaknessKind::Mine => room.map(|room| {
            behind_a_flag(boss.body, duel, room).unwrap_or_else(|| clear_of(boss.body, duel, room))
        }),
    }
}

fn cheapest(places: impl Iterator<Item = Vec2>, cost: impl Fn(Vec2) -> f32) -> Option<Goal> {
    places.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).map(Goal::Go)
}

/// Returns the cost of standing at a place. It rises with the distance from the hero, and steeply
/// within `tiles` of the monster.
fn cost_of(place: Vec2, monster: &Body, tiles: f32, duel: &Duel) -> f32 {
    place.distance(duel.at)
        + 6.0 * (monster.radius + tiles * TILE - place.distance(monster.at)).max(0.0)
}

fn before_a_pillar(boss: &Body, duel: &Duel) -> Option<Goal> {
    let pillars = Area::around(space::tile_at(duel.at), SEARCH_RADIUS)
        .tiles()
        .filter(|&pos| duel.ground.terrain(pos) == Terrain::Pillar);
    let places = pillars.map(|pos| space::centre(pos).move_towards(boss.at, 1.3 * TILE));
    cheapest(
        places.filter(|&place| space::is_passable(&duel.ground.safe, boss.at, place, hero::RADIUS)),
        |place| cost_of(place, boss, 2.5, duel),
    )
}

/// Returns a place that has a flag between it and the monster.
pub(super) fn behind_a_flag(monster: &Body, duel: &Duel, room: &MinedRoom) -> Option<Goal> {
    let behind = |flag: Vec2| flag + (flag - monster.at).normalize_or_zero() * 1.7 * TILE;
    let places = room.tiles_showing(Face::Flagged).map(|pos| behind(space::centre(pos)));
    let is_inside = |place: &Vec2| {
        room.room.contains(space::tile_at(*place))
            && duel.ground.safe.is_floor(space::tile_at(*place))
    };
    cheapest(places.filter(is_inside), |place| cost_of(place, monster, 1.0, duel))
}

/// Returns a place from which a blow throws the monster onto a flag. Until the monster is near a
/// flag, that is the flag itself.
pub(super) fn before_a_flag(monster: &Body, duel: &Duel, room: &MinedRoom) -> Option<Goal> {
    let flags = room.tiles_showing(Face::Flagged).map(space::centre);
    let flag = flags.min_by(|a, b| a.distance(monster.at).total_cmp(&b.distance(monster.at)))?;
    let is_near = flag.distance(monster.at) < 2.5 * TILE;
    let place =
        if is_near { monster.at + (monster.at - flag).normalize_or_zero() * TILE } else { flag };
    duel.ground.safe.is_floor(space::tile_at(place)).then_some(Goal::Go(place))
}

/// Returns a place just beyond a number that can be struck, so that the monster comes within reach
/// of its shockwave.
fn by_a_glowing_number(monster: &Body, duel: &Duel, room: &MinedRoom) -> Option<Goal> {
    let glowing = room.floor.size().squares().filter(|&it| room.game.chord_at(it).is_some());
    let numbers = glowing.map(|square| space::centre(room.floor.tile(square)));
    let places = numbers.map(|at| at + (at - monster.at).normalize_or_zero() * TILE);
    let is_safe = |place: &Vec2| duel.ground.safe.is_floor(space::tile_at(*place));
    cheapest(places.filter(is_safe), |place| cost_of(place, monster, 2.0, duel))
}

/// Returns a place out of the boss's reach, from which the bot can read the numbers.
fn clear_of(boss: &Body, duel: &Duel, room: &MinedRoom) -> Goal {
    let tiles = room.floor.area().tiles().filter(|&pos| duel.ground.safe.is_floor(pos));
    cheapest(tiles.map(space::centre), |place| cost_of(place, boss, 3.5, duel))
        .unwrap_or(Goal::Stay)
}

fn in_hiding(boss: &FoeItem, duel: &Duel) -> Option<Goal> {
    let (ground, here, from) = (duel.ground, space::tile_at(duel.at), boss.body.at);
    if boss.monster.is_off_guard(&duel.species(boss)) && boss.gap(duel.at) < duel.reach + 2.5 * TILE
    {
        return Some(duel.approach(boss));
    }
    let is_cover = |pos: Pos| {
        let place = space::centre(pos);
        let is_screened = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
            .iter()
            .all(|&shift| !space::is_clear(&ground.sight, from + shift * 6.0, place));
        place.distance(from) > 4.0 * TILE && (is_screened || ground.terrain(pos).has(Traits::HIDES))
    };
    let cost = |pos: Pos| {
        Some(ground.cost(pos)? + if space::centre(pos).distance(from) < 2.5 * TILE { 8 } else { 0 })
    };
    let route =
        Distances::route_to_nearest(Area::around(here, SEARCH_RADIUS), here, cost, is_cover)?;
    Some(route.get(2).or(route.last()).map_or(Goal::Stay, |&pos| Goal::Go(space::centre(pos))))
}
