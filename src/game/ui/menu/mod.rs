//! Menus as plain data: a stack of pages, each a list of entries. Each screen opens its own.

mod choices;
pub(super) mod drawing;
mod pages;
mod steer;

use bevy::prelude::*;
pub(crate) use pages::PageText;

use crate::game::{
    core::{schedule::FrameSystems, states::Screen},
    input::shortcuts::InSubmenu,
    session::{bindings::Action, records::RuleSet, resuming::Resumable, run::Run},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Menu>().init_resource::<Shown>();
    app.add_systems(Update, steer::steer_menu.in_set(FrameSystems::Listen));
    app.add_systems(Update, (lay_out_page, pause_under_menus).chain().in_set(FrameSystems::Aim));
    app.add_systems(OnEnter(Screen::Playing), |mut menu: ResMut<Menu>| menu.close());
    for (screen, page) in [
        (Screen::Title, Page::Title),
        (Screen::Paused, Page::Pause),
        (Screen::Gifts, Page::Gifts),
        (Screen::MazeWalked, Page::MazeWalked),
        (Screen::Death, Page::Death),
        (Screen::Victory, Page::Victory),
    ] {
        app.add_systems(OnEnter(screen), move |mut menu: ResMut<Menu>| menu.show(page.clone()));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Page {
    Title,
    EnterSeed,
    FreePlay,
    Settings,
    Controls,
    /// Asks before this run takes the place of the saved one.
    ReplaceRun(Box<Run>, Resumable),
    /// The tally with this index.
    Records(usize),
    /// Asks before the records of these rules are cleared.
    ClearRecords(Option<RuleSet>),
    Pause,
    Gifts,
    MazeWalked,
    Death,
    Victory,
}

#[derive(Resource, Default)]
pub(crate) struct Menu {
    /// Each open page with its selected entry, if one has been picked out yet. The last is on top.
    stack: Vec<(Page, Option<usize>)>,
    /// Seconds for which the top page has been open.
    age: f32,
    /// The seed typed so far, and the letter that a gamepad would add.
    typed: String,
    letter: usize,
    /// The action that waits for its new key or button.
    rebinding: Option<Action>,
    /// What the mouse did to an entry: a turn of -1 or 1, or 0 to choose it.
    pub(crate) clicked: Option<i32>,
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

    pub(crate) fn select(&mut self, entry: usize) {
        if let Some((_, selected)) = self.stack.last_mut() {
            *selected = Some(entry);
        }
    }

    /// Opens a page in place of all others.
    fn show(&mut self, page: Page) {
        self.close();
        self.push(page);
    }

    fn close(&mut self) {
        *self = Self::default();
    }

    fn push(&mut self, page: Page) {
        self.stack.push((page, None));
        self.age = 0.0;
    }
}

fn lay_out_page(world: &mut World) {
    let content = world.resource::<Menu>().page().map(|page| pages::content(page, world));
    if let Some(content) = &content
        && let Some((_, selected)) = world.resource_mut::<Menu>().stack.last_mut()
    {
        *selected =
            Some(selected.unwrap_or(content.first).min(content.entries.len().saturating_sub(1)));
    }
    world.resource_mut::<Shown>().set_if_neq(Shown(content));
}

fn pause_under_menus(
    menu: Res<Menu>,
    mut time: ResMut<Time<Virtual>>,
    mut in_submenu: ResMut<InSubmenu>,
) {
    in_submenu.0 = menu.stack.len() > 1;
    if menu.page().is_some() { time.pause() } else { time.unpause() }
}
