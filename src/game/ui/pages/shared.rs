//! The actions and buttons that several pages have.

use bevy::prelude::*;

use super::Page;
use crate::game::{
    session::{
        Mode, Session,
        live_config::LiveConfig,
        recording::playback::{self, Playback},
        resuming::{Resumable, SavedRuns, find_saved_runs, resume_run},
        run::{self, Run},
    },
    ui::{
        clipboard::CopyText,
        language::{Say, say},
        menu::Menu,
        theme::GOLD,
        widgets::{
            Widget,
            controls::{PageAction, button, short_button},
            text, word,
        },
    },
};

/// A page offers to continue this many saved runs. The others move up as these end.
pub(super) const MOST_RUNS_LISTED: usize = 3;

pub(super) fn open(page: Page) -> impl PageAction {
    move |world: &mut World| world.resource_mut::<Menu>().push(page.clone())
}

pub(super) fn go_back(world: &mut World) {
    world.resource_mut::<Menu>().pop();
}

pub(super) fn go_to_title(world: &mut World) {
    world.resource_mut::<Session>().enter(Mode::Title);
}

pub(super) fn quit(world: &mut World) {
    world.write_message(AppExit::Success);
}

pub(super) fn copy(text: String) -> impl PageAction {
    move |world: &mut World| _ = world.write_message(CopyText(text.clone()))
}

/// Starts a run, asking first if that would lose the saved one.
pub(super) fn start_or_ask(world: &mut World, run: Run) {
    find_saved_runs(world);
    match world.resource::<SavedRuns>().first().cloned() {
        Some(saved) => world.resource_mut::<Menu>().push(Page::ReplaceRun(Box::new(run), saved)),
        None => run::start(world, run, None),
    }
}

pub(super) fn start_new_run(world: &mut World) {
    start_or_ask(world, Run::configured(world));
}

/// The run that is being played or replayed. `None` in free play and at the title.
pub(super) fn current_run(world: &World) -> Option<&Run> {
    world.get_resource().filter(|_| world.resource::<Session>().mode == Mode::Run)
}

pub(super) fn back_button(world: &World) -> Widget {
    short_button(say!(world, "menu-back"), go_back)
}

pub(super) fn title_button(world: &World) -> Widget {
    short_button(say!(world, "menu-title-screen"), go_to_title)
}

/// The note beside New run, if a link decides that run.
pub(super) fn link_note(world: &World) -> Option<Widget> {
    let is_linked = !world.resource::<LiveConfig>().linked_run_settings().is_empty();
    is_linked.then(|| text(say!(world, "title-from-link"), GOLD))
}

pub(super) fn continue_button(label: String, saved: &Resumable, world: &World) -> Widget {
    let floor = say!(world, "menu-saved-floor", floor = saved.floor + 1, floors = saved.floors);
    let saved = saved.clone();
    button(label, move |world| resume_run(world, &saved)).holding([word(floor, GOLD)])
}

/// The button that starts a replay again. `None` unless the run is a replay.
pub(super) fn watch_again_button(world: &World) -> Option<Widget> {
    let Playback { replay, speed, .. } = world.get_resource()?;
    let (replay, speed) = (replay.clone(), *speed);
    Some(short_button(say!(world, "recording-watch-again"), move |world| {
        playback::start(world, replay.clone(), speed)
    }))
}
