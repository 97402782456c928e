//! The walls' colliders. Each is one oriented outline, which unlike boxes side by side has no seams
//! to catch on.
//!
//! For the same reason a body meets only one of them: on foot the outline of walls and pits
//! together, and in the air that of the walls alone.

use bevy::prelude::*;
use bevy_rapier2d::{
    parry::shape::{Polyline, PolylineFlags, SharedShape},
    prelude::{Collider, CollisionGroups, Group},
};

use super::ground::Ground;
use crate::{
    game::core::{space, states::LevelOwned},
    levels::{
        grid::{Tiles, outline::outlines},
        terrain::Traits,
    },
};

pub(super) const STOPS_WALKERS: Group = Group::GROUP_4;
pub(super) const STOPS_FLIERS: Group = Group::GROUP_5;

/// It goes round the terrain with this trait.
#[derive(Component)]
#[require(LevelOwned, Transform)]
pub(crate) struct Walls(Traits);

fn outline_of(tiles: &Tiles) -> Collider {
    let (mut corners, mut edges) = (Vec::new(), Vec::new());
    for outline in outlines(tiles) {
        let (first, count) = (corners.len() as u32, outline.len() as u32);
        corners.extend(outline.into_iter().map(space::corner));
        edges.extend((0..count).map(|index| [first + index, first + (index + 1) % count]));
    }
    SharedShape::new(Polyline::with_flags(corners, Some(edges), PolylineFlags::ORIENTED)).into()
}

pub(crate) fn spawn_colliders(mut commands: Commands, mut ground: ResMut<Ground>) {
    let [on_foot, in_the_air] = [Traits::STOPS_WALKING, Traits::STOPS_SHOTS];
    let [walked, flown] = [on_foot, in_the_air].map(|traits| ground.open_to(traits));
    let mut spawn = |traits, tiles, groups| {
        commands.spawn((
            Walls(traits),
            outline_of(tiles),
            CollisionGroups::new(groups, Group::ALL),
        ));
    };
    if walked == flown {
        spawn(on_foot, &walked, STOPS_WALKERS | STOPS_FLIERS);
    } else {
        spawn(on_foot, &walked, STOPS_WALKERS);
        spawn(in_the_air, &flown, STOPS_FLIERS);
    }
    ground.are_walls_stale = false;
}

pub(super) fn follow_ground(mut ground: ResMut<Ground>, mut walls: Query<(&Walls, &mut Collider)>) {
    if std::mem::take(&mut ground.bypass_change_detection().are_walls_stale) {
        for (walls, mut collider) in &mut walls {
            *collider = outline_of(&ground.open_to(walls.0));
        }
    }
}
