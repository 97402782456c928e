//! What the hero and the monsters have in common, and the ids that keep them in order.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use super::{
    combat::{
        attacks::Attacker,
        conditions::Conditions,
        health::{Defence, Health},
    },
    physics,
    physics::Body,
    terrain::footing::Footing,
};
use crate::game::plugin::{BUILD_LEVEL, BuildSystems, LevelOwned};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastActorId>();
    let start_again = |mut last: ResMut<LastActorId>| *last = default();
    app.add_systems(BUILD_LEVEL, start_again.in_set(BuildSystems::Clear));
}

/// Numbers a level's fighters, strikes and loot from 1, as they appear. Unlike an `Entity` it is
/// the same in a replay and after a load. An id with the default value is given the next number
/// when it is added.
#[derive(
    Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[component(on_add = assign_id)]
#[require(LevelOwned)]
pub(crate) struct ActorId(u32);

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct LastActorId(u32);

fn assign_id(mut world: DeferredWorld, added: HookContext) {
    if world.get(added.entity) == Some(&ActorId(0)) {
        let mut last = world.resource_mut::<LastActorId>();
        last.0 += 1;
        let id = ActorId(last.0);
        *world.get_mut(added.entity).expect("it was just added") = id;
    }
}

/// The side that a fighter is on. An attack hurts the other teams.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Team {
    Hero,
    Monsters,
    /// Barrels and pots, whose blasts spare nothing.
    Props,
}

/// The components that a hero, a monster and a barrel need in order to fight.
///
/// Rapier numbers and wakes bodies in the order of its queries, and the order of two tables in a
/// query depends on all else that the world has held. So every fighter is in one table: what only
/// some have is stored as a `SparseSet`, and nothing is added or removed in play.
#[derive(Bundle, Clone, Serialize, Deserialize)]
pub(crate) struct Fighter {
    pub(super) id: ActorId,
    pub(super) team: Team,
    pub(super) body: Body,
    pub(super) health: Health,
    pub(super) defence: Defence,
    pub(super) attacker: Attacker,
    pub(super) footing: Footing,
    pub(super) conditions: Conditions,
}

impl Fighter {
    pub(super) fn new(team: Team, at: Vec2, radius: f32, health: Health) -> Self {
        let body = Body { at, before: at, radius };
        let footing = Footing::at(at);
        Self {
            id: default(),
            team,
            body,
            health,
            defence: default(),
            attacker: default(),
            footing,
            conditions: default(),
        }
    }

    /// Returns the fighter together with the components that rapier moves it by.
    pub(super) fn with_physics(self) -> impl Bundle {
        (physics::ball(&self.body, self.team), self)
    }
}
