//! A boss drops into its arena, and its landing shakes the floor.

use crate::game::sim::monsters::{Monster, Mood};

/// The share of its entrance after which a boss has landed.
pub(super) const LANDING_SHARE: f32 = 0.3;
/// World units from which a boss drops.
const DROP_HEIGHT: f32 = 150.0;

/// World units between a boss that is entering and the floor.
pub(super) fn drop_height(monster: &Monster) -> Option<f32> {
    let Mood::Entering(timer) = &monster.mood else { return None };
    Some(DROP_HEIGHT * (1.0 - (timer.fraction() / LANDING_SHARE).min(1.0).powi(2)))
}
