//! The numbers and the content that the present level plays by.

use bevy::prelude::*;

use crate::{config::Config, content::Content};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveConfig>().init_resource::<ActiveContent>();
}

/// The live config, or a run's own scaled to its floor.
#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct ActiveConfig(pub(crate) Config);

/// The live content or a run's own, tuned by the [`ActiveConfig`]. It has every id in the level.
#[derive(Resource, Default, Deref)]
pub(crate) struct ActiveContent(pub(crate) Content);
