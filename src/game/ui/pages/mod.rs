//! One file for each page, with what it shows and what its controls do.

mod act_map;
mod board_lost;
pub(crate) mod book;
mod cards;
mod challenges;
mod clear_records;
mod controls;
mod daily;
mod death;
pub(crate) mod descent;
mod dialog;
mod free_play;
mod give_up;
mod heroes;
mod history;
mod import_data;
mod maze_walked;
mod offers;
mod pause;
mod player_data;
mod presets;
mod rebind;
mod recording;
mod recordings;
mod records;
mod replace_run;
mod run_choice;
mod run_summary;
mod seed;
mod settings;
mod shared;
mod title;
mod victory;

use bevy::prelude::*;

use super::widgets::Widget;
use crate::game::session::{
    bindings::Action, recording::kept::KeptRecording, records::RuleSet, resuming::Resumable,
    run::Run,
};
use crate::game::view::ending::CORONATION_SECONDS;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((import_data::plugin, offers::plugin));
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub(crate) enum Page {
    Title,
    /// Holds the seed that has been typed so far.
    EnterSeed(String),
    Daily,
    Heroes,
    Challenges,
    Book(book::Chapter),
    History,
    Recordings(Vec<KeptRecording>),
    Recording(Box<KeptRecording>),
    FreePlay,
    Presets,
    Settings,
    Controls,
    /// Waits for this action's new key or button.
    Rebind(Action),
    PlayerData(player_data::ImportableFiles),
    /// Asks before the file that has been read is imported.
    ImportData,
    /// Asks before this run takes the place of the saved one.
    ReplaceRun(Box<Run>, Resumable),
    /// Shows the records of the tally with this index.
    Records(usize),
    /// Asks before the records of these rules are cleared.
    ClearRecords(Option<RuleSet>),
    Pause,
    /// Asks before the run is given up, and perhaps started again.
    GiveUp {
        restarts: bool,
    },
    Offers,
    MazeWalked,
    BoardLost,
    Death,
    Victory,
}

/// A page that interrupts play first lets the cause be seen, and then ignores what the hand was
/// still doing. These are seconds from the moment at which it is opened.
#[derive(Clone, Copy)]
pub(super) struct Delays {
    /// From then on, a press makes the page appear at once.
    pub(super) skippable: f32,
    pub(super) appearing: f32,
    pub(super) listening: f32,
}

impl Page {
    pub(super) fn widget(&self, world: &World) -> Widget {
        match self {
            Self::Title => title::page(world),
            Self::EnterSeed(typed) => seed::page(typed, world),
            Self::Heroes => heroes::page(world),
            Self::Challenges => challenges::page(world),
            Self::Daily => daily::page(world),
            Self::Book(chapter) => book::page(*chapter, world),
            Self::History => history::page(world),
            Self::Recordings(kept) => recordings::page(kept, world),
            Self::Recording(kept) => recording::page(kept, world),
            Self::FreePlay => free_play::page(world),
            Self::Presets => presets::page(world),
            Self::Settings => settings::page(world),
            Self::Controls => controls::page(world),
            Self::Rebind(action) => rebind::page(*action, world),
            Self::PlayerData(files) => player_data::page(files, world),
            Self::ImportData => import_data::page(world),
            Self::ReplaceRun(run, saved) => replace_run::page(run, saved, world),
            Self::Records(index) => records::page(*index, world),
            Self::ClearRecords(rules) => clear_records::page(rules.clone(), world),
            Self::Pause => pause::page(world),
            Self::GiveUp { restarts } => give_up::page(*restarts, world),
            Self::Offers => offers::page(world),
            Self::MazeWalked => maze_walked::page(world),
            Self::BoardLost => board_lost::page(world),
            Self::Death => death::page(world),
            Self::Victory => victory::page(world),
        }
    }

    pub(super) fn delays(&self) -> Delays {
        let (appearing, more) = match self {
            Self::Victory => (CORONATION_SECONDS, 0.5),
            Self::Death | Self::MazeWalked => (1.1, 0.5),
            Self::Offers | Self::BoardLost => (0.0, 0.45),
            _ => (0.0, 0.0),
        };
        Delays { skippable: 1.1, appearing, listening: appearing + more }
    }

    pub(super) fn interrupts_play(&self) -> bool {
        self.delays().listening > 0.0
    }

    /// Whether the level stays in view beside the page.
    pub(super) fn stands_beside_level(&self) -> bool {
        matches!(
            self,
            Self::Title | Self::MazeWalked | Self::BoardLost | Self::Death | Self::Victory
        )
    }
}
