//! Finds the saved runs, and continues one or makes room for another.
//!
//! Each run has a file of its own, which is claimed while it is played. So there is usually one,
//! and two copies of the game that are open at once leave two.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use web_time::SystemTime;

use super::{
    Mode, Session,
    recording::{kept, recorder::Recorder},
    run::{self, Run},
    saved_run::SavedRun,
    saving::{self, SaveSlot},
    sealed::Sealed,
    storage::{Storage, load_from},
};
use crate::{
    game::core::{notices::Notices, states::Screen},
    levels::Seed,
    platform::{disk::Claim, store},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SavedRuns>();
    app.add_systems(OnEnter(Screen::Title), (saving::release_slot, find_saved_runs).chain());
    app.add_systems(First, give_way.run_if(|slot: Res<SaveSlot>| slot.is_lost()));
    let is_due = on_real_timer(Duration::from_secs(1));
    app.add_systems(Update, find_saved_runs.run_if(in_state(Screen::Title)).run_if(is_due));
}

const TAKEN_UP: &str = "That run has been taken up in another window.";

/// Far more copies than anyone opens at once.
const SLOTS: u32 = 32;

/// The runs that can be continued here, the latest first.
#[derive(Resource, Default, Deref)]
pub(crate) struct SavedRuns(Vec<Resumable>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Resumable {
    /// With the time of saving. `None` for a run that could not be written.
    file: Option<(SystemTime, PathBuf)>,
    pub(crate) seed: Seed,
    /// Counted from 0.
    pub(crate) floor: usize,
    pub(crate) floors: usize,
}

impl Resumable {
    fn of(run: &Run, file: Option<(SystemTime, PathBuf)>) -> Self {
        Self { file, seed: run.seed.clone(), floor: run.floor, floors: run.floors() }
    }
}

fn slot_paths(world: &World) -> Vec<PathBuf> {
    (1..=SLOTS).filter_map(|slot| world.resource::<Storage>().path::<SavedRun>(slot)).collect()
}

pub(crate) fn find_saved_runs(world: &mut World) {
    let known = std::mem::take(&mut world.resource_mut::<SavedRuns>().0);
    let paths = slot_paths(world);
    let look_at = |path: PathBuf| {
        let saved_at = store::saved_at(&path).filter(|_| Claim::is_free(&path))?;
        let file = Some((saved_at, path.clone()));
        let unchanged = known.iter().find(|known| known.file == file).cloned();
        unchanged.or_else(|| Some(Resumable::of(&load_from::<SavedRun>(world, &path)?.run, file)))
    };
    let mut found: Vec<_> = paths.into_iter().filter_map(look_at).collect();
    found.sort_by(|a, b| b.file.cmp(&a.file));
    let unwritten = world.resource::<SaveSlot>().unwritten.as_ref();
    found.splice(..0, unwritten.map(|saved| Resumable::of(&saved.run, None)));
    world.resource_mut::<SavedRuns>().0 = found;
}

pub(crate) fn resume_run(world: &mut World, wanted: &Resumable) {
    let saved = match &wanted.file {
        None => world.resource::<SaveSlot>().unwritten.clone(),
        Some((_, path)) => claim_and_load(world, path),
    };
    let Some(saved) = saved else {
        world.resource_mut::<Notices>().tell(TAKEN_UP);
        return find_saved_runs(world);
    };
    play_on(world, saved);
}

/// A tab that has slept may find that another has continued its run, from its last save.
fn give_way(world: &mut World) {
    saving::use_slot(world, None);
    world.resource_mut::<Session>().enter(Mode::Title);
    world.resource_mut::<Notices>().warn(TAKEN_UP.to_owned());
}

/// Enters the run, and records it.
pub(super) fn play_on(world: &mut World, mut saved: SavedRun) {
    world.insert_resource(Recorder::continuing(&mut saved));
    enter_saved(world, saved);
}

pub(super) fn enter_saved(world: &mut World, SavedRun { run, progress, floor, .. }: SavedRun) {
    run::enter(world, run, progress);
    floor.into_iter().for_each(|Sealed(floor)| world.insert_resource(floor));
}

fn claim_and_load(world: &mut World, path: &Path) -> Option<SavedRun> {
    let claim = Claim::try_to_take(path)?;
    let saved = load_from(world, path)?;
    saving::use_slot(world, Some((path.to_owned(), claim)));
    Some(saved)
}

/// Claims a file for a new run: that of the run which the player gives up, if nobody has played it
/// since, or else one that is free.
pub(super) fn claim_slot(world: &mut World, given_up: Option<&Resumable>) {
    let own = world
        .resource::<SaveSlot>()
        .path()
        .filter(|_| given_up.is_some_and(|it| it.file.is_none()))
        .cloned();
    let unwritten = world.resource_mut::<SaveSlot>().unwritten.take();
    saving::use_slot(world, None);
    let is_usable =
        |path: &PathBuf| match (store::saved_at(path), given_up.and_then(|it| it.file.as_ref())) {
            (None, _) => true,
            (Some(time), Some(file)) => (time, path) == (file.0, &file.1),
            (Some(_), None) => own.as_ref() == Some(path),
        };
    let replaced = given_up.and_then(|it| it.file.clone()).map(|(_, path)| path);
    let paths = own.clone().into_iter().chain(replaced).chain(slot_paths(world));
    // A file is judged again once it is claimed, or another copy could write it in between.
    let file = paths.filter(is_usable).find_map(|path| {
        let claim = Claim::try_to_take(&path).filter(|_| is_usable(&path))?;
        Some((path, claim))
    });
    let in_file = || load_from(world, &file.as_ref()?.0);
    if let Some(saved) = unwritten.or_else(in_file) {
        kept::keep_given_up(world, saved);
    }
    saving::use_slot(world, file);
}
