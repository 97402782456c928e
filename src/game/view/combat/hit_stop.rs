//! Slows time almost to a stop for an instant when a blow lands, and otherwise runs it at the speed
//! of the easier mode or of a replay. The ticks only come later, so this changes nothing that
//! happens.

use bevy::{prelude::*, time::TimeUpdateStrategy};

use crate::game::{
    core::{
        cues::{Cue, CueKind},
        schedule::FrameSystems,
    },
    session::{Mode, Session, recording::playback::Playback, run::Run},
};

pub(super) fn plugin(app: &mut App) {
    let follows_the_clock =
        |strategy: Res<TimeUpdateStrategy>| matches!(*strategy, TimeUpdateStrategy::Automatic);
    app.add_systems(Update, stop_on_hits.in_set(FrameSystems::Draw).run_if(follows_the_clock));
}

const STOPPED_SPEED: f32 = 0.1;

fn seconds_of(kind: CueKind) -> f32 {
    match kind {
        CueKind::Hit | CueKind::Parry => 0.04,
        CueKind::Slay | CueKind::Crash => 0.06,
        CueKind::Hurt | CueKind::Stun => 0.11,
        CueKind::Triumph | CueKind::Revive => 0.5,
        _ => 0.0,
    }
}

fn stop_on_hits(
    real: Res<Time<Real>>,
    mut time: ResMut<Time<Virtual>>,
    session: Res<Session>,
    run: Option<Res<Run>>,
    playback: Option<Res<Playback>>,
    mut cues: MessageReader<Cue>,
    mut seconds_left: Local<f32>,
) {
    let replay_speed = playback.map_or(1.0, |playback| playback.speed);
    *seconds_left = cues
        .read()
        .map(|cue| seconds_of(cue.0))
        .fold((*seconds_left - real.delta_secs() * replay_speed).max(0.0), f32::max);
    let usual = run
        .filter(|_| session.mode == Mode::Run)
        .and_then(|run| run.speed_percent)
        .map_or(1.0, |percent| percent as f32 / 100.0);
    time.set_relative_speed(replay_speed * if *seconds_left > 0.0 { STOPPED_SPEED } else { usual });
}
