//! The walls' colliders.

use bevy::prelude::*;
use bevy_rapier2d::{
    parry::shape::{Polyline, PolylineFlags, SharedShape},
    prelude::{Collider, CollisionGroups, Group},
};

use super::{CurrentLevel, LevelOwned, LevelPlugin, TileSize};
use crate::levels::{
    grid::{Area, Pos, Tile, Tiles, outline::outlines},
    terrain::{Terrain, Traits},
};

/// One fixed collider for all the walls, pillars and pits. It is an oriented outline, which unlike
/// boxes side by side has no seams for a sliding body to catch on.
#[derive(Component, Clone, Debug)]
#[require(LevelOwned, Transform)]
pub struct Walls {
    /// The outline goes round the terrain with this trait.
    pub(crate) round: Traits,
    /// The part of the level that it has been traced in.
    pub(crate) within: Area,
}

impl Walls {
    /// The collision group of the outline round walls, pillars and pits.
    pub const STOPS_WALKERS: Group = Group::GROUP_4;
    /// The collision group of the outline round walls and pillars, [if there is one](super::LevelPlugin::with_fliers).
    pub const STOPS_FLIERS: Group = Group::GROUP_5;
}

/// The outline of the open tiles in one part of a level. It is left open where they meet the
/// part's edge, which none does in a whole level.
pub(crate) fn outline_of(part: Area, is_open: impl Fn(Pos) -> bool, tile: TileSize) -> Collider {
    let in_level = |pos: Pos| pos.by(part.x, part.y);
    let tiles =
        Tiles::from_fn(part.width, part.height, |pos| Tile::floor_if(is_open(in_level(pos))));
    let is_on_edge = |a: Pos, b: Pos| match a.x == b.x {
        true => [part.x, part.right()].contains(&a.x),
        false => [part.y, part.bottom()].contains(&a.y),
    };
    let (mut corners, mut edges) = (Vec::new(), Vec::new());
    for outline in outlines(&tiles) {
        let (first, count) = (corners.len(), outline.len());
        corners.extend(outline.into_iter().map(in_level));
        let all = (0..count).map(|index| [first + index, first + (index + 1) % count]);
        let walls = all.filter(|&[a, b]| !is_on_edge(corners[a], corners[b]));
        edges.extend(walls.map(|ends| ends.map(|end| end as u32)));
    }
    let corners = corners.into_iter().map(|corner| tile.corner(corner)).collect();
    SharedShape::new(Polyline::with_flags(corners, Some(edges), PolylineFlags::ORIENTED)).into()
}

/// Returns the system that spawns the walls' colliders. A crack is left open, as a door is.
pub(super) fn spawn_colliders(
    &LevelPlugin { has_fliers, enclosed_part, .. }: &LevelPlugin,
) -> impl Fn(Commands, Res<CurrentLevel>, Res<TileSize>) + use<> {
    move |mut commands, level, tile| {
        let (terrain, within) = (level.terrain_grid(), enclosed_part(&level));
        let is_open = |it: Terrain, traits| it == Terrain::Crack || !it.has(traits);
        let mut spawn = |round, groups| {
            commands.spawn((
                Walls { round, within },
                outline_of(within, |pos| is_open(terrain[pos], round), *tile),
                CollisionGroups::new(groups, Group::ALL),
            ));
        };
        let is_only_flown_over =
            |&it: &Terrain| is_open(it, Traits::STOPS_SHOTS) != is_open(it, Traits::STOPS_WALKING);
        if !has_fliers {
            spawn(Traits::STOPS_WALKING, Walls::STOPS_WALKERS);
        } else if terrain.values().iter().any(is_only_flown_over) {
            spawn(Traits::STOPS_WALKING, Walls::STOPS_WALKERS);
            spawn(Traits::STOPS_SHOTS, Walls::STOPS_FLIERS);
        } else {
            spawn(Traits::STOPS_WALKING, Walls::STOPS_WALKERS | Walls::STOPS_FLIERS);
        }
    }
}
