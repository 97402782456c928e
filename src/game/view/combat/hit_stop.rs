//! Slows time almost to a stop for an instant when a blow lands, and otherwise runs it at the speed
//! of the hero's focus, of the easier mode or of a replay. The ticks only come later, so this changes
//! nothing that happens.

use bevy::{prelude::*, time::TimeUpdateStrategy};

use crate::game::{
    core::{
        cues::{Cue, CueKind},
        schedule::FrameSystems,
    },
    session::{Mode, Session, recording::playback::Playback, run::Run},
    sim::hero::{abilities::Abilities, focus::Focus},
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
        CueKind::Slay | CueKind::Crash | CueKind::Crumble => 0.06,
        CueKind::Hurt | CueKind::Stun | CueKind::Chord => 0.11,
        CueKind::Erupt | CueKind::Snare => 0.15,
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
    heroes: Query<&Abilities>,
    mut cues: MessageReader<Cue>,
    mut seconds_left: Local<f32>,
) {
    let is_focused = playback.is_none() && heroes.iter().any(|hero| hero.focus.is_slowing_time);
    let replay_speed = playback.map_or(1.0, |playback| playback.speed);
    *seconds_left = cues
        .read()
        .map(|cue| seconds_of(cue.0))
        .fold((*seconds_left - real.delta_secs() * replay_speed).max(0.0), f32::max);
    let usual = run
        .filter(|_| session.mode == Mode::Run)
        .and_then(|run| run.speed_percent)
        .map_or(1.0, |percent| percent as f32 / 100.0);
    let usual = if is_focused { Focus::SPEED * usual } else { usual };
    time.set_relative_speed(replay_speed * if *seconds_left > 0.0 { STOPPED_SPEED } else { usual });
}
