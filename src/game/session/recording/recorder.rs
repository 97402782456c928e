//! Records the run that is being played.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use bevy::{prelude::*, window::ExitSystems};

use super::{RULES, Recorded, Recording, Step, TICKS_A_CHECK, hash_state, kept};
use crate::{
    game::{
        core::{
            level::{LevelRole, Verdict},
            notices::Notices,
            schedule::TickSystems,
            states::Screen,
        },
        session::{
            endings::Ending,
            past_run::{Outcome, PastRun},
            run::Run,
            saved_run::SavedRun,
            sealed::Sealed,
            storage::cannot_save,
        },
        sim::intent::Intent,
    },
    platform::store,
};

pub(super) fn plugin(app: &mut App) {
    let is_recording = resource_exists::<Recorder>
        .and_then(|role: Res<LevelRole>| matches!(*role, LevelRole::Floor { .. }));
    app.add_systems(FixedUpdate, record_tick.in_set(TickSystems::Record).run_if(is_recording));
    app.add_systems(OnEnter(Screen::Title), stop);
    app.add_systems(Last, stop.run_if(on_message::<AppExit>).after(ExitSystems).after(SaveSystems));
}

/// The last save before the game closes, which needs the recording.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SaveSystems;

#[derive(Resource)]
pub(crate) struct Recorder(pub(crate) Recording);

/// From `--record`. It gets the latest run, when that ends or is left.
#[derive(Resource)]
pub(crate) struct RecordFile {
    pub(crate) path: PathBuf,
    /// Read once the window has closed.
    pub(crate) failure: Arc<OnceLock<String>>,
}

impl Recorder {
    /// Goes on with the save's recording. If it has none of these rules, one begins here.
    pub(crate) fn continuing(saved: &mut SavedRun) -> Self {
        match saved.recording.take().filter(|recording| recording.rules == RULES) {
            Some(mut recording) => {
                recording.steps.push(Step::Continue { has_floor: saved.floor.is_some() });
                Self(recording)
            }
            None => Self(Recording::starting_from(saved)),
        }
    }
}

impl Recorded {
    /// Of the run as far as it has come. `None` unless it is being recorded.
    pub(crate) fn so_far(world: &World) -> Option<Self> {
        let (recording, run) =
            (world.get_resource::<Recorder>()?.0.clone(), world.resource::<Run>());
        let summary = match world.get_resource::<Ending>().filter(|_| run.is_over) {
            Some(ending) => ending.past.clone(),
            None => PastRun::of(run, world.resource(), Outcome::Abandoned),
        };
        Some(Self { summary, recording })
    }

    pub(crate) fn write(self, path: &Path) -> io::Result<()> {
        store::write(path, &Sealed(self))
    }
}

fn record_tick(world: &mut World) {
    world.resource_scope(|world, mut recorder: Mut<Recorder>| {
        let Recording { steps, ticks, .. } = &mut recorder.0;
        let commands = &world.resource::<Intent>().commands;
        commands.iter().for_each(|&command| steps.push(Step::Command(command)));
        steps.push(Step::Tick);
        *ticks = ticks.saturating_add(1);
        if *ticks % TICKS_A_CHECK == 0 || *world.resource::<Verdict>() != Verdict::Open {
            steps.push(Step::Check(hash_state(world)));
        }
    });
}

pub(crate) fn note_choice(world: &mut World, index: usize) {
    if let Some(mut recorder) = world.get_resource_mut::<Recorder>() {
        recorder.0.steps.push(Step::Choose(index));
    }
}

/// The run has ended, so its recording joins the last ten.
pub(crate) fn finish(world: &mut World) {
    let Some(recorded) = Recorded::so_far(world) else { return };
    kept::keep(world, recorded);
    write_record_file(world);
}

/// The run is left. If it can be continued, its save has the recording.
fn stop(world: &mut World) {
    if world.get_resource::<Run>().is_some_and(|run| !run.is_over) {
        write_record_file(world);
    }
    world.remove_resource::<Recorder>();
}

fn write_record_file(world: &mut World) {
    if let Some(file) = world.get_resource::<RecordFile>()
        && let Some(Err(error)) = Recorded::so_far(world).map(|it| it.write(&file.path))
    {
        let warning = cannot_save(&file.path, &error);
        _ = file.failure.set(format!("cannot write {}: {error}", file.path.display()));
        world.resource_mut::<Notices>().warn(warning);
    }
}
