//! The words of each notice, and how long they are shown.

use std::time::Duration;

use bevy::prelude::*;

use super::language::{Language, Say};
use crate::{
    content::phrase::{Phrase, phrase},
    game::core::{
        notices::{Notice, Notices},
        schedule::FrameSystems,
    },
    levels::dungeon::layout::LOCK_COLOURS,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, expire_notices.in_set(FrameSystems::Listen));
}

fn expire_notices(time: Res<Time<Real>>, language: Res<Language>, mut notices: ResMut<Notices>) {
    let reading_time = |notice: &Notice| {
        let letters = language.say(&notice.phrase()).chars().count();
        Duration::from_secs_f32(2.0 + letters.min(200) as f32 * 0.06)
    };
    // One long frame, such as the first, must not use up a notice that nobody has seen.
    notices.pass_time(time.delta().min(Duration::from_millis(250)), reading_time);
}

impl Notice {
    pub(crate) fn phrase(&self) -> Phrase {
        let key_of = |lock: usize| phrase!("door-key", colour = LOCK_COLOURS[lock]);
        match self.clone() {
            Self::FoundKey { lock } => phrase!("notice-found-key", key = key_of(lock)),
            Self::DoorIsLocked { lock } => phrase!("notice-locked", key = key_of(lock)),
            Self::StepsToKey { lock, steps } => {
                phrase!("notice-steps-to-key", key = key_of(lock), steps)
            }
            Self::PulledLever { lever, gates } => {
                phrase!("notice-pulled-lever", number = lever + 1, gates)
            }
            Self::GateIsShut { lever } => phrase!("notice-gate-shut", number = lever + 1),
            Self::StepsToLever { lever, steps } => {
                phrase!("notice-steps-to-lever", number = lever + 1, steps)
            }
            Self::StepsToExit { steps } => phrase!("notice-steps-to-exit", steps),
            Self::NoHintLeft => phrase!("notice-no-hint"),
            Self::FoundHint => phrase!("notice-found-hint"),
            Self::FoundSecret => phrase!("notice-found-secret"),
            Self::OpenedChest { coins } => phrase!("notice-chest", coins),
            Self::EarnedHeart => phrase!("notice-earned-heart"),
            Self::TookRelic { name, description } => {
                phrase!("notice-relic-taken", name, description)
            }
            Self::CoinsStolen { coins } => phrase!("notice-stolen", coins),
            Self::Ambush => phrase!("notice-ambush"),
            Self::NoFlagLeft => phrase!("notice-no-flag"),
            Self::MinedRoomCleared => phrase!("notice-room-cleared"),
            Self::NewMinesLaid => phrase!("notice-new-mines"),
            Self::Flawless => phrase!("notice-flawless"),
            Self::SiegeExitOpen => phrase!("notice-siege-exit"),
            Self::HunterSetsOut => phrase!("notice-hunter"),
            Self::HunterLostTrail => phrase!("notice-hunter-lost"),
            Self::FirstDigIsSafe => phrase!("notice-first-dig"),
            Self::NothingIsProved => phrase!("notice-nothing-proved"),
            Self::BoardPaid { coins } => phrase!("notice-board-pay", coins),
            Self::BestTime { seconds } => {
                phrase!("notice-best-time", seconds = format!("{seconds:.1}"))
            }
            Self::MazeInstead { error } => phrase!("notice-maze-instead", error),
            Self::PresetSaved => phrase!("notice-preset-saved"),
            Self::ConfigSaved => phrase!("notice-config-saved"),
            Self::ContentSaved => phrase!("notice-content-saved"),
            Self::SavingWorksAgain => phrase!("notice-saving-works"),
            Self::RunTakenUp => phrase!("notice-run-taken-up"),
            Self::NoLaterSeekPoint => phrase!("notice-no-later-place"),
            Self::NoWorkshopInRun => phrase!("notice-no-workshop"),
            Self::BossSays(phrase) | Self::Interface(phrase) => phrase,
            Self::Error(english) => english.into(),
        }
    }
}
