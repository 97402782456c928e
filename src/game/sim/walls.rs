//! Keeps the walls' colliders on the ground as it is now, with its cracks and gates.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;

use super::ground::Ground;
use crate::game::plugin::{TileSize, Walls, walls::outline_of};

pub(crate) fn follow_ground(
    mut ground: ResMut<Ground>,
    tile: Res<TileSize>,
    mut walls: Query<(&Walls, &mut Collider)>,
) {
    if std::mem::take(&mut ground.bypass_change_detection().are_walls_stale) {
        for (walls, mut collider) in &mut walls {
            *collider = outline_of(&ground.open_to(walls.round), *tile);
        }
    }
}
