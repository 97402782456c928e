//! Plays a recording without a window, as fast as it goes.

use std::sync::Arc;

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{
    core::schedule::TICK,
    headless,
    session::recording::{
        Replay,
        playback::{self, Difference, Playback},
    },
};
use crate::platform::store::Store;

/// The ticks that one frame plays. The number differs from the bot's and from any screen's, so that
/// whatever depends on the frame rate shows up.
const TICKS_A_FRAME: u32 = 14;

pub(crate) fn verify(replay: Arc<Replay>) -> Result<(), Difference> {
    let run = &replay.start.run;
    let mut app = headless::app_with_content(&run.config, run.content.clone(), Store::default());
    app.insert_resource(TimeUpdateStrategy::ManualDuration(TICKS_A_FRAME * TICK));
    playback::start(app.world_mut(), replay, Playback::SPEEDS[Playback::SPEEDS.len() - 1]);
    play_out(&mut app)
}

/// Plays the replay to its end, and returns the difference if there is one. Under this game's rules
/// any difference counts. Under other rules only the ending does.
pub(super) fn play_out(app: &mut App) -> Result<(), Difference> {
    loop {
        app.update();
        let playback = app.world().resource::<Playback>();
        let is_strict = playback.replay.age_of_rules().is_none();
        let difference = playback.first_difference.filter(|_| is_strict);
        if let Some(outcome) = difference.map(Err).or(playback.outcome) {
            return outcome;
        }
    }
}
