//! The walls' colliders.

use bevy::prelude::*;
use bevy_rapier2d::{
    parry::shape::{Polyline, PolylineFlags, SharedShape},
    prelude::{Collider, CollisionGroups, Group},
};

use super::{CurrentLevel, LevelOwned, TileSize};
use crate::levels::{
    grid::{Tile, Tiles, outline::outlines},
    terrain::{Terrain, Traits},
};

/// One fixed collider for all the walls, pillars and pits. It is an oriented outline, which unlike
/// boxes side by side has no seams for a sliding body to catch on.
#[derive(Component, Debug)]
#[require(LevelOwned, Transform)]
pub struct Walls {
    /// It goes round the terrain with this trait.
    pub(crate) round: Traits,
}

impl Walls {
    /// The collision group of the outline round walls, pillars and pits.
    pub const STOPS_WALKERS: Group = Group::GROUP_4;
    /// That of the outline round walls and pillars, [if there is one](super::LevelPlugin::with_fliers).
    pub const STOPS_FLIERS: Group = Group::GROUP_5;
}

pub(crate) fn outline_of(tiles: &Tiles, tile: TileSize) -> Collider {
    let (mut corners, mut edges) = (Vec::new(), Vec::new());
    for outline in outlines(tiles) {
        let (first, count) = (corners.len() as u32, outline.len() as u32);
        corners.extend(outline.into_iter().map(|corner| tile.corner(corner)));
        edges.extend((0..count).map(|index| [first + index, first + (index + 1) % count]));
    }
    SharedShape::new(Polyline::with_flags(corners, Some(edges), PolylineFlags::ORIENTED)).into()
}

/// The system that spawns them. A crack is left open, as a door is.
pub(super) fn spawn_colliders(
    has_fliers: bool,
) -> impl Fn(Commands, Res<CurrentLevel>, Res<TileSize>) {
    move |mut commands, level, tile| {
        let terrain = level.terrain_grid();
        let open_to =
            |traits| terrain.map(|it| Tile::floor_if(it == Terrain::Crack || !it.has(traits)));
        let mut spawn = |round, tiles: &Tiles, groups| {
            commands.spawn((
                Walls { round },
                outline_of(tiles, *tile),
                CollisionGroups::new(groups, Group::ALL),
            ));
        };
        let walked = open_to(Traits::STOPS_WALKING);
        match has_fliers.then(|| open_to(Traits::STOPS_SHOTS)) {
            None => spawn(Traits::STOPS_WALKING, &walked, Walls::STOPS_WALKERS),
            Some(flown) if flown == walked => {
                spawn(Traits::STOPS_WALKING, &walked, Walls::STOPS_WALKERS | Walls::STOPS_FLIERS)
            }
            Some(flown) => {
                spawn(Traits::STOPS_WALKING, &walked, Walls::STOPS_WALKERS);
                spawn(Traits::STOPS_SHOTS, &flown, Walls::STOPS_FLIERS);
            }
        }
    }
}
