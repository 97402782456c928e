//! Shows the list of keys when a level begins and when the player stands idle, and hides it
//! otherwise.

use bevy::prelude::*;

use crate::game::{
    core::schedule::FrameSystems,
    plugin::{BUILD_LEVEL, BuildSystems},
    sim::hero::intent::Intent,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reminder>();
    app.add_systems(
        BUILD_LEVEL,
        (|mut reminder: ResMut<Reminder>| *reminder = default()).in_set(BuildSystems::Show),
    );
    app.add_systems(Update, track_activity.in_set(FrameSystems::Draw));
}

/// Seconds of play after which the list is hidden.
const BUSY_SECONDS: f32 = 6.0;
/// Seconds of doing nothing after which the list is shown again.
const IDLE_SECONDS: f32 = 4.0;

/// Seconds for which the player has been busy in this level, and idle since.
#[derive(Resource, Default)]
pub(super) struct Reminder {
    busy: f32,
    idle: f32,
}

impl Reminder {
    pub(super) fn is_due(&self) -> bool {
        self.busy < BUSY_SECONDS || self.idle > IDLE_SECONDS
    }
}

fn track_activity(time: Res<Time>, intent: Single<&Intent>, mut reminder: ResMut<Reminder>) {
    if intent.heading != default() || intent.holds_attack || !intent.commands.is_empty() {
        *reminder = Reminder { busy: reminder.busy + time.delta_secs(), idle: 0.0 };
    } else {
        reminder.idle += time.delta_secs();
    }
}
