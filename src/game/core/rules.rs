//! The numbers and the content that the present level plays by.

use bevy::prelude::*;

use crate::{config::Config, content::Content};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveConfig>().init_resource::<ActiveContent>();
}

/// The config of the current level: the live config, or the run's own config scaled to its floor.
#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct ActiveConfig(pub(crate) Config);

/// The content of the current level: the live content or the run's own, tuned by the
/// [`ActiveConfig`]. It has every id in the level.
#[derive(Resource, Default, Deref)]
pub(crate) struct ActiveContent(pub(crate) Content);
