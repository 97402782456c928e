//! Records the run that is being played.

use std::{
    mem::discriminant,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use bevy::{prelude::*, window::ExitSystems};

use super::{
    RULES, Recording, RecordingFile, Step, TICKS_A_CHECK, hash::hash_state,
    keyframes::KeyframeWriter,
};
use crate::{
    game::{
        core::{
            commands::HeroCommand,
            level::{LevelRole, Verdict},
            notices::Notices,
            schedule::TickSystems,
            states::Screen,
        },
        session::{
            endings::Ending,
            past_run::{PastRun, RunOutcome},
            run::Run,
            saved_run::SavedRun,
            saving,
            storage::cannot_save,
        },
        sim::hero::intent::Intent,
    },
    platform,
};

pub(super) fn plugin(app: &mut App) {
    let is_recording = resource_exists::<Recorder>
        .and_then(|role: Res<LevelRole>| matches!(*role, LevelRole::Floor { .. }));
    let recording =
        (add_keyframe_if_due.in_set(TickSystems::Command), record_tick.in_set(TickSystems::Record));
    app.add_systems(FixedUpdate, recording.run_if(is_recording));
    app.add_systems(OnEnter(Screen::Title), stop);
    app.add_systems(Last, stop.run_if(on_message::<AppExit>).after(ExitSystems).after(SaveSystems));
}

/// The ticks between two keyframes, which make ten seconds.
const TICKS_A_KEYFRAME: u32 = 600;

/// The last save before the game closes, which needs the recording.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SaveSystems;

#[derive(Resource)]
pub(crate) struct Recorder {
    pub(crate) recording: Recording,
    keyframe_writer: KeyframeWriter,
    /// How many ticks had been recorded at the last keyframe.
    last_keyframe_tick: u32,
}

/// The file that `--record` names. The latest run is written to it when that run ends or is left.
#[derive(Resource)]
pub(crate) struct RecordFile {
    pub(crate) path: PathBuf,
    /// Why the file could not be written. It is read once the window has closed.
    pub(crate) failure: Arc<OnceLock<String>>,
}

impl Recorder {
    /// Takes the save's recording and goes on with it. If there is none, one begins here.
    pub(crate) fn continuing(saved: &mut SavedRun) -> Self {
        saved.recording_id = None;
        let earlier = saved.recording.take().and_then(|mut recording| {
            let keyframe_writer = KeyframeWriter::after(&recording.keyframes)?;
            recording.steps.push(Step::Continue { has_floor: saved.floor.is_some() });
            Some((recording, keyframe_writer))
        });
        let (recording, keyframe_writer) = earlier.unwrap_or_else(|| {
            let platform = platform::NAME.to_owned();
            let empty = Recording {
                rules: RULES,
                platform,
                ticks: 0,
                steps: default(),
                keyframes: default(),
            };
            (empty, default())
        });
        let mut recorder = Self { recording, keyframe_writer, last_keyframe_tick: 0 };
        let is_in_play = saved.floor.is_some() && saved.run.choosing().is_none();
        recorder.push_keyframe(saved.clone(), is_in_play);
        recorder
    }

    fn push_keyframe(&mut self, saved: SavedRun, is_in_play: bool) {
        let floor = is_in_play.then_some(saved.run.floor);
        self.keyframe_writer.add(&mut self.recording.keyframes, saved, floor);
        self.recording.steps.push(Step::Keyframe);
        self.last_keyframe_tick = self.recording.ticks;
    }

    fn last_keyframe_floor(&self) -> Option<usize> {
        self.recording.keyframes.last()?.floor
    }
}

impl RecordingFile {
    /// The recording of the run as far as it has come. `None` unless it is being recorded.
    pub(crate) fn so_far(world: &World) -> Option<Self> {
        let (recording, run) =
            (world.get_resource::<Recorder>()?.recording.clone(), world.resource::<Run>());
        let summary = match world.get_resource::<Ending>().filter(|_| run.is_over) {
            Some(ending) => ending.past.clone(),
            None => PastRun::of(run, world.resource(), RunOutcome::Abandoned),
        };
        Some(Self { summary, recording })
    }
}

/// A keyframe comes before the first tick of each floor, and then every ten seconds.
fn add_keyframe_if_due(world: &mut World) {
    let recorder = world.resource::<Recorder>();
    if recorder.last_keyframe_floor() != Some(world.resource::<Run>().floor)
        || recorder.recording.ticks - recorder.last_keyframe_tick >= TICKS_A_KEYFRAME
    {
        add_keyframe(world);
    }
}

/// Adds a keyframe to the recording. It does nothing unless a run is being recorded.
pub(crate) fn add_keyframe(world: &mut World) {
    if !world.contains_resource::<Recorder>() {
        return;
    }
    let Some(mut saved) = saving::capture(world) else { return };
    // The floor that is built behind a choice is not yet the one that will be played.
    saved.floor.take_if(|_| saved.run.choosing().is_some());
    let is_in_play = saved.floor.is_some() && *world.resource::<Verdict>() == Verdict::Open;
    let mut recorder = world.resource_mut::<Recorder>();
    let is_repeat = is_in_play
        && recorder.last_keyframe_floor() == Some(saved.run.floor)
        && recorder.last_keyframe_tick == recorder.recording.ticks;
    if !is_repeat {
        recorder.push_keyframe(saved, is_in_play);
    }
}

/// The commands that decide a tick. Of those that hold until they are given again, only the last
/// of each kind does, however many frames have sent one.
fn deciding_commands(commands: &[HeroCommand]) -> impl Iterator<Item = HeroCommand> {
    commands.iter().enumerate().filter_map(|(index, command)| {
        let decides = match command {
            HeroCommand::Steer(_) | HeroCommand::Aim(_) | HeroCommand::HoldAttack(_) => commands
                [index + 1..]
                .iter()
                .all(|later| discriminant(later) != discriminant(command)),
            HeroCommand::Choose(_) | HeroCommand::Wait => false,
            _ => true,
        };
        decides.then_some(*command)
    })
}

fn record_tick(world: &mut World) {
    world.resource_scope(|world, mut recorder: Mut<Recorder>| {
        let Recording { steps, ticks, .. } = &mut recorder.recording;
        // Every hero takes the same commands.
        if let Some(intent) = world.query::<&Intent>().iter(world).next() {
            deciding_commands(&intent.commands)
                .for_each(|command| steps.push(Step::Command(command)));
        }
        steps.push(Step::Tick);
        *ticks = ticks.saturating_add(1);
        if *ticks % TICKS_A_CHECK == 0 || *world.resource::<Verdict>() != Verdict::Open {
            steps.push(Step::Check(Some(hash_state(world))));
        }
    });
}

/// Records a choice. Call it before the choice is made, so that its keyframe holds what was on
/// offer.
pub(crate) fn note_choice(world: &mut World, index: usize) {
    add_keyframe(world);
    if let Some(mut recorder) = world.get_resource_mut::<Recorder>() {
        recorder.recording.steps.push(Step::Choose(index));
    }
}

/// Stops recording when the run is left. If the run can be continued, its recording lies beside its
/// save.
fn stop(world: &mut World) {
    if world.get_resource::<Run>().is_some_and(|run| !run.is_over) {
        write_record_file(world);
    }
    world.remove_resource::<Recorder>();
}

pub(crate) fn write_record_file(world: &mut World) {
    if let Some(file) = world.get_resource::<RecordFile>()
        && let Some(Err(error)) = RecordingFile::so_far(world).map(|it| it.write(&file.path))
    {
        let warning = cannot_save(&file.path, &error);
        _ = file.failure.set(format!("cannot write {}: {error}", file.path.display()));
        world.resource_mut::<Notices>().warn(warning);
    }
}
