//! What goes with the hero: footprints, the dots of a hint, and the gauge of slowed time.

mod focus_gauge;
pub(crate) mod footprints;
pub(crate) mod hint_flood;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((focus_gauge::plugin, footprints::plugin, hint_flood::plugin));
}
