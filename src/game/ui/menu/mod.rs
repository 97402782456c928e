//! Menus as plain data: a stack of pages, each a list of entries. Each screen opens its own.

mod book;
mod cards;
mod choices;
mod choosing;
pub(super) mod drawing;
mod endings;
mod free_play;
mod history;
mod navigation;
mod pages;
mod player_data;
mod replays;
mod sheet;

use std::collections::VecDeque;

use bevy::{prelude::*, time::Stopwatch};
pub(crate) use pages::PageText;

use crate::game::{
    core::{schedule::FrameSystems, states::Screen},
    input::{actions::Gesture, shortcuts::PageHasKeys},
    session::{
        bindings::Action, recording::kept::KeptRecording, records::RuleSet, resuming::Resumable,
        run::Run,
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Menu>().init_resource::<Shown>().init_resource::<Targets>();
    app.add_plugins((super::clipboard::plugin, player_data::plugin));
    app.add_systems(Update, navigation::navigate_menu.in_set(FrameSystems::Listen));
    app.add_systems(
        Update,
        (replays::show_next_choice, lay_out_page).chain().in_set(FrameSystems::Aim),
    );
    app.add_systems(Update, claim_keys.before(FrameSystems::Listen));
    // Each choice is a page of its own, which ignores the press that made the last.
    let is_next_choice = in_state(Screen::Offers).and_then(resource_exists_and_changed::<Run>);
    app.add_systems(
        Update,
        (|mut menu: ResMut<Menu>| menu.show(Page::Offers))
            .run_if(is_next_choice)
            .before(FrameSystems::Listen),
    );
    app.add_systems(OnEnter(Screen::Playing), |mut menu: ResMut<Menu>| menu.close());
    for (screen, page) in [
        (Screen::Title, Page::Title),
        (Screen::Paused, Page::Pause),
        (Screen::Offers, Page::Offers),
        (Screen::MazeWalked, Page::MazeWalked),
        (Screen::Death, Page::Death),
        (Screen::Victory, Page::Victory),
    ] {
        app.add_systems(OnEnter(screen), move |mut menu: ResMut<Menu>| menu.show(page.clone()));
    }
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub(crate) enum Page {
    Title,
    EnterSeed,
    Daily,
    Book,
    Chapter(book::Chapter),
    History,
    Recordings(Vec<KeptRecording>),
    Recording(Box<KeptRecording>),
    FreePlay,
    Presets,
    Settings,
    Controls,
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
    /// Asks before the run is given up. With `true`, the run is then started again.
    GiveUp(bool),
    Offers,
    MazeWalked,
    Death,
    Victory,
}

#[derive(Resource, Default)]
pub(crate) struct Menu {
    /// Each open page with its selected entry, if one has been picked out yet. The last is on top.
    stack: Vec<(Page, Option<usize>)>,
    /// For how long the screen's own page has been open.
    age: Stopwatch,
    /// The seed typed so far, and the letter that a gamepad would add.
    typed: String,
    letter: usize,
    /// Which sheet of cards is shown.
    sheet: usize,
    /// The action that waits for its new key or button.
    rebinding: Option<Action>,
    /// Gestures that came after one that turned the page. The next page gets them.
    backlog: VecDeque<Gesture>,
    /// Whether the pointer has moved since the page began to listen.
    has_pointed: bool,
}

/// Something to click, where it was last drawn.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    /// In logical pixels of the window.
    pub(crate) area: Rect,
    pub(crate) entry: usize,
    /// -1 or 1 for a dial's arrow, or 0 to choose the entry.
    pub(crate) turn: i32,
}

/// All that can be clicked on the open page. The arrows come before the rows that they lie on.
#[derive(Resource, Default)]
pub(crate) struct Targets(pub(crate) Vec<Target>);

impl Page {
    /// A page that interrupts play first lets the cause be seen, and then ignores what the hand was
    /// still doing. These are the seconds until it appears, and until it listens.
    fn delays(&self) -> [f32; 2] {
        match self {
            Self::Death | Self::Victory | Self::MazeWalked => [1.1, 1.6],
            Self::Offers => [0.0, 0.45],
            _ => [0.0, 0.0],
        }
    }

    fn is_interruption(&self) -> bool {
        self.delays()[1] > 0.0
    }
}

/// What the top page says.
#[derive(Resource, Default, PartialEq, Deref)]
pub(crate) struct Shown(Option<PageText>);

impl Menu {
    pub(crate) fn page(&self) -> Option<&Page> {
        self.stack.last().map(|(page, _)| page)
    }

    pub(crate) fn selected(&self) -> usize {
        self.stack.last().and_then(|&(_, selected)| selected).unwrap_or(0)
    }

    fn select(&mut self, entry: usize) {
        if let Some((_, selected)) = self.stack.last_mut() {
            *selected = Some(entry);
        }
    }

    /// Opens a page in place of all others.
    fn show(&mut self, page: Page) {
        self.close();
        self.push(page);
    }

    fn is_listening(&self) -> bool {
        self.page().is_none_or(|page| self.age.elapsed_secs() >= page.delays()[1])
    }

    fn close(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn push(&mut self, page: Page) {
        self.stack.push((page, None));
        self.sheet = 0;
    }
}

fn lay_out_page(world: &mut World) {
    let menu = world.resource::<Menu>();
    let due = menu.page().filter(|page| menu.age.elapsed_secs() >= page.delays()[0]);
    let content = due.map(|page| pages::content(page, world));
    if let Some(content) = &content
        && let Some((_, selected)) = world.resource_mut::<Menu>().stack.last_mut()
    {
        *selected =
            Some(selected.unwrap_or(content.first).min(content.entries.len().saturating_sub(1)));
    }
    world.resource_mut::<Shown>().set_if_neq(Shown(content));
}

fn claim_keys(menu: Res<Menu>, mut page_has_keys: ResMut<PageHasKeys>) {
    page_has_keys.0 =
        menu.stack.len() > 1 || menu.page() == Some(&Page::Pause) || !menu.is_listening();
}
