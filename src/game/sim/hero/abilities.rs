//! What a hero can do at the press of a button, and how long each must wait to be used again.

use std::time::Duration;

use bevy::{prelude::*, time::Stopwatch};
use serde::{Deserialize, Serialize};

use super::focus::Focus;
use crate::game::{
    core::{
        cues::{Cue, CueKind},
        schedule::TICK,
    },
    sim::physics::Body,
};

/// Seconds after the end of a dash in which an attack is the weapon's second move.
const FOLLOW_UP_SECONDS: f32 = 0.3;

#[derive(Component, Clone, Default, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
pub(crate) struct Abilities {
    pub(crate) dash: Dash,
    pub(crate) attack: WeaponAttack,
    pub(crate) focus: Focus,
}

/// The wait from one use of an ability until the next.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Cooldown(Option<Timer>);

impl Cooldown {
    pub(crate) fn is_ready(&self) -> bool {
        self.0.is_none()
    }

    /// How much of the wait has passed, from 0 to 1.
    pub(crate) fn readiness(&self) -> f32 {
        self.0.as_ref().map_or(1.0, Timer::fraction)
    }

    pub(super) fn start(&mut self, wait: Duration) {
        self.0 = Some(Timer::new(wait, TimerMode::Once));
    }

    /// Ends the wait at once. Returns whether there was one.
    pub(crate) fn finish(&mut self) -> bool {
        self.0.take().is_some()
    }

    /// Advances the wait by a tick. Returns whether the wait has ended in this tick.
    fn tick(&mut self) -> bool {
        self.0.take_if(|timer| timer.tick(TICK).is_finished()).is_some()
    }
}

/// The state of the hero's dash. A dash passes through monsters and their blows, and over pits and
/// spikes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Dash {
    pub(crate) cooldown: Cooldown,
    /// The time since the last dash began.
    since_start: Option<Stopwatch>,
    /// Seconds for which the last dash lasts.
    duration: f32,
}

impl Dash {
    pub(crate) fn is_under_way(&self) -> bool {
        self.since_start.as_ref().is_some_and(|since| since.elapsed_secs() < self.duration)
    }

    /// Whether the last dash began so lately that the next swing is the weapon's second move.
    pub(crate) fn leads_into_attack(&self) -> bool {
        let window = self.duration + FOLLOW_UP_SECONDS;
        self.since_start.as_ref().is_some_and(|since| since.elapsed_secs() < window)
    }

    /// Notes that the second move has been made, so that one dash gives only one.
    pub(super) fn follow_up(&mut self) {
        self.since_start = None;
    }

    pub(super) fn start(&mut self, duration: f32, cooldown_seconds: f32) {
        (self.since_start, self.duration) = (Some(default()), duration);
        self.cooldown.start(Duration::from_secs_f32(cooldown_seconds));
    }
}

/// A swing of the weapon in hand.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct WeaponAttack {
    pub(crate) cooldown: Cooldown,
    /// Runs while a press waits for the cooldown to end.
    pub(super) buffered_press: Option<Timer>,
}

pub(crate) fn tick_abilities(
    mut heroes: Query<(&mut Abilities, &Body)>,
    mut cues: MessageWriter<Cue>,
) {
    for (mut abilities, body) in &mut heroes {
        let Abilities { dash, attack, .. } = &mut *abilities;
        if dash.cooldown.tick() {
            cues.write(Cue(CueKind::Ready, body.at));
        }
        if let Some(since) = &mut dash.since_start {
            since.tick(TICK);
        }
        attack.cooldown.tick();
        attack.buffered_press.take_if(|press| press.tick(TICK).is_finished());
    }
}
