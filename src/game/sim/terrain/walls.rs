//! Keeps the walls' colliders on the ground as it is now, with its cracks and gates. In a large level
//! they stand only round the bodies that move: all those of the largest maze would take tens of megabytes.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{Collider, Velocity};

use super::ground::Ground;
use crate::{
    game::{
        core::space,
        plugin::{CurrentLevel, TileSize, Walls, walls::outline_of},
        sim::{actors::Team, physics::Body, spawns::is_large_maze},
    },
    levels::{Level, grid::Area},
};

/// A level of no more tiles than this, unless it is a large maze, has colliders along all its walls.
const MOST_TILES_ENCLOSED: i32 = 20_000;
/// Tiles round a moving body that must have colliders. That is past the farthest monster to be
/// spawned, and past any that the body could push.
const NEEDED_MARGIN: i32 = 36;
/// The same in a large maze, where the walls are dense and may be cut at any time. A body moves at
/// most one tile in a tick, and one that it pushes has its own margin from the next tick on.
const NEEDED_MARGIN_IN_A_MAZE: i32 = 4;
/// Tiles beyond the needed margin that get colliders too, so that the walls are not traced again at
/// every step.
const SPARE_MARGIN: i32 = 16;

pub(crate) fn part_round_the_start(level: &Level) -> Area {
    part_round(Area::square(level.start, 1), level)
}

fn part_round(bodies: Area, level: &Level) -> Area {
    let whole = level.tiles.area();
    let is_large = whole.width * whole.height > MOST_TILES_ENCLOSED || is_large_maze(level);
    if is_large { bodies.grown(needed_margin(level) + SPARE_MARGIN).clip(whole) } else { whole }
}

fn needed_margin(level: &Level) -> i32 {
    if is_large_maze(level) { NEEDED_MARGIN_IN_A_MAZE } else { NEEDED_MARGIN }
}

pub(crate) fn follow_ground(
    mut ground: ResMut<Ground>,
    level: Res<CurrentLevel>,
    tile: Res<TileSize>,
    bodies: Query<(&Team, &Body, &Velocity, &Transform)>,
    mut outlines: Query<(&mut Walls, &mut Collider)>,
) {
    let is_stale = std::mem::take(&mut ground.bypass_change_detection().are_walls_stale);
    let (whole, margin) = (ground.walk.area(), needed_margin(&level));
    let moving = (bodies.iter())
        .filter(|&(&team, body, velocity, _)| {
            team == Team::Hero || velocity.linear != Vec2::ZERO || body.at != body.before
        })
        .map(|(.., transform)| Area::square(space::tile_at(transform.translation.xy()), 1))
        .reduce(Area::union);
    for (mut walls, mut collider) in &mut outlines {
        let strayed = moving.filter(|it| !walls.within.covers(it.grown(margin).clip(whole)));
        if is_stale || strayed.is_some() {
            walls.within = strayed.map_or(walls.within, |bodies| part_round(bodies, &level));
            let is_open = |pos| ground.is_open_to(walls.round, pos);
            *collider = outline_of(walls.within, is_open, *tile);
        }
    }
}
