//! In a replay the keys that attack and walk pause it and set its speed.

use bevy::prelude::*;

use super::actions::Actions;
use crate::game::{
    core::{schedule::FrameSystems, states::Screen},
    session::{bindings::Action, recording::playback::Playback},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        steer_replay.in_set(FrameSystems::Listen).run_if(in_state(Screen::Playing)),
    );
}

fn steer_replay(actions: Actions, mut playback: If<ResMut<Playback>>) {
    playback.is_paused ^= actions.count(Action::Strike) % 2 == 1;
    playback.change_speed(actions.count(Action::Right) - actions.count(Action::Left));
}
