//! Attacks, their warnings, and the instant for which a blow stops time.

pub(crate) mod hit_stop;
pub(crate) mod strikes;
pub(crate) mod warnings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hit_stop::plugin, strikes::plugin, warnings::plugin));
}
