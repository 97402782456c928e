//! Rapier on a fixed timestep, and the bodies that it moves.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{
    CoefficientCombineRule, Collider, CollisionEvent, CollisionGroups, Friction, GravityScale,
    Group, LockedAxes, MassModifiedEvent, NoUserData, RapierContextColliders,
    RapierContextSimulation, RapierPhysicsPlugin, RapierRigidBodySet, RigidBody, Sleeping,
    TimestepMode, Velocity,
};
use serde::{Deserialize, Serialize};

use super::{actors::Team, terrain::props::Breakable};
use crate::game::{
    core::{schedule::TICK, space::TILE},
    plugin::{BUILD_LEVEL, BuildSystems},
};

pub(super) fn plugin(app: &mut App) {
    // Unless these come before the plugin, its messages are never cleared.
    app.add_message::<CollisionEvent>().add_message::<MassModifiedEvent>();
    app.insert_resource(TimestepMode::Fixed { dt: TICK.as_secs_f32(), substeps: 1 });
    app.add_plugins(RapierPhysicsPlugin::<NoUserData>::pixels_per_meter(TILE).in_fixed_schedule());
    app.add_systems(BUILD_LEVEL, empty_physics.in_set(BuildSystems::Clear));
}

/// World units a second that no body exceeds, dashing or not: one tile a tick.
pub(crate) const TOP_SPEED: f32 = 60.0 * TILE;

/// A ball, and where it was at the last two ticks, so that it can be drawn in between.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Body {
    pub(crate) before: Vec2,
    pub(crate) at: Vec2,
    pub(crate) radius: f32,
}

impl Body {
    /// The body's radius as walls and other bodies meet it. Any more would jam in a one-tile
    /// corridor, so a large monster is larger only to blows.
    pub(crate) fn collision_radius(&self) -> f32 {
        self.radius.min(0.45 * TILE)
    }
}

impl Team {
    /// The team's collision group. Doors are in every group, so whatever collides with anything
    /// collides with them.
    pub(super) fn group(self) -> Group {
        match self {
            Self::Hero => Group::GROUP_1,
            Self::Monsters => Group::GROUP_2,
            Self::Props => Group::GROUP_3,
        }
    }
}

/// Returns the physics components of a body. It slides without friction and goes where its velocity
/// says.
pub(super) fn ball(body: &Body, team: Team) -> impl Bundle + use<> {
    (
        Transform::from_translation(body.at.extend(0.0)),
        if team == Team::Props { RigidBody::Fixed } else { RigidBody::Dynamic },
        (Velocity::zero(), GravityScale(0.0), LockedAxes::ROTATION_LOCKED),
        (Collider::ball(body.collision_radius()), CollisionGroups::new(team.group(), Group::ALL)),
        Friction { coefficient: 0.0, combine_rule: CoefficientCombineRule::Min },
        if team == Team::Hero { Sleeping::disabled() } else { Sleeping::default() },
    )
}

/// Returns the command that puts a body somewhere else at once.
pub(super) fn teleport(entity: Entity, to: Vec2) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let mut bodies = world.query::<(&mut Body, &mut Transform)>();
        if let Ok((mut body, mut transform)) = bodies.get_mut(world, entity) {
            (body.at, body.before, transform.translation) = (to, to, to.extend(0.0));
        }
    }
}

/// Clears the physics world for a new level. Rapier reuses handles and solves contacts in their
/// order, so a level that began with the last one's leftovers would play a little differently.
fn empty_physics(
    context: Single<(
        &mut RapierContextSimulation,
        &mut RapierContextColliders,
        &mut RapierRigidBodySet,
    )>,
) {
    let (mut simulation, mut colliders, mut bodies) = context.into_inner();
    let integration_parameters = simulation.integration_parameters;
    *simulation = default();
    simulation.integration_parameters = integration_parameters;
    (*colliders, *bodies) = default();
}

pub(super) fn track_bodies(mut bodies: Query<(&Transform, &mut Body), Without<Breakable>>) {
    for (transform, mut body) in &mut bodies {
        (body.before, body.at) = (body.at, transform.translation.xy());
    }
}
