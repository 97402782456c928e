//! Saves the run that is being played: on each floor, on pause, on the way out, and as it goes.

use std::{io, sync::Arc, thread::JoinHandle, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer, window::ExitSystems};

use super::{
    Mode, Session,
    recording::{
        playback::Playback,
        recorder::{self, Recorder, SaveSystems},
    },
    run::Run,
    save_file::{SaveFile, Written, recording_path},
    saved_run::SavedRun,
    storage::{RetrySystems, cannot_save, report_write},
};
use crate::{
    game::{
        core::{level::LevelRole, states::Screen},
        plugin::{BUILD_LEVEL, BuildSystems},
        scenes::{background_build::BackgroundBuild, request::LevelRequest, restore::SavedFloor},
        sim::run_stats::RunStats,
    },
    platform::{store::sealed::Sealed, web_page},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SaveSlot>().init_resource::<UnwrittenRuns>();
    app.add_systems(BUILD_LEVEL, save_new_floor.after(BuildSystems::Show));
    app.add_systems(OnEnter(Screen::Paused), (recorder::add_keyframe, save_run).chain());
    let is_due = on_real_timer(AUTOSAVE_PERIOD);
    let is_leaving = |exits: Res<Messages<AppExit>>| !exits.is_empty();
    let autosave = save_in_background.run_if(in_state(Screen::Playing)).run_if(is_due);
    let last_save = (recorder::add_keyframe, save_run).chain().run_if(is_leaving);
    app.add_systems(Last, (autosave, last_save).chain().in_set(SaveSystems).after(ExitSystems));
    // In play the autosave tries again by itself.
    let has_failed = |slot: Res<SaveSlot>| slot.failure.is_some();
    let retry = save_run.run_if(has_failed).run_if(not(in_state(Screen::Playing)));
    app.add_systems(Last, (retry, retry_unwritten_runs).chain().in_set(RetrySystems::Runs));
    if web_page().is_some() {
        app.add_systems(Last, prepare_last_save.run_if(in_state(Screen::Playing)));
    }
}

/// The time between autosaves. It is half of the ten seconds of play that may be lost, which leaves
/// a slow disk the other half.
const AUTOSAVE_PERIOD: Duration = Duration::from_secs(5);

/// Where the run that is being played is saved.
#[derive(Resource, Default)]
pub(crate) struct SaveSlot {
    /// The run's files, or `None` where nothing is stored.
    file: Option<Arc<SaveFile>>,
    writing: Option<JoinHandle<Written>>,
    /// The last save, for as long as it has not been written.
    pub(crate) unwritten: Option<SavedRun>,
    /// Why the last write failed.
    pub(crate) failure: Option<String>,
}

impl SaveSlot {
    pub(super) fn is_lost(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.is_lost())
    }

    /// Waits for the background write, if any, and returns its result. Afterward no earlier state
    /// can reach the file.
    fn wait_for_write(&mut self) -> Option<Written> {
        web_page().inspect(|page| page.on_leaving(None));
        let broke_off =
            |_| Written { save: Err(io::Error::other("it broke off")), recording: None };
        Some(self.writing.take()?.join().unwrap_or_else(broke_off))
    }
}

impl Drop for SaveSlot {
    /// The game must not close in the middle of a write.
    fn drop(&mut self) {
        self.wait_for_write();
    }
}

/// Runs that the player has left, and whose last save could not be written. They can still be
/// continued.
#[derive(Resource, Default)]
pub(crate) struct UnwrittenRuns {
    pub(crate) runs: Vec<UnwrittenRun>,
    last_id: u32,
}

pub(crate) struct UnwrittenRun {
    pub(super) id: u32,
    pub(crate) saved: SavedRun,
    pub(super) file: Option<Arc<SaveFile>>,
}

/// Saves to this file from now on.
pub(super) fn use_file(world: &mut World, file: Option<Arc<SaveFile>>) {
    release_slot(world);
    world.resource_mut::<SaveSlot>().file = file;
}

/// Stops saving the run, and returns its file.
pub(super) fn take_file(world: &mut World) -> Option<Arc<SaveFile>> {
    std::mem::take(&mut *world.resource_mut::<SaveSlot>()).file.take()
}

/// Lets another copy of the game continue the run. A run that could not be written stays in memory.
pub(super) fn release_slot(world: &mut World) {
    let unwritten = world.resource_mut::<SaveSlot>().unwritten.take();
    let file = take_file(world);
    if let Some(saved) = unwritten {
        let mut left = world.resource_mut::<UnwrittenRuns>();
        left.last_id += 1;
        let id = left.last_id;
        left.runs.push(UnwrittenRun { id, saved, file });
    }
}

/// Calls `replace`, which replaces all saved runs, with the files of the unwritten runs free for it
/// to claim. Those runs are dropped if it succeeds, and claim their files again if it fails.
pub(super) fn replace_unwritten_runs<T, E>(
    world: &mut World,
    replace: impl FnOnce(&mut World) -> Result<T, E>,
) -> Result<T, E> {
    let mut runs = std::mem::take(&mut world.resource_mut::<UnwrittenRuns>().runs);
    let paths: Vec<_> = runs.iter_mut().map(|run| Some(run.file.take()?.path.clone())).collect();
    replace(world).inspect_err(|_| {
        for (run, path) in runs.iter_mut().zip(paths) {
            run.file = path.and_then(|path| SaveFile::claim(&path)).map(Arc::new);
        }
        world.resource_mut::<UnwrittenRuns>().runs = runs;
    })
}

fn retry_unwritten_runs(world: &mut World) {
    let mut runs = std::mem::take(&mut world.resource_mut::<UnwrittenRuns>().runs);
    runs.retain_mut(|run| {
        run.file.as_ref().is_none_or(|file| !report(world, file, &file.write(&mut run.saved)))
    });
    world.resource_mut::<UnwrittenRuns>().runs = runs;
}

/// Whether the current level is the run's floor. For the rest of the frame in which a floor is
/// requested, the level is still the previous floor.
pub(super) fn is_floor_built(world: &World) -> bool {
    let run = world.resource::<Run>();
    world.get_resource::<LevelRequest>().is_some_and(|request| {
        (request.way, request.wounds) == (run.way, run.wounds)
            && !world.contains_resource::<BackgroundBuild>()
            && request.attempt == world.resource::<Session>().attempt
            && matches!(request.role, LevelRole::Floor { depth, .. } if depth == run.floor)
    })
}

/// The state of the run, without its recording. `None` unless a run is under way.
pub(super) fn capture(world: &mut World) -> Option<SavedRun> {
    let is_running = world.resource::<Session>().mode == Mode::Run;
    let run = world.get_resource::<Run>().filter(|run| is_running && !run.is_over)?.clone();
    let floor = if is_floor_built(world) {
        SavedFloor::take(world)
    } else {
        world.get_resource::<SavedFloor>().cloned()
    };
    let stats = world.resource::<RunStats>().clone();
    Some(SavedRun { floor: floor.map(Sealed), ..SavedRun::at_top_of_floor(run, stats) })
}

/// Like [`capture`], but with the recording. It also returns `None` during a replay.
fn capture_to_save(world: &mut World) -> Option<SavedRun> {
    if world.contains_resource::<Playback>() {
        return None;
    }
    let recording = world.get_resource::<Recorder>().map(|recorder| recorder.recording.clone());
    Some(SavedRun { recording, ..capture(world)? })
}

/// Saves the run, and returns once it is on the disk or the write has failed.
pub(crate) fn save_run(world: &mut World) {
    let Some(mut saved) = capture_to_save(world) else { return };
    let mut slot = world.resource_mut::<SaveSlot>();
    slot.wait_for_write();
    let written = slot.file.as_ref().map(|file| file.write(&mut saved));
    slot.unwritten = Some(saved);
    written.into_iter().for_each(|written| note_write(world, &written));
}

fn save_new_floor(world: &mut World) {
    let is_large = world.resource::<LevelRequest>().is_large()
        && !world.contains_resource::<BackgroundBuild>();
    if is_large { save_in_background(world) } else { save_run(world) }
}

/// Saves the run on another thread, which turns it into text and writes it. Only copying the state
/// holds up the frame.
fn save_in_background(world: &mut World) {
    // A page has no thread to spare.
    if web_page().is_some() {
        return save_run(world);
    }
    let mut slot = world.resource_mut::<SaveSlot>();
    let is_idle = slot.writing.as_ref().is_none_or(JoinHandle::is_finished);
    let Some(file) = slot.file.clone().filter(|_| is_idle) else { return };
    if let Some(written) = slot.wait_for_write() {
        note_write(world, &written);
    }
    let write = |mut saved| std::thread::spawn(move || file.write(&mut saved));
    world.resource_mut::<SaveSlot>().writing = capture_to_save(world).map(write);
}

/// Copies the state, to be written if the browser tab closes. It runs every frame, because any
/// frame may be the tab's last.
fn prepare_last_save(world: &mut World) {
    let file = world.resource::<SaveSlot>().file.clone();
    if let (Some(page), Some(file), Some(mut saved)) = (web_page(), file, capture_to_save(world)) {
        page.on_leaving(Some(Box::new(move || _ = file.write(&mut saved))));
    }
}

fn note_write(world: &mut World, written: &Written) {
    let mut slot = world.resource_mut::<SaveSlot>();
    let Some(file) = slot.file.clone() else { return };
    slot.failure = written.save.as_ref().err().map(|error| cannot_save(&file.path, error));
    slot.unwritten.take_if(|_| written.save.is_ok());
    report(world, &file, written);
}

/// Tells the player of a failure. Returns whether the save was written.
fn report(world: &mut World, file: &SaveFile, written: &Written) -> bool {
    if let Some(recording) = &written.recording {
        report_write(world, &recording_path(&file.path), recording);
    }
    report_write(world, &file.path, &written.save)
}
