//! A recording: the state that a run began in, and all that was done to it.
//!
//! The start holds the config and the content, so a recording plays without the files that it was
//! made with. `docs/recordings.md` describes the format.

pub(crate) mod kept;
mod packed;
pub(crate) mod playback;
pub(crate) mod recorder;

use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{past_run::PastRun, saved_run::SavedRun, sealed::Sealed};
use crate::{
    config::{ConfigError, shortened},
    game::{
        core::commands::HeroCommand,
        sim::{progress::Progress, snapshot::Snapshot},
    },
    platform::{
        self,
        store::{self, Migration, Stored},
    },
};
use packed::{Packed, Script};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((recorder::plugin, playback::plugin));
}

/// Goes up whenever the same start and steps would give another state, or another hash of it.
/// A test holds it to that, with a recording in `tests/data`.
pub(crate) const RULES: u32 = 1;

/// The state is hashed after each second, and after the last tick of a floor.
pub(crate) const TICKS_A_CHECK: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    /// For the next tick.
    Command(HeroCommand),
    Tick,
    /// The hash of the state that the last tick left.
    Check(u32),
    /// The weapon, way or gift with this index.
    Choose(usize),
    /// The run was loaded from a save. The physics forgets its contacts then, so a replay must
    /// save and load here too.
    Continue {
        has_floor: bool,
    },
}

/// As a saved run holds it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Recording {
    rules: u32,
    platform: String,
    start: Packed,
    ticks: u32,
    steps: Script,
}

impl Recording {
    fn starting_from(start: &SavedRun) -> Self {
        Self {
            rules: RULES,
            platform: platform::NAME.to_owned(),
            start: Packed::of(&store::to_bytes(start).expect("a run is JSON")),
            ticks: 0,
            steps: default(),
        }
    }
}

/// As a file of its own holds it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Recorded {
    pub(crate) summary: PastRun,
    #[serde(flatten)]
    recording: Recording,
}

impl Stored for Sealed<Recorded> {
    const NAME: &str = "recordings/run";
    const MIGRATIONS: &[Migration] = &[];

    /// The rest is looked at when it is played.
    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }
}

/// A recording that is unpacked, and is of these rules.
#[derive(Clone)]
pub(crate) struct Replay {
    pub(crate) summary: PastRun,
    pub(crate) platform: String,
    pub(crate) start: SavedRun,
    pub(crate) ticks: u32,
    pub(crate) steps: Vec<Step>,
}

impl Replay {
    pub(crate) fn read(path: &Path) -> Result<Self, ConfigError> {
        let Sealed(recorded) = store::read(path).map_err(|fault| {
            let help = "give a file that --record wrote or the game kept, as it was written";
            ConfigError::new(format!("the recording {fault}"), help).at(path.display())
        })?;
        Self::of(recorded).map_err(|error| error.at(path.display()))
    }

    pub(crate) fn of(Recorded { summary, recording }: Recorded) -> Result<Self, ConfigError> {
        let Recording { rules, platform, start, ticks, steps } = recording;
        if rules != RULES {
            return Err(ConfigError::new(
                format!(
                    "the recording was made under rules {rules}, and this game has rules {RULES}"
                ),
                "it would play wrongly here; use the Deepwarren that made it",
            ));
        }
        let start = start.unpack(store::MOST_BYTES).and_then(|bytes| store::parse(&bytes).ok());
        let steps = steps.unpack().filter(|steps| are_sound(steps, ticks));
        let (start, steps) = start.zip(steps).ok_or_else(|| {
            ConfigError::new("the recording is damaged", "use a copy that has not been changed")
        })?;
        Ok(Self { summary, platform: shortened(&platform), start, ticks, steps })
    }
}

/// Whether a recorder could have written them. No second goes unchecked, and no tile is far off any map.
fn are_sound(steps: &[Step], ticks: u32) -> bool {
    let (mut tick, mut before) = (0, None);
    let all_fit = steps.iter().enumerate().all(|(index, &step)| {
        let (before, next) = (before.replace(step), steps.get(index + 1));
        match step {
            Step::Command(HeroCommand::Wait) => false,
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
            Step::Choose(_) | Step::Continue { .. } => true,
        }
    });
    all_fit && tick == ticks
}

/// Of all that a save would hold of the floor and the hero.
fn hash_state(world: &mut World) -> u32 {
    let state = (Snapshot::take(world), world.resource::<Progress>());
    crc32fast::hash(&serde_json::to_vec(&state).expect("a snapshot is JSON"))
}
