//! What is counted over a whole run, and how many monsters a floor asks for its gift.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{game::core::schedule::TICK, levels::id::Id};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunStats>().init_resource::<GiftQuota>();
}

/// The totals of a run. In free play they start again with each level.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunStats {
    pub(crate) seconds: f64,
    /// Monsters slain, bosses included.
    pub(crate) slain: u32,
    pub(crate) bosses: u32,
    /// Monsters slain by the mines of boards.
    pub(crate) mine_kills: u32,
    /// All the coins that were found. Spending takes none back.
    pub(crate) coins_found: u32,
    /// The id of what took the last heart.
    pub(crate) killer: Option<Id>,
}

/// What [`RunStats::slain`] must reach on this floor to earn the gift after it. It is 0 where no
/// monster need be slain.
#[derive(Resource, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct GiftQuota(pub(crate) u32);

impl GiftQuota {
    pub(crate) fn left_to_slay(self, stats: &RunStats) -> u32 {
        self.0.saturating_sub(stats.slain)
    }
}

pub(super) fn run_clock(mut stats: ResMut<RunStats>) {
    stats.seconds += TICK.as_secs_f64();
}
