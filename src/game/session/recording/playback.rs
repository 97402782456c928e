//! Plays a recording through the same queue of commands as a player, and stops where it differs.

use std::{fmt, sync::Arc};

use bevy::{prelude::*, time::Stopwatch};

use super::{Replay, Step, hash_state};
use crate::{
    game::{
        core::{
            commands::{CommandQueue, HeroCommand},
            level::Verdict,
            schedule::{Hold, Holds, TickSystems},
            states::Screen,
        },
        session::{Mode, Session, SessionSystems, resuming, run::Run, saving},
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

/// While this exists, the run is a replay: the onlooker's keys do not reach the hero, and nothing
/// is saved or counted.
#[derive(Resource)]
pub(crate) struct Playback {
    pub(crate) replay: Arc<Replay>,
    pub(crate) is_paused: bool,
    /// As a multiple of the usual.
    pub(crate) speed: f32,
    /// How many have been played.
    pub(crate) ticks: u32,
    /// `None` until it has stopped for good.
    pub(crate) outcome: Option<Result<(), Difference>>,
    /// The index of the next step.
    next: usize,
    last_agreed: u32,
    reading: Stopwatch,
}

/// Ticks are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difference {
    pub(crate) tick: u32,
    /// The last that was checked before it. 0 is the start.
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

    /// By so many of the [`Self::SPEEDS`].
    pub(crate) fn change_speed(&mut self, steps: i32) {
        let now = Self::SPEEDS.partition_point(|&speed| speed < self.speed) as i32;
        self.speed = Self::SPEEDS[(now + steps).clamp(0, Self::SPEEDS.len() as i32 - 1) as usize];
    }

    pub(crate) fn next_step(&self) -> Option<Step> {
        self.replay.steps.get(self.next).copied()
    }

    fn wants_tick(&self) -> bool {
        self.outcome.is_none()
            && !self.is_paused
            && matches!(self.next_step(), Some(Step::Command(_) | Step::Tick))
    }

    fn note_difference(&mut self) {
        self.outcome = Some(Err(Difference { tick: self.ticks, last_agreed: self.last_agreed }));
    }
}

pub(crate) fn start(world: &mut World, replay: Arc<Replay>, speed: f32) {
    resuming::enter_saved(world, replay.start.clone());
    world.insert_resource(Playback {
        replay,
        is_paused: false,
        speed,
        ticks: 0,
        outcome: None,
        next: 0,
        last_agreed: 0,
        reading: default(),
    });
}

fn feed_commands(mut playback: ResMut<Playback>, mut queue: ResMut<CommandQueue>) {
    queue.clear();
    while let Some(Step::Command(command)) = playback.next_step() {
        queue.push_back(command);
        playback.next += 1;
    }
    (playback.next, playback.ticks) = (playback.next + 1, playback.ticks + 1);
}

fn check_state(world: &mut World) {
    world.resource_scope(|world, mut playback: Mut<Playback>| {
        match playback.next_step() {
            Some(Step::Check(hash)) if hash == hash_state(world) => {
                (playback.next, playback.last_agreed) = (playback.next + 1, playback.ticks);
            }
            Some(Step::Check(_)) => playback.note_difference(),
            // The recorder checks the last tick of every floor.
            _ if *world.resource::<Verdict>() != Verdict::Open => playback.note_difference(),
            _ => {}
        }
        world.resource_mut::<Holds>().set(Hold::REPLAY, !playback.wants_tick());
    });
}

fn follow_between_ticks(world: &mut World) {
    if world.resource::<Session>().mode != Mode::Run {
        world.remove_resource::<Playback>();
        return world.resource_mut::<Holds>().remove(Hold::REPLAY);
    }
    // The onlooker makes no choice.
    world.resource_mut::<CommandQueue>().clear();
    let is_settled = world.resource::<Run>().is_over || saving::is_floor_built(world);
    world.resource_scope(|world, mut playback: Mut<Playback>| {
        if is_settled && playback.outcome.is_none() {
            take_step(world, &mut playback);
        }
        world.resource_mut::<Holds>().set(Hold::REPLAY, !playback.wants_tick());
    });
}

fn take_step(world: &mut World, playback: &mut Playback) {
    let run = world.resource::<Run>();
    let offered = run.choosing().map_or(0, |(_, offered)| offered.len());
    match playback.next_step() {
        None => playback.outcome = Some(Ok(())),
        Some(_) if run.is_over => playback.note_difference(),
        Some(Step::Command(_) | Step::Tick) if offered == 0 => {}
        Some(Step::Choose(index)) if index < offered => {
            let is_shown = *world.resource::<State<Screen>>() == Screen::Gifts;
            let read = playback.reading.tick(world.resource::<Time<Real>>().delta());
            if is_shown && read.elapsed_secs() * playback.speed >= READING_SECONDS {
                world.resource_mut::<CommandQueue>().push_back(HeroCommand::Choose(index));
                (playback.next, playback.reading) = (playback.next + 1, default());
            }
        }
        Some(Step::Continue { has_floor }) => match save_and_load(world, has_floor) {
            Some(()) => playback.next += 1,
            None => playback.note_difference(),
        },
        Some(_) => playback.note_difference(),
    }
}

/// By way of the text of a save, as the player's run went.
fn save_and_load(world: &mut World, has_floor: bool) -> Option<()> {
    let mut saved = saving::capture(world)?;
    saved.floor.take_if(|_| !has_floor);
    resuming::enter_saved(world, store::parse(&store::to_bytes(&saved).ok()?).ok()?);
    Some(())
}
