//! What is counted over a whole run, and how many monsters a floor asks for its gift.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{boards::mined_rooms::MinedRoom, monsters::ambush::AmbushEnded};
use crate::{
    game::core::{
        cues::{Cue, CueKind},
        schedule::TICK,
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunStats>().init_resource::<GiftQuota>().add_observer(count_flawless_board);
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
    /// Chords that sent a shockwave.
    pub(crate) chords: u32,
    /// Boards whose waves were beaten without a mistake.
    pub(crate) flawless: u32,
    /// Times that the hunter was lost round a loop.
    pub(crate) loops: u32,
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

pub(super) fn count_chords(mut cues: MessageReader<Cue>, mut stats: ResMut<RunStats>) {
    let chords = cues.read().filter(|cue| cue.0 == CueKind::Chord).count();
    stats.chords = stats.chords.saturating_add(chords as u32);
}

/// Whether the room that has opened was a board, whose waves were beaten without a mistake.
pub(super) fn is_flawless(ended: &AmbushEnded, rooms: &Query<&MinedRoom>) -> bool {
    ended.is_cleared
        && rooms.iter().any(|it| it.room == ended.room && it.plan.is_some() && it.mistakes == 0)
}

fn count_flawless_board(
    ended: On<AmbushEnded>,
    rooms: Query<&MinedRoom>,
    mut stats: ResMut<RunStats>,
) {
    stats.flawless = stats.flawless.saturating_add(is_flawless(&ended, &rooms).into());
}

pub(super) fn run_clock(mut stats: ResMut<RunStats>) {
    stats.seconds += TICK.as_secs_f64();
}
