//! Short messages for the player, which fade by themselves. `ui/notices.rs` puts them into words.

use std::time::Duration;

use bevy::prelude::*;

use super::level::LevelRole;
use crate::{
    content::phrase::Phrase,
    game::plugin::{BUILD_LEVEL, BuildSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(BUILD_LEVEL, forget_last_level.in_set(BuildSystems::Clear));
}

/// A menu's answer is not about the fight behind the title, and stays when the next fight begins.
fn forget_last_level(
    role: Res<LevelRole>,
    mut notices: ResMut<Notices>,
    mut last_role: Local<Option<LevelRole>>,
) {
    if [last_role.replace(*role), Some(*role)] != [Some(LevelRole::TitleFight); 2] {
        notices.0.retain(|queued| queued.outlasts_level);
    }
}

/// The most notices that are shown at once. More would hide too much of the level.
const MOST_SHOWN: usize = 3;

/// What the player is told. A `lock` is an index into the lock colours, and a `lever` one into
/// the level's levers.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub(crate) enum Notice {
    FoundKey {
        lock: usize,
    },
    DoorIsLocked {
        lock: usize,
    },
    StepsToKey {
        lock: usize,
        steps: usize,
    },
    PulledLever {
        lever: usize,
        gates: usize,
    },
    GateIsShut {
        lever: usize,
    },
    StepsToLever {
        lever: usize,
        steps: usize,
    },
    StepsToExit {
        steps: usize,
    },
    NoHintLeft,
    FoundHint,
    FoundSecret,
    OpenedChest {
        coins: i32,
    },
    EarnedHeart,
    TookRelic {
        name: Phrase,
        description: Phrase,
    },
    CoinsStolen {
        coins: u32,
    },
    Ambush,
    /// The line from a boss's file with which one of its phases begins.
    BossSays(Phrase),
    NoFlagLeft,
    MinedRoomCleared,
    NewMinesLaid,
    /// A board's waves were beaten without a mistake, and relics are on offer.
    Flawless,
    SiegeExitOpen,
    HunterSetsOut,
    HunterLostTrail,
    FirstDigIsSafe,
    NothingIsProved,
    BoardPaid {
        coins: u32,
    },
    BestTime {
        seconds: f64,
    },
    /// The level could not be built, so a maze stands in for it.
    MazeInstead {
        error: String,
    },
    PresetSaved,
    ConfigSaved,
    ContentSaved,
    SavingWorksAgain,
    /// Another window has continued the saved run.
    RunTakenUp,
    NoLaterSeekPoint,
    NoWorkshopInRun,
    /// A message from the interface itself, such as the answer of a menu.
    Interface(Phrase),
    /// An error about a file or the config. These are in English in every language.
    Error(String),
}

impl From<Phrase> for Notice {
    fn from(phrase: Phrase) -> Self {
        Self::Interface(phrase)
    }
}

/// The notices that are shown or wait their turn, the oldest first.
#[derive(Resource, Default)]
pub(crate) struct Notices(Vec<QueuedNotice>);

struct QueuedNotice {
    notice: Notice,
    /// `None` until it is first shown.
    time_left: Option<Duration>,
    outlasts_level: bool,
    /// Whether the notice reaches past the bottom of the window.
    is_cut_off: bool,
}

impl Notices {
    /// Shows a notice for about as long as it takes to read.
    pub(crate) fn tell(&mut self, notice: impl Into<Notice>) {
        self.add(notice.into(), false);
    }

    /// Shows the answer to a key, which must not wait its turn.
    pub(crate) fn answer(&mut self, notice: impl Into<Notice>) {
        self.tell(notice);
        self.0.rotate_right(1);
    }

    /// Shows something that went wrong. It stays when the level changes.
    pub(crate) fn alert(&mut self, notice: impl Into<Notice>) {
        self.add(notice.into(), true);
    }

    /// Logs and shows an error about a file or the config.
    pub(crate) fn warn(&mut self, error: String) {
        warn!("{error}");
        self.alert(Notice::Error(error));
    }

    fn add(&mut self, notice: Notice, outlasts_level: bool) {
        self.0.retain(|queued| queued.notice != notice);
        self.0.push(QueuedNotice { notice, time_left: None, outlasts_level, is_cut_off: false });
    }

    /// The notices on show, which are the first few in the queue. The others wait their turn.
    pub(crate) fn shown(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().take(MOST_SHOWN).map(|queued| &queued.notice)
    }

    /// A notice that is cut off waits for those above it to go. The first has none to wait for.
    pub(crate) fn set_cut_off(&mut self, index: usize, is_cut_off: bool) {
        if let Some(queued) = self.0.get_mut(index) {
            queued.is_cut_off = is_cut_off && index > 0;
        }
    }

    /// Removes the notices that have now been shown whole for their reading time.
    pub(crate) fn pass_time(
        &mut self,
        delta: Duration,
        reading_time: impl Fn(&Notice) -> Duration,
    ) {
        for queued in self.0.iter_mut().take(MOST_SHOWN).filter(|queued| !queued.is_cut_off) {
            let time_left = queued.time_left.unwrap_or_else(|| reading_time(&queued.notice));
            queued.time_left = Some(time_left.saturating_sub(delta));
        }
        self.0.retain(|queued| queued.time_left != Some(Duration::ZERO));
    }
}
