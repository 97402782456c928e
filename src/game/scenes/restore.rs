//! Builds a floor as it was saved, in place of generating and populating it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        plugin::CurrentLevel,
        sim::{snapshot::Snapshot, terrain::ground::Ground},
    },
    levels::Level,
};

/// A floor as it was saved. While this resource exists, it is the next level to be built.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct SavedFloor {
    #[serde(with = "crate::levels::StoredLevel")]
    pub(super) level: Level,
    pub(crate) state: Snapshot,
}

impl SavedFloor {
    pub(crate) fn take(world: &mut World) -> Option<Self> {
        Some(Self {
            state: Snapshot::take(world)?,
            level: world.resource::<CurrentLevel>().level.clone(),
        })
    }
}

pub(super) fn restore_ground(saved: Res<SavedFloor>, mut ground: ResMut<Ground>) {
    saved.state.restore_ground(&mut ground);
}

pub(super) fn restore_doors(world: &mut World) {
    world.resource_scope(|world, saved: Mut<SavedFloor>| saved.state.restore_doors(world));
}

pub(super) fn restore_play(world: &mut World) {
    world.remove_resource::<SavedFloor>().into_iter().for_each(|saved| saved.state.restore(world));
}
