//! Rapier on a fixed timestep, the walls' collider, and the bodies that move between them.

use std::time::Duration;

use bevy::prelude::*;
use bevy_rapier2d::{
    parry::shape::{Polyline, PolylineFlags, SharedShape},
    prelude::{
        CoefficientCombineRule, Collider, CollisionEvent, CollisionGroups, Friction, GravityScale,
        Group, LockedAxes, NoUserData, RapierPhysicsPlugin, RigidBody, TimestepMode, Velocity,
    },
};

use crate::{
    game::{
        flow::build::{Build, BuildLevel, OfLevel, Stage},
        space::{self, TILE},
    },
    levels::grid::{Tiles, outline::outlines},
};

pub(super) fn plugin(app: &mut App) {
    // Unless this comes before the plugin, its messages are never cleared.
    app.add_message::<CollisionEvent>();
    app.insert_resource(Time::<Fixed>::from_duration(TICK));
    app.insert_resource(TimestepMode::Fixed { dt: TICK.as_secs_f32(), substeps: 1 });
    app.add_plugins(RapierPhysicsPlugin::<NoUserData>::pixels_per_meter(TILE).in_fixed_schedule());
    app.init_resource::<Passable>().add_systems(BuildLevel, spawn_colliders.in_set(Build::Furnish));
}

pub(in crate::game) const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// World units a second that no body exceeds, dashing or not: one tile a tick.
pub(in crate::game) const TOP_SPEED: f32 = 60.0 * TILE;

/// Walls are in every group, so whatever collides with anything collides with them.
pub(super) const HEROES: Group = Group::GROUP_1;
pub(super) const MONSTERS: Group = Group::GROUP_2;

/// The level's tiles with shut doors as walls: what blocks walking, sight and blows.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::game) struct Passable(pub(in crate::game) Tiles);

/// Where something was at the last two ticks, so that it can be drawn in between.
#[derive(Component, Clone, Copy)]
pub(in crate::game) struct Motion {
    pub(in crate::game) before: Vec2,
    pub(in crate::game) at: Vec2,
}

impl Motion {
    pub(super) fn still(at: Vec2) -> Self {
        Self { before: at, at }
    }
}

/// A ball that slides without friction and goes where its velocity says.
pub(super) fn body(at: Vec2, radius: f32, group: Group) -> impl Bundle {
    (
        (OfLevel, Transform::from_translation(at.extend(0.0)), Motion::still(at)),
        (RigidBody::Dynamic, Velocity::zero(), GravityScale(0.0), LockedAxes::ROTATION_LOCKED),
        (Collider::ball(radius), CollisionGroups::new(group, Group::ALL)),
        Friction { coefficient: 0.0, combine_rule: CoefficientCombineRule::Min },
    )
}

/// All walls are one oriented outline. Unlike boxes side by side, it has no seams to catch on.
pub(super) fn spawn_colliders(
    mut commands: Commands,
    stage: Res<Stage>,
    mut passable: ResMut<Passable>,
) {
    let (mut corners, mut edges) = (Vec::new(), Vec::new());
    for outline in outlines(&stage.tiles) {
        let (first, count) = (corners.len() as u32, outline.len() as u32);
        corners.extend(outline.into_iter().map(space::corner));
        edges.extend((0..count).map(|index| [first + index, first + (index + 1) % count]));
    }
    let outline = Polyline::with_flags(corners, Some(edges), PolylineFlags::ORIENTED);
    commands.spawn((OfLevel, Transform::default(), Collider::from(SharedShape::new(outline))));
    passable.0 = stage.tiles.clone();
}

pub(super) fn note_motion(mut bodies: Query<(&Transform, &mut Motion), With<RigidBody>>) {
    for (transform, mut motion) in &mut bodies {
        *motion = Motion { before: motion.at, at: transform.translation.xy() };
    }
}
