//! What every layer shares: states, system sets, units and messages.

pub(crate) mod commands;
pub(crate) mod cues;
pub(crate) mod level;
pub(crate) mod notices;
pub(crate) mod rules;
pub(crate) mod schedule;
pub(crate) mod space;
pub(crate) mod states;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, schedule::plugin, level::plugin, rules::plugin));
    app.add_plugins((commands::plugin, cues::plugin, notices::plugin));
}
