//! Saves the run that is being played: on each floor, on pause, on the way out, and as it goes.

use std::{io, path::PathBuf, thread::JoinHandle, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer, window::ExitSystems};

use super::{
    Mode, Session,
    recording::{
        playback::Playback,
        recorder::{Recorder, SaveSystems},
    },
    run::Run,
    saved_run::SavedRun,
    sealed::Sealed,
    storage::cannot_save,
};
use crate::{
    game::{
        core::{level::LevelRole, notices::Notices, states::Screen},
        plugin::{BUILD_LEVEL, BuildSystems},
        scenes::{groundwork::Digging, request::LevelRequest, restore::SavedFloor},
        sim::progress::Progress,
    },
    platform::{
        disk::{self, Claim},
        store, web_page,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SaveSlot>();
    app.add_systems(BUILD_LEVEL, save_new_floor.after(BuildSystems::Show));
    app.add_systems(OnEnter(Screen::Paused), save_run);
    let is_due = on_real_timer(AUTOSAVE_PERIOD);
    let is_leaving = |exits: Res<Messages<AppExit>>| !exits.is_empty();
    let autosave = save_in_background.run_if(in_state(Screen::Playing)).run_if(is_due);
    app.add_systems(
        Last,
        (autosave, save_run.run_if(is_leaving)).chain().in_set(SaveSystems).after(ExitSystems),
    );
    if web_page().is_some() {
        app.add_systems(Last, prepare_last_save.run_if(in_state(Screen::Playing)));
    }
}

/// Half of the ten seconds that may be lost, which leaves a slow disk the other half.
const AUTOSAVE_PERIOD: Duration = Duration::from_secs(5);

/// Where the run that is being played is saved.
#[derive(Resource, Default)]
pub(crate) struct SaveSlot {
    /// `None` where nothing is kept.
    file: Option<(PathBuf, Claim)>,
    writing: Option<JoinHandle<io::Result<()>>>,
    /// The last save, for as long as it is on no disk.
    pub(crate) unwritten: Option<SavedRun>,
    /// Why the last write failed.
    pub(crate) failure: Option<String>,
}

impl SaveSlot {
    pub(crate) fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().map(|(path, _)| path)
    }

    pub(super) fn is_lost(&self) -> bool {
        self.file.as_ref().is_some_and(|(_, claim)| claim.is_lost())
    }

    /// Afterward no earlier state can reach the file.
    fn wait_for_write(&mut self) -> Option<io::Result<()>> {
        web_page().inspect(|page| page.on_leaving(None));
        Some(self.writing.take()?.join().unwrap_or_else(|_| Err(io::Error::other("it broke off"))))
    }
}

impl Drop for SaveSlot {
    /// The claim must outlast the last write.
    fn drop(&mut self) {
        self.wait_for_write();
    }
}

/// Takes up a slot, and gives up the last.
pub(super) fn use_slot(world: &mut World, file: Option<(PathBuf, Claim)>) {
    world.insert_resource(SaveSlot { file, writing: None, unwritten: None, failure: None });
}

/// For the rest of the frame in which a floor is asked for, the last one still stands.
pub(super) fn is_floor_built(world: &World) -> bool {
    let run = world.resource::<Run>();
    world.get_resource::<LevelRequest>().is_some_and(|request| {
        (request.way, request.wounds) == (run.way, run.wounds)
            && !world.contains_resource::<Digging>()
            && request.attempt == world.resource::<Session>().attempt
            && matches!(request.role, LevelRole::Floor { depth, .. } if depth == run.floor)
    })
}

/// `None` unless a run is under way.
pub(super) fn capture(world: &mut World) -> Option<SavedRun> {
    let is_running = world.resource::<Session>().mode == Mode::Run;
    let run = world.get_resource::<Run>().filter(|run| is_running && !run.is_over)?.clone();
    let floor = if is_floor_built(world) {
        SavedFloor::take(world)
    } else {
        world.get_resource::<SavedFloor>().cloned()
    };
    Some(SavedRun {
        run,
        progress: world.resource::<Progress>().clone(),
        floor: floor.map(Sealed),
        recording: world.get_resource::<Recorder>().map(|recorder| recorder.0.clone()),
    })
}

/// `None` for a replay too.
fn capture_own(world: &mut World) -> Option<SavedRun> {
    if world.contains_resource::<Playback>() { None } else { capture(world) }
}

/// Returns when the run is on the disk, or is known not to be.
pub(crate) fn save_run(world: &mut World) {
    let Some(saved) = capture_own(world) else { return };
    let mut slot = world.resource_mut::<SaveSlot>();
    slot.wait_for_write();
    let written = slot.path().map(|path| store::write(path, &saved));
    slot.unwritten = Some(saved).filter(|_| !matches!(written, Some(Ok(()))));
    written.into_iter().for_each(|written| note_write(world, written));
}

fn save_new_floor(world: &mut World) {
    let is_large =
        world.resource::<LevelRequest>().is_large() && !world.contains_resource::<Digging>();
    if is_large { save_in_background(world) } else { save_run(world) }
}

/// Only copying the state holds up the frame. A thread turns it into text and writes it.
fn save_in_background(world: &mut World) {
    // A page has no thread to spare.
    if web_page().is_some() {
        return save_run(world);
    }
    let mut slot = world.resource_mut::<SaveSlot>();
    let is_idle = slot.writing.as_ref().is_none_or(JoinHandle::is_finished);
    let Some(path) = slot.path().filter(|_| is_idle).cloned() else { return };
    if let Some(written) = slot.wait_for_write() {
        note_write(world, written);
    }
    let write = |saved| std::thread::spawn(move || store::write(&path, &saved));
    world.resource_mut::<SaveSlot>().writing = capture_own(world).map(write);
}

/// Any frame may be a tab's last. So each copies the state, to be written if it was.
fn prepare_last_save(world: &mut World) {
    let path = world.resource::<SaveSlot>().path().cloned();
    if let (Some(page), Some(path), Some(saved)) = (web_page(), path, capture_own(world)) {
        page.on_leaving(Some(Box::new(move || _ = store::write(&path, &saved))));
    }
}

/// A failure is told once, and not again at every try.
fn note_write(world: &mut World, written: io::Result<()>) {
    let mut slot = world.resource_mut::<SaveSlot>();
    let failure = slot.path().zip(written.err()).map(|(path, error)| cannot_save(path, &error));
    if std::mem::replace(&mut slot.failure, failure.clone()).is_none() {
        failure.into_iter().for_each(|failure| world.resource_mut::<Notices>().warn(failure));
    }
}

/// Removes this run's file, and no other's.
pub(super) fn forget_run(world: &mut World) {
    let mut slot = world.resource_mut::<SaveSlot>();
    slot.wait_for_write();
    if let Some(removed) = slot.path().map(|path| disk::remove(path)) {
        note_write(world, removed);
    }
    use_slot(world, None);
}

/// Lets another copy of the game continue the run. One that is on no disk stays in memory.
pub(super) fn release_slot(world: &mut World) {
    let mut slot = world.resource_mut::<SaveSlot>();
    slot.wait_for_write();
    if slot.unwritten.is_none() {
        use_slot(world, None);
    }
}
