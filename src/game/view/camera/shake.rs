//! Blasts and blows shake the screen, unless the player has turned that off.

use bevy::prelude::*;

use crate::game::{
    core::{
        cues::{Cue, CueKind},
        states::Screen,
    },
    session::settings::Settings,
};

/// The world units of shake that fade in a second.
const FADING: f32 = 14.0;
/// How fast the view goes round while it shakes, in radians a second.
const TURNING: f32 = 97.0;

/// All shake of the screen goes through this, so that the setting covers it.
#[derive(Resource, Default)]
pub(in crate::game::view) struct Shake {
    strength: f32,
    /// How far the view is moved in this frame, in world units.
    pub(super) offset: Vec2,
}

impl Shake {
    /// Shakes the screen by this many world units, unless it shakes harder already.
    pub(in crate::game::view) fn jolt(&mut self, strength: f32) {
        self.strength = self.strength.max(strength);
    }
}

pub(super) fn shake_on_cues(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    mut cues: MessageReader<Cue>,
    mut shake: ResMut<Shake>,
) {
    shake.strength = (shake.strength - FADING * time.delta_secs()).max(0.0);
    cues.read().for_each(|cue| shake.jolt(strength_of(cue.0)));
    if !settings.screen_shake || *screen == Screen::Title {
        shake.strength = 0.0;
    }
    shake.offset = Vec2::from_angle(time.elapsed_secs_wrapped() * TURNING) * shake.strength;
}

/// World units by which something shakes the screen.
fn strength_of(kind: CueKind) -> f32 {
    match kind {
        CueKind::Blast | CueKind::Quake | CueKind::Erupt | CueKind::Snare => 4.0,
        CueKind::Roar | CueKind::Triumph | CueKind::Chord => 6.0,
        CueKind::Stun
        | CueKind::Crash
        | CueKind::Relay
        | CueKind::Hurt
        | CueKind::Gate
        | CueKind::Crumble => 3.0,
        CueKind::Slay | CueKind::Chop | CueKind::Howl | CueKind::Enrage => 1.5,
        CueKind::Hit => 1.0,
        _ => 0.0,
    }
}
