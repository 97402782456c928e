//! Keeps the walls' colliders on the ground as it is now, with its cracks and gates. In a large level
//! they stand only round the bodies that move: all those of the largest maze would take tens of megabytes.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{Collider, Velocity};

use super::ground::Ground;
use crate::{
    game::{
        core::space,
        plugin::{TileSize, Walls, walls::outline_of},
        sim::{actors::Team, physics::Body},
    },
    levels::{Level, grid::Area},
};

/// A level of no more tiles than this has colliders along all its walls.
const MOST_TILES_ENCLOSED: i32 = 20_000;
/// Tiles round a moving body that must have colliders. That is past the farthest monster to be
/// spawned, and past any that the body could push.
const NEEDED_MARGIN: i32 = 36;
/// Tiles beyond `NEEDED_MARGIN` that get colliders too, so that the walls are not traced again at
/// every step.
const SPARE_MARGIN: i32 = 16;

pub(crate) fn part_round_the_start(level: &Level) -> Area {
    part_round(Area::square(level.start, 1), level.tiles.area())
}

fn part_round(bodies: Area, whole: Area) -> Area {
    let is_large = whole.width * whole.height > MOST_TILES_ENCLOSED;
    if is_large { bodies.grown(NEEDED_MARGIN + SPARE_MARGIN).clip(whole) } else { whole }
}

pub(crate) fn follow_ground(
    mut ground: ResMut<Ground>,
    tile: Res<TileSize>,
    bodies: Query<(&Team, &Body, &Velocity, &Transform)>,
    mut outlines: Query<(&mut Walls, &mut Collider)>,
) {
    let is_stale = std::mem::take(&mut ground.bypass_change_detection().are_walls_stale);
    let whole = ground.walk.area();
    let moving = (bodies.iter())
        .filter(|&(&team, body, velocity, _)| {
            team == Team::Hero || velocity.linear != Vec2::ZERO || body.at != body.before
        })
        .map(|(.., transform)| Area::square(space::tile_at(transform.translation.xy()), 1))
        .reduce(Area::union);
    for (mut walls, mut collider) in &mut outlines {
        let strayed = moving.filter(|it| !walls.within.covers(it.grown(NEEDED_MARGIN).clip(whole)));
        if is_stale || strayed.is_some() {
            walls.within = strayed.map_or(walls.within, |bodies| part_round(bodies, whole));
            let is_open = |pos| ground.is_open_to(walls.round, pos);
            *collider = outline_of(walls.within, is_open, *tile);
        }
    }
}
