//! Plays a recording through the same queue of commands as a player.
//!
//! At each keyframe the replay returns to the recorded state if it has left it, as it may under
//! other rules or after a seek. It stops only if it has left its course and no keyframe is to come.

use std::{fmt, sync::Arc};

use bevy::{prelude::*, time::Stopwatch};
use serde_json::Value;

use super::{
    Replay, Step,
    hash::hash_state,
    keyframes::KeyframeReader,
    seeking::{Position, SeekPoint, SeekPoints},
};
use crate::{
    game::{
        core::{
            commands::{CommandQueue, HeroCommand},
            level::{LevelRole, Verdict},
            schedule::{Hold, Holds, TickSystems},
            states::Screen,
        },
        plugin::CurrentLevel,
        session::{
            Mode, Session, SessionSystems,
            past_run::{PastRun, RunOutcome},
            resuming,
            run::Run,
            saved_run::SavedRun,
            saving,
        },
        sim::{hero::Hero, physics::Body, terrain::exit::Exit},
    },
    platform::store,
};

pub(super) fn plugin(app: &mut App) {
    let is_playing = resource_exists::<Playback>;
    app.add_systems(PreUpdate, follow_between_ticks.before(SessionSystems).run_if(is_playing));
    app.add_systems(
        FixedUpdate,
        (feed_commands.in_set(TickSystems::Command), check_state.in_set(TickSystems::Record))
            .run_if(is_playing),
    );
}

/// Seconds for which a page of choices is shown, at the usual speed.
const READING_SECONDS: f32 = 1.2;

/// While this resource exists, the run is a replay: the player's keys do not reach the hero, and
/// nothing is saved or counted.
#[derive(Resource)]
pub(crate) struct Playback {
    pub(crate) replay: Arc<Replay>,
    pub(crate) seek_points: SeekPoints,
    pub(crate) is_paused: bool,
    /// The speed of the replay, as a multiple of real time.
    pub(crate) speed: f32,
    pub(crate) position: Position,
    /// How the replay stopped: at the recorded ending, or where it left its course for good. `None`
    /// until it has stopped.
    pub(crate) outcome: Option<Result<(), Difference>>,
    /// Where the replay first left the recorded course, even if a keyframe has brought it back.
    pub(crate) first_difference: Option<Difference>,
    last_agreed: u32,
    /// The next keyframe is to be loaded even if the state is the same.
    must_load: bool,
    keyframes: KeyframeReader,
    /// For how long the page of choices has been shown.
    reading: Stopwatch,
}

/// The place where a replay differs from its recording. Ticks are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difference {
    pub(crate) tick: u32,
    /// The last earlier tick at which a check agreed. 0 is the start.
    pub(crate) last_agreed: u32,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "differs at tick {}; the check before it, at tick {}, agreed",
            self.tick, self.last_agreed
        )
    }
}

impl Playback {
    pub(crate) const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

    /// Moves the speed by this many places among the [`Self::SPEEDS`].
    pub(crate) fn change_speed(&mut self, steps: i32) {
        let now = Self::SPEEDS.partition_point(|&speed| speed < self.speed) as i32;
        self.speed = Self::SPEEDS[(now + steps).clamp(0, Self::SPEEDS.len() as i32 - 1) as usize];
    }

    /// Jumps to a seek point. Its keyframe is loaded in the next frame.
    pub(crate) fn seek(&mut self, point: SeekPoint) {
        (self.position, self.last_agreed) = (point.position, point.position.tick);
        (self.must_load, self.outcome, self.reading) = (true, None, default());
    }

    pub(crate) fn next_step(&self) -> Option<Step> {
        self.replay.steps.get(self.position.step).copied()
    }

    fn pass_step(&mut self) {
        if let Some(step) = self.next_step() {
            self.position.pass(step);
        }
    }

    fn wants_tick(&self) -> bool {
        self.outcome.is_none()
            && !self.is_paused
            && matches!(self.next_step(), Some(Step::Command(_) | Step::Tick))
    }

    fn note_difference(&mut self) -> Difference {
        let difference = Difference { tick: self.position.tick, last_agreed: self.last_agreed };
        self.first_difference.get_or_insert(difference);
        difference
    }

    fn stop_off_course(&mut self) {
        self.outcome = Some(Err(self.note_difference()));
    }

    fn has_keyframe_ahead(&self) -> bool {
        self.position.keyframe < self.replay.keyframes.len()
    }

    /// Skips to the next keyframe, or stops if there is none. It is called when the next step
    /// cannot be taken in the state that the replay is in.
    fn skip_to_keyframe(&mut self) {
        if !self.has_keyframe_ahead() {
            return self.stop_off_course();
        }
        self.note_difference();
        self.must_load = true;
        while self.next_step().is_some_and(|step| step != Step::Keyframe) {
            self.pass_step();
        }
    }

    /// The JSON of the save in the next keyframe.
    fn next_keyframe(&mut self) -> Option<&Value> {
        self.keyframes.read(&self.replay.keyframes, self.position.keyframe)
    }

    fn ends_with_keyframe(&self) -> bool {
        self.replay.steps.last() == Some(&Step::Keyframe)
    }
}

pub(crate) fn start(world: &mut World, replay: Arc<Replay>, speed: f32) {
    resuming::enter_saved(world, replay.start.clone());
    let mut playback = Playback {
        seek_points: SeekPoints::of(&replay),
        replay,
        is_paused: false,
        speed,
        position: default(),
        outcome: None,
        first_difference: None,
        last_agreed: 0,
        must_load: false,
        keyframes: default(),
        reading: default(),
    };
    // The first step is the keyframe that has just been entered.
    playback.pass_step();
    world.insert_resource(playback);
}

fn feed_commands(mut playback: ResMut<Playback>, mut queue: ResMut<CommandQueue>) {
    queue.clear();
    while let Some(Step::Command(command)) = playback.next_step() {
        queue.push_back(command);
        playback.pass_step();
    }
    playback.pass_step();
}

fn check_state(world: &mut World) {
    world.resource_scope(|world, mut playback: Mut<Playback>| {
        let is_on_course = is_on_course(world, &mut playback);
        let is_floor_over = *world.resource::<Verdict>() != Verdict::Open;
        if !is_on_course {
            if is_floor_over {
                // The recorded run did not end its floor here, or not in this way.
                world.insert_resource(Verdict::Open);
                playback.skip_to_keyframe();
            } else if playback.has_keyframe_ahead() {
                playback.note_difference();
            } else {
                playback.stop_off_course();
            }
        }
        // A keyframe that needs no loading must not stop the clock.
        if !is_floor_over {
            pass_keyframes_that_agree(world, &mut playback);
        }
        world.resource_mut::<Holds>().set(Hold::REPLAY, !playback.wants_tick());
    });
}

/// Judges the state that a tick has left, and passes the check after it if there is one.
fn is_on_course(world: &mut World, playback: &mut Playback) -> bool {
    // The recorder checks the last tick of every floor.
    let Some(Step::Check(hash)) = playback.next_step() else {
        return *world.resource::<Verdict>() == Verdict::Open;
    };
    playback.pass_step();
    if playback.next_step() == Some(Step::EndOfFloor) {
        playback.pass_step();
        if !end_floor(world) {
            return false;
        }
    }
    let verdict = *world.resource::<Verdict>();
    let is_run_over = verdict == Verdict::Died
        || verdict == Verdict::Won && world.resource::<LevelRole>().is_last_floor();
    if is_run_over && playback.position.tick < playback.replay.ticks
        || hash.is_some_and(|hash| hash != hash_state(world))
    {
        return false;
    }
    if hash.is_some() {
        playback.last_agreed = playback.position.tick;
    }
    true
}

/// Takes the exit under the hero, even if today's rules would have it wait to be asked. Returns
/// whether the floor is over.
fn end_floor(world: &mut World) -> bool {
    let mut heroes = world.query_filtered::<&Body, With<Hero>>();
    let (exit, level) = (world.resource::<Exit>(), world.resource::<CurrentLevel>());
    let is_on_exit = heroes.iter(world).any(|hero| exit.is_open_under(hero.at, level));
    let mut verdict = world.resource_mut::<Verdict>();
    if is_on_exit && *verdict == Verdict::Open {
        *verdict = Verdict::Won;
    }
    *verdict != Verdict::Open
}

fn pass_keyframes_that_agree(world: &mut World, playback: &mut Playback) {
    while playback.next_step() == Some(Step::Keyframe) && !playback.must_load {
        // A run that is over has ended on course.
        if saving::capture(world).is_none_or(|state| agrees_with_keyframe(state, playback)) {
            playback.pass_step();
        } else {
            playback.must_load = true;
            // A keyframe between floors may have been taken a frame before the next was built.
            if playback.replay.keyframes[playback.position.keyframe].floor.is_some() {
                playback.note_difference();
            }
        }
    }
}

fn agrees_with_keyframe(mut state: SavedRun, playback: &mut Playback) -> bool {
    let Some(keyframe) = playback.next_keyframe() else { return false };
    state.floor.take_if(|_| keyframe["floor"].is_null());
    let state = store::to_json(&state);
    // A keyframe of an older version can agree only once it has been migrated.
    state == *keyframe
        || store::from_json::<SavedRun>(keyframe.clone())
            .is_ok_and(|migrated| state == store::to_json(&migrated))
}

fn follow_between_ticks(world: &mut World) {
    if world.resource::<Session>().mode != Mode::Run {
        world.remove_resource::<Playback>();
        return world.resource_mut::<Holds>().remove(Hold::REPLAY);
    }
    // The player makes no choice during a replay.
    world.resource_mut::<CommandQueue>().clear();
    let is_settled = world.resource::<Run>().is_over || saving::is_floor_built(world);
    world.resource_scope(|world, mut playback: Mut<Playback>| {
        if is_settled && playback.outcome.is_none() {
            pass_keyframes_that_agree(world, &mut playback);
            take_step(world, &mut playback);
        }
        world.resource_mut::<Holds>().set(Hold::REPLAY, !playback.wants_tick());
    });
}

fn take_step(world: &mut World, playback: &mut Playback) {
    let run = world.resource::<Run>();
    let offered = run.choosing().map_or(0, |(_, offered)| offered.len());
    match playback.next_step() {
        None => finish(world, playback),
        Some(Step::Keyframe) => load_keyframe(world, playback),
        Some(_) if run.is_over => playback.skip_to_keyframe(),
        Some(Step::Command(_) | Step::Tick) if offered == 0 => {}
        Some(Step::Choose(index)) if index < offered => {
            let is_shown = *world.resource::<State<Screen>>() == Screen::Offers;
            let read = playback.reading.tick(world.resource::<Time<Real>>().delta());
            if is_shown && read.elapsed_secs() * playback.speed >= READING_SECONDS {
                world.resource_mut::<CommandQueue>().push_back(HeroCommand::Choose(index));
                playback.pass_step();
                playback.reading.reset();
            }
        }
        Some(Step::Continue { has_floor }) => {
            playback.pass_step();
            if playback.next_step() == Some(Step::Keyframe) {
                load_keyframe(world, playback);
            } else if save_and_load(world, has_floor).is_none() {
                playback.skip_to_keyframe();
            }
        }
        Some(_) => playback.skip_to_keyframe(),
    }
}

fn load_keyframe(world: &mut World, playback: &mut Playback) {
    let saved = playback.next_keyframe().and_then(|json| store::from_json(json.clone()).ok());
    let Some(saved) = saved else { return playback.stop_off_course() };
    resuming::enter_saved(world, saved);
    playback.pass_step();
    playback.must_load = false;
}

/// Turns the run into the JSON of a save and loads that, as the player's game did.
fn save_and_load(world: &mut World, has_floor: bool) -> Option<()> {
    let mut saved = saving::capture(world)?;
    saved.floor.take_if(|_| !has_floor);
    resuming::enter_saved(world, store::from_json(store::to_json(&saved)).ok()?);
    Some(())
}

/// No step is left. Gives the run its recorded ending, or finds that it has another.
fn finish(world: &mut World, playback: &mut Playback) {
    let recorded = &playback.replay.summary;
    let recorded_verdict = match recorded.outcome {
        RunOutcome::Won => Verdict::Won,
        RunOutcome::Slain(_) => Verdict::Died,
        RunOutcome::Abandoned => Verdict::Open,
    };
    let run = world.resource::<Run>();
    // A keyframe holds no verdict, so the last one needs it given back.
    if playback.ends_with_keyframe() && !run.is_over && recorded_verdict != Verdict::Open {
        return world.insert_resource(recorded_verdict);
    }
    let replayed = PastRun::of(run, world.resource(), recorded.outcome.clone());
    let is_as_recorded = *world.resource::<Verdict>() == recorded_verdict
        && replayed.floor == recorded.floor
        && (playback.ends_with_keyframe() || replayed.score == recorded.score);
    if is_as_recorded { playback.outcome = Some(Ok(())) } else { playback.stop_off_course() }
}
