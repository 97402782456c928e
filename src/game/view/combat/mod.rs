//! Attacks, their warnings and their impacts.

pub(crate) mod explosions;
pub(crate) mod hit_stop;
pub(crate) mod sparks;
pub(crate) mod strikes;
pub(crate) mod warnings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        explosions::plugin,
        hit_stop::plugin,
        sparks::plugin,
        strikes::plugin,
        warnings::plugin,
    ));
}
