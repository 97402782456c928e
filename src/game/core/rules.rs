//! The numbers that the present level plays by.

use bevy::prelude::*;

use crate::config::Config;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveConfig>();
}

/// The live config, or a run's own scaled to its floor.
#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct ActiveConfig(pub(crate) Config);
