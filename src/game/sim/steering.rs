//! Bends a body's course so that it slips into an opening that it would just miss.

use bevy::prelude::*;

use crate::{
    game::core::{
        schedule::TICK,
        space::{self, TILE},
    },
    levels::grid::Tiles,
};

/// World units off a tile's centre from which a body counts as aiming at the next lane.
const LEAN: f32 = 2.5;

/// The velocity, no faster than it was, that takes a ball round the corner ahead of it.
pub(crate) fn slip_round_corners(tiles: &Tiles, at: Vec2, radius: f32, velocity: Vec2) -> Vec2 {
    let (speed, side) = (velocity.length(), space::side_of(velocity));
    let (here, forward) = (space::tile_at(at), space::direction(side));
    let offset = at - space::centre(here);
    let is_square_on = velocity.dot(forward) > 0.9 * speed;
    let is_near_edge = TILE / 2.0 - offset.dot(forward) < radius + 2.0 + speed * TICK.as_secs_f32();
    if !is_square_on || !is_near_edge {
        return velocity;
    }
    let lean = if offset.dot(space::direction(side.clockwise())) > 0.0 {
        side.clockwise()
    } else {
        side.clockwise().opposite()
    };
    let (aside, off_centre) = (space::direction(lean), offset.dot(space::direction(lean)));
    // How far off centre the ball can be and still clear both posts of a one-tile opening.
    let slack = (TILE / 2.0 - radius - 0.5).max(0.0);
    let wanted = match (tiles.is_floor(here.step(side)), tiles.is_floor(here.step(side).step(lean)))
    {
        // Beside a plain wall there is no corner to go round.
        _ if !tiles.is_floor(here.step(lean)) => return velocity,
        (true, false) if off_centre > slack => slack,
        (false, true) if off_centre > LEAN => TILE - slack,
        _ => return velocity,
    };
    let nudge = ((wanted - off_centre) / TICK.as_secs_f32()).clamp(-speed, speed);
    (forward * speed + aside * nudge).clamp_length_max(speed)
}
