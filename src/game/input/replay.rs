//! In a replay the keys of play pause it, set its speed and seek in it.

use bevy::prelude::*;

use super::actions::Actions;
use crate::game::{
    core::{
        notices::{Notice, Notices},
        schedule::FrameSystems,
        states::Screen,
    },
    session::{bindings::Action, recording::playback::Playback},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        steer_replay.in_set(FrameSystems::Listen).run_if(in_state(Screen::Playing)),
    );
}

fn steer_replay(
    actions: Actions,
    mut playback: If<ResMut<Playback>>,
    mut notices: ResMut<Notices>,
) {
    playback.is_paused ^= actions.count(Action::Strike) % 2 == 1;
    playback.change_speed(actions.count(Action::Right) - actions.count(Action::Left));
    for action in actions.presses().flat_map(|press| &press.actions) {
        let (points, tick) = (&playback.seek_points, playback.position.tick);
        let wanted = match action {
            Action::Up | Action::Down => points.next_floor(tick, *action == Action::Down),
            Action::Dash | Action::Dig => points.next_keyframe(tick, *action == Action::Dig),
            _ => continue,
        };
        match wanted {
            Some(point) => playback.seek(point),
            None if points.has_only_start() => notices.answer(Notice::NoLaterSeekPoint),
            None => {}
        }
    }
}
