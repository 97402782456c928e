//! The stack of open pages, and how one is worked. Each screen opens a page of its own, and the
//! pages themselves are in `ui/pages/`.

mod building;
pub(crate) mod focus;
mod navigation;
mod pointer;
#[cfg(test)]
pub(crate) mod reading;
mod transitions;

use std::{collections::VecDeque, sync::Arc};

use bevy::{
    input_focus::{InputFocusPlugin, directional_navigation::DirectionalNavigationMap},
    prelude::*,
    time::Stopwatch,
};

use super::{pages::Page, widgets::cards::describe_focused_tile};
use crate::game::{
    core::{schedule::FrameSystems, states::Screen},
    input::{actions::Gesture, shortcuts::PageHasKeys},
    session::run::Run,
};
pub(crate) use building::PageRoot;

/// What the menus do, which needs no window.
pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<InputFocusPlugin>() {
        app.add_plugins(InputFocusPlugin);
    }
    app.init_resource::<Menu>().init_resource::<DirectionalNavigationMap>();
    app.add_plugins((building::plugin, navigation::plugin));
    app.add_systems(Update, claim_keys.before(FrameSystems::Listen));
    app.add_systems(
        Update,
        describe_focused_tile
            .run_if(resource_changed::<bevy::input_focus::InputFocus>)
            .in_set(FrameSystems::Draw),
    );
    // Each choice is a page of its own, which ignores the press that made the last.
    let is_next_choice = in_state(Screen::Offers).and_then(resource_exists_and_changed::<Run>);
    app.add_systems(
        Update,
        (|mut menu: ResMut<Menu>| menu.show(Page::Offers))
            .run_if(is_next_choice)
            .before(FrameSystems::Listen),
    );
    app.add_systems(OnEnter(Screen::Playing), |mut menu: ResMut<Menu>| *menu = default());
    for (screen, page) in [
        (Screen::Title, Page::Title),
        (Screen::Paused, Page::Pause),
        (Screen::Offers, Page::Offers),
        (Screen::MazeWalked, Page::MazeWalked),
        (Screen::BoardLost, Page::BoardLost),
        (Screen::Death, Page::Death),
        (Screen::Victory, Page::Victory),
    ] {
        app.add_systems(OnEnter(screen), move |mut menu: ResMut<Menu>| menu.show(page.clone()));
    }
}

/// The part of the menus that needs their layout: the pointer, scrolling and transitions.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((focus::plugin, pointer::plugin, transitions::plugin));
}

#[derive(Resource, Default)]
pub(crate) struct Menu {
    /// The open pages. The last is on top.
    stack: Vec<OpenPage>,
    /// For how long the screen's own page has been open.
    age: Stopwatch,
    /// The top page's controls that can have the focus, in reading order. `None` until it is built.
    controls: Option<Vec<Entity>>,
    /// For how long the top page has been built.
    shown_for: Stopwatch,
    /// Whether something that the top page shows may have changed.
    is_stale: bool,
    /// Gestures that came after one that turned the page. The next page gets them.
    backlog: VecDeque<Gesture>,
    held_arrow: Option<navigation::HeldArrow>,
    /// The control that the pointer has pressed in this frame.
    clicked: Option<Entity>,
    /// Whether the pointer has moved since the page began to listen.
    has_pointed: bool,
    /// Whether the control with the focus has yet to be scrolled into view.
    must_scroll: bool,
}

struct OpenPage {
    page: Page,
    /// The index of the control that has the focus, once the page has been built.
    focus: Option<usize>,
}

/// What Escape and a gamepad's East button do on a page. It goes on any node of the page.
#[derive(Component, Clone)]
pub(super) struct OnBack(pub(super) Arc<dyn Fn(&mut World) + Send + Sync>);

/// Lets a page see each gesture first. It returns true if it has used the gesture up.
#[derive(Component, Clone, Copy)]
pub(super) struct OnGesture(pub(super) fn(&mut World, &Gesture) -> bool);

impl Menu {
    pub(crate) fn page(&self) -> Option<&Page> {
        self.stack.last().map(|open| &open.page)
    }

    /// The top page, for changing what it shows. The focus stays where it is.
    pub(super) fn page_mut(&mut self) -> Option<&mut Page> {
        self.is_stale = true;
        self.stack.last_mut().map(|open| &mut open.page)
    }

    /// Opens a page in place of all others.
    pub(super) fn show(&mut self, page: Page) {
        *self = default();
        self.push(page);
    }

    pub(crate) fn push(&mut self, page: Page) {
        self.stack.push(OpenPage { page, focus: None });
        self.controls = None;
    }

    /// Goes back to the page beneath, if there is one.
    pub(super) fn pop(&mut self) {
        if self.stack.len() > 1 {
            self.stack.pop();
            self.controls = None;
        }
    }

    /// Whether the top page has waited long enough to be drawn.
    fn is_due(&self) -> bool {
        self.page().is_some_and(|page| self.age.elapsed_secs() >= page.delays().appearing)
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.page().is_none_or(|page| self.age.elapsed_secs() >= page.delays().listening)
    }
}

/// Free play's shortcuts work on its result pages, but on no page that is opened from play.
fn claim_keys(menu: Res<Menu>, mut page_has_keys: ResMut<PageHasKeys>) {
    page_has_keys.0 = match menu.page() {
        None | Some(Page::BoardLost) => false,
        Some(Page::Death | Page::MazeWalked) => !menu.is_listening(),
        Some(_) => true,
    };
}
