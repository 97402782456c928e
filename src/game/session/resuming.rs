//! Finds the saved runs, and continues one or gives it up.
//!
//! Each run has a file of its own, which is claimed while it is played. So there is usually one,
//! and two copies of the game that are open at once leave two.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use web_time::SystemTime;

use super::{
    Mode, Session, endings,
    past_run::{Day, RunOutcome},
    recording::recorder::Recorder,
    run::{self, Run},
    save_file::{SaveFile, recording_path, slot_paths},
    saved_run::SavedRun,
    saving::{self, SaveSlot, UnwrittenRuns},
    storage::{Storage, load_from},
};
use crate::{
    game::{
        core::{
            notices::{Notice, Notices},
            states::Screen,
        },
        scenes::restore::SavedFloor,
    },
    levels::Seed,
    platform::{
        disk::Claim,
        store::{self, sealed::Sealed},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SavedRuns>();
    app.add_systems(OnEnter(Screen::Title), (saving::release_slot, find_saved_runs).chain());
    app.add_systems(First, leave_lost_run.run_if(|slot: Res<SaveSlot>| slot.is_lost()));
    let is_due = on_real_timer(Duration::from_secs(1));
    app.add_systems(Update, find_saved_runs.run_if(in_state(Screen::Title)).run_if(is_due));
}

/// The runs that can be continued here, the latest first.
#[derive(Resource, Default, Deref)]
pub(crate) struct SavedRuns(Vec<Resumable>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Resumable {
    place: Place,
    pub(crate) seed: Seed,
    /// The floor that the hero is on, counted from 0.
    pub(crate) floor: usize,
    pub(crate) floors: usize,
    pub(crate) is_daily: bool,
    /// The day whose daily run this is, if it is the try that counts.
    pub(crate) first_try_of: Option<Day>,
}

/// Where a saved run is. A later one sorts after an earlier one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    File {
        saved_at: SystemTime,
        path: PathBuf,
    },
    /// Among the [`UnwrittenRuns`], with this id.
    Memory(u32),
}

impl Resumable {
    fn of(run: &Run, place: Place) -> Self {
        let Run { floor, is_daily, first_try_of, .. } = *run;
        Self { place, seed: run.seed.clone(), floor, floors: run.floors(), is_daily, first_try_of }
    }
}

pub(crate) fn find_saved_runs(world: &mut World) {
    let known = std::mem::take(&mut world.resource_mut::<SavedRuns>().0);
    let paths = slot_paths(world.resource::<Storage>());
    let look_at = |path: PathBuf| {
        let saved_at = store::saved_at(&path).filter(|_| Claim::is_free(&path))?;
        let place = Place::File { saved_at, path: path.clone() };
        let unchanged = known.iter().find(|known| known.place == place).cloned();
        unchanged.or_else(|| Some(Resumable::of(&load_from::<SavedRun>(world, &path)?.run, place)))
    };
    let mut found: Vec<_> = paths.into_iter().filter_map(look_at).collect();
    let unwritten = world.resource::<UnwrittenRuns>().runs.iter();
    found.extend(unwritten.map(|it| Resumable::of(&it.saved.run, Place::Memory(it.id))));
    found.sort_by(|a, b| b.place.cmp(&a.place));
    world.resource_mut::<SavedRuns>().0 = found;
}

/// Loads the run and claims its file. `None` if another copy of the game has it.
fn claim_run(world: &mut World, wanted: &Resumable) -> Option<(SavedRun, Option<Arc<SaveFile>>)> {
    match &wanted.place {
        Place::Memory(id) => {
            let runs = &mut world.resource_mut::<UnwrittenRuns>().runs;
            let run = runs.extract_if(.., |run| run.id == *id).next()?;
            Some((run.saved, run.file))
        }
        Place::File { path, .. } => {
            let file = SaveFile::claim(path)?;
            let mut saved: SavedRun = load_from(world, path)?;
            saved.attach(load_from(world, &recording_path(path)));
            Some((saved, Some(Arc::new(file))))
        }
    }
}

pub(crate) fn resume_run(world: &mut World, wanted: &Resumable) {
    let Some((saved, file)) = claim_run(world, wanted) else {
        world.resource_mut::<Notices>().tell(Notice::RunTakenUp);
        return find_saved_runs(world);
    };
    saving::use_file(world, file);
    play_on(world, saved);
}

/// Ends a saved run as abandoned, unless another copy of the game has played it since it was listed.
pub(super) fn give_up(world: &mut World, listed: &Resumable) {
    let is_unchanged = match &listed.place {
        Place::File { saved_at, path } => store::saved_at(path) == Some(*saved_at),
        Place::Memory(_) => true,
    };
    if is_unchanged && let Some((mut saved, file)) = claim_run(world, listed) {
        saved.recording = Some(Recorder::continuing(&mut saved).recording);
        endings::store_result(world, saved, RunOutcome::Abandoned, file);
    }
}

/// Returns to the title screen when the claim on the save is lost. A tab that has slept may find
/// that another has continued its run, from its last save.
fn leave_lost_run(world: &mut World) {
    saving::take_file(world);
    world.resource_mut::<Session>().enter(Mode::Title);
    warn!("the run has been taken up in another window");
    world.resource_mut::<Notices>().alert(Notice::RunTakenUp);
}

/// Enters the run, and records it.
pub(super) fn play_on(world: &mut World, mut saved: SavedRun) {
    world.insert_resource(Recorder::continuing(&mut saved));
    enter_saved(world, saved);
}

pub(super) fn enter_saved(world: &mut World, SavedRun { run, stats, floor, .. }: SavedRun) {
    run::enter(world, run, stats);
    match floor {
        Some(Sealed(floor)) => world.insert_resource(floor),
        None => _ = world.remove_resource::<SavedFloor>(),
    }
}

/// Claims the first file that holds no run, for a new one.
pub(super) fn claim_free_slot(world: &mut World) {
    let is_empty = |path: &PathBuf| store::saved_at(path).is_none();
    // A file is judged again once it is claimed, or another copy could write it in between.
    let claim = |path: PathBuf| SaveFile::claim(&path).filter(|_| is_empty(&path));
    let file = slot_paths(world.resource::<Storage>()).into_iter().filter(is_empty).find_map(claim);
    saving::use_file(world, file.map(Arc::new));
}
