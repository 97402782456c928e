//! Rapier on a fixed timestep, and the bodies that it moves.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{
    CoefficientCombineRule, Collider, CollisionEvent, CollisionGroups, Friction, GravityScale,
    Group, LockedAxes, NoUserData, RapierPhysicsPlugin, RigidBody, TimestepMode, Velocity,
};

use crate::{
    game::core::{schedule::TICK, space::TILE, states::LevelOwned},
    levels::grid::Tiles,
};

pub(super) fn plugin(app: &mut App) {
    // Unless this comes before the plugin, its messages are never cleared.
    app.add_message::<CollisionEvent>();
    app.insert_resource(TimestepMode::Fixed { dt: TICK.as_secs_f32(), substeps: 1 });
    app.add_plugins(RapierPhysicsPlugin::<NoUserData>::pixels_per_meter(TILE).in_fixed_schedule());
    app.init_resource::<Passable>();
}

/// World units a second that no body exceeds, dashing or not: one tile a tick.
pub(crate) const TOP_SPEED: f32 = 60.0 * TILE;

/// Walls are in every group, so whatever collides with anything collides with them.
pub(crate) const HEROES: Group = Group::GROUP_1;
pub(crate) const MONSTERS: Group = Group::GROUP_2;

/// The level's tiles with shut doors as walls: what blocks walking, sight and blows.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Passable(pub(crate) Tiles);

/// Where something was at the last two ticks, so that it can be drawn in between.
#[derive(Component, Clone, Copy)]
pub(crate) struct Motion {
    pub(crate) before: Vec2,
    pub(crate) at: Vec2,
}

impl Motion {
    pub(crate) fn still(at: Vec2) -> Self {
        Self { before: at, at }
    }
}

/// A ball that slides without friction and goes where its velocity says.
pub(crate) fn body(at: Vec2, radius: f32, group: Group) -> impl Bundle {
    (
        (LevelOwned, Transform::from_translation(at.extend(0.0)), Motion::still(at)),
        (RigidBody::Dynamic, Velocity::zero(), GravityScale(0.0), LockedAxes::ROTATION_LOCKED),
        (Collider::ball(radius), CollisionGroups::new(group, Group::ALL)),
        Friction { coefficient: 0.0, combine_rule: CoefficientCombineRule::Min },
    )
}

pub(crate) fn note_motion(mut bodies: Query<(&Transform, &mut Motion), With<RigidBody>>) {
    for (transform, mut motion) in &mut bodies {
        *motion = Motion { before: motion.at, at: transform.translation.xy() };
    }
}
