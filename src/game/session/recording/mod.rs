//! A recording: all that was done in a run, with keyframes of its state along the way.
//!
//! The keyframes hold the config and the content, so a recording plays without the files that it
//! was made with. `docs/recordings.md` describes the format.

mod hash;
pub(crate) mod kept;
mod keyframes;
pub(crate) mod playback;
pub(crate) mod recorder;
pub(crate) mod seeking;
mod steps;

use std::{io, path::Path};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{past_run::PastRun, saved_run::SavedRun};
use crate::{
    config::{ConfigError, shortened},
    migrations,
    platform::store::{self, Fault, Migration, Stored, sealed::Sealed},
};
use keyframes::{Keyframe, KeyframeReader};
pub(crate) use steps::Step;
use steps::StepList;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((recorder::plugin, playback::plugin));
}

/// The version of the rules. It goes up whenever the same start and steps would give another state,
/// or another hash of it. A test checks that, with a recording in `tests/data`.
pub(crate) const RULES: u32 = 5;

/// The state is hashed after each second, and after the last tick of a floor.
pub(crate) const TICKS_A_CHECK: u32 = 60;

/// What has been recorded of a run.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Recording {
    /// The [`RULES`] that it began under.
    rules: u32,
    platform: String,
    ticks: u32,
    steps: StepList,
    /// One for each [`Step::Keyframe`]. The first is the start.
    keyframes: Vec<Keyframe>,
}

impl Recording {
    /// A number that identifies the recording. It stays the same as the recording grows.
    pub(super) fn id(&self) -> u32 {
        self.keyframes.first().map_or(0, Keyframe::checksum)
    }
}

/// A recording with the summary of its run, as it is stored in a file of its own.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RecordingFile {
    pub(crate) summary: PastRun,
    #[serde(flatten)]
    pub(super) recording: Recording,
}

impl RecordingFile {
    pub(crate) fn write(self, path: &Path) -> io::Result<()> {
        store::write(path, &Sealed(self))
    }
}

/// A recording's steps and keyframes are checked when it is played, not when it is read.
impl Stored for Sealed<RecordingFile> {
    const NAME: &str = "recordings/run";
    const MIGRATIONS: &[Migration] = migrations::recording::MIGRATIONS;
}

/// A recording that is unpacked, and ready to be played.
#[derive(Clone)]
pub(crate) struct Replay {
    pub(crate) summary: PastRun,
    pub(crate) rules: u32,
    pub(crate) platform: String,
    pub(crate) start: SavedRun,
    pub(crate) ticks: u32,
    pub(crate) steps: Vec<Step>,
    keyframes: Vec<Keyframe>,
}

impl Replay {
    pub(crate) fn read(path: &Path) -> Result<Self, ConfigError> {
        let replay = store::read(path).map_err(refusal).and_then(|Sealed(it)| Self::of(it));
        replay.map_err(|error| error.at(path.display()))
    }

    pub(crate) fn of(
        RecordingFile { summary, recording }: RecordingFile,
    ) -> Result<Self, ConfigError> {
        let Recording { rules, platform, ticks, steps, keyframes } = recording;
        let damaged = |key| refusal(Fault::Unsound(key));
        let steps = steps.unpack().filter(|steps| are_valid_steps(steps, ticks, keyframes.len()));
        let steps = steps.ok_or_else(|| damaged("steps"))?;
        let mut reader = KeyframeReader::default();
        let start = reader.read(&keyframes, 0).ok_or_else(|| damaged("keyframes"))?;
        let start = store::from_json(start.clone()).map_err(refusal)?;
        reader.read(&keyframes, keyframes.len() - 1).ok_or_else(|| damaged("keyframes"))?;
        Ok(Self { summary, rules, platform: shortened(&platform), start, ticks, steps, keyframes })
    }

    /// `older` or `newer`, if it was made under other rules than this game's.
    pub(crate) fn age_of_rules(&self) -> Option<&'static str> {
        (self.rules != RULES).then_some(if self.rules < RULES { "older" } else { "newer" })
    }
}

fn refusal(fault: Fault) -> ConfigError {
    let help = "give a file that --record wrote or the game kept, as it was written";
    ConfigError::new(format!("the recording {fault}"), help)
}

/// Whether a recorder could have written these steps. Every second must have a check, and no tile
/// may be far off any map.
fn are_valid_steps(steps: &[Step], ticks: u32, keyframes: usize) -> bool {
    let (mut tick, mut before) = (0, None);
    let all_fit = steps.iter().enumerate().all(|(index, &step)| {
        let (before, next) = (before.replace(step), steps.get(index + 1));
        match step {
            Step::Command(command) => {
                matches!(next, Some(Step::Command(_) | Step::Tick))
                    && command
                        .tile()
                        .is_none_or(|pos| pos.x.unsigned_abs().max(pos.y.unsigned_abs()) < 1 << 14)
            }
            Step::Tick => {
                tick += 1;
                tick % TICKS_A_CHECK > 0 || matches!(next, Some(Step::Check(_)))
            }
            Step::Check(_) => before == Some(Step::Tick),
            Step::EndOfFloor => before == Some(Step::Check(None)),
            Step::Choose(_) | Step::Keyframe | Step::Continue { .. } => true,
        }
    });
    all_fit
        && tick == ticks
        && steps.first() == Some(&Step::Keyframe)
        && steps.iter().filter(|&&step| step == Step::Keyframe).count() == keyframes
}
