//! Menus as plain data: a stack of pages, each a list of entries. Drawing them is the HUD's job.

mod choices;
mod pages;
mod steer;

use bevy::prelude::*;
pub(super) use pages::Content;

use super::{
    Frame,
    flow::{
        Mode, Session,
        build::{Build, BuildLevel, Order, Role},
        run::Run,
    },
    input::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>().init_resource::<Shown>();
    app.add_systems(Update, steer::steer_menu.in_set(Frame::Listen));
    app.add_systems(
        Update,
        (follow_mode, lay_out_page, pause_under_menus).chain().in_set(Frame::Aim),
    );
    app.add_systems(BuildLevel, dismiss_results.in_set(Build::Clear));
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Page {
    Title,
    EnterSeed,
    FreePlay,
    Settings,
    Controls,
    /// Asks before this run takes the place of the saved one.
    ReplaceRun(Box<Run>),
    Pause,
    Upgrade,
    MazeWalked,
    Death,
    Victory,
}

#[derive(Resource, Default)]
pub(super) struct Menu {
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
    pub(super) clicked: Option<i32>,
}

/// What the top page says.
#[derive(Resource, Default, PartialEq, Deref)]
pub(super) struct Shown(Option<Content>);

impl Menu {
    pub(super) fn page(&self) -> Option<&Page> {
        self.stack.last().map(|(page, _)| page)
    }

    pub(super) fn selected(&self) -> usize {
        self.stack.last().and_then(|&(_, selected)| selected).unwrap_or(0)
    }

    pub(super) fn select(&mut self, entry: usize) {
        if let Some((_, selected)) = self.stack.last_mut() {
            *selected = Some(entry);
        }
    }

    /// Opens a page in place of all others.
    pub(super) fn show(&mut self, page: Page) {
        self.close();
        self.push(page);
    }

    pub(super) fn close(&mut self) {
        *self = Self::default();
    }

    fn push(&mut self, page: Page) {
        self.stack.push((page, None));
        self.age = 0.0;
    }
}

/// The title page is open exactly when the mode is the title.
fn follow_mode(session: Res<Session>, mut menu: ResMut<Menu>) {
    match (session.mode == Mode::Title, matches!(menu.stack.first(), Some((Page::Title, _)))) {
        (true, false) => menu.show(Page::Title),
        (false, true) => menu.close(),
        _ => {}
    }
}

/// In free play, a new level makes the last one's result stale.
fn dismiss_results(order: Res<Order>, mut menu: ResMut<Menu>) {
    if !matches!(order.role, Role::Floor { .. })
        && matches!(menu.page(), Some(Page::MazeWalked | Page::Death))
    {
        menu.close();
    }
}

fn lay_out_page(world: &mut World) {
    let content = world.resource::<Menu>().page().map(|page| pages::content(page, world));
    if let Some(content) = &content
        && let Some((_, selected)) = world.resource_mut::<Menu>().stack.last_mut()
    {
        *selected = Some(selected.unwrap_or(content.first).min(content.entries.len() - 1));
    }
    world.resource_mut::<Shown>().set_if_neq(Shown(content));
}

fn pause_under_menus(menu: Res<Menu>, mut time: ResMut<Time<Virtual>>) {
    if menu.page().is_some() { time.pause() } else { time.unpause() }
}
