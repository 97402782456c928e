//! A boss drops into its arena, and its landing shakes the floor.

use bevy::prelude::*;

use crate::game::{
    core::{
        cues::{CueKind, SoundCue},
        schedule::FrameSystems,
        space::TILE,
    },
    sim::{
        monsters::{Monster, Mood},
        physics::Body,
    },
    view::{
        camera::shake::Shake,
        depth,
        effects::{
            Effects,
            animations::Animation,
            debris::{Debris, Throw},
            floor_marks::Mark,
        },
        lighting::flashes::Flash,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, land_boss.in_set(FrameSystems::Draw));
}

/// The share of its entrance after which a boss has landed.
pub(super) const LANDING_SHARE: f32 = 0.3;
/// World units by which a landing shakes the screen.
const LANDING_SHAKE: f32 = 7.0;
/// World units from which a boss drops.
const DROP_HEIGHT: f32 = 150.0;

/// World units between a boss that is entering and the floor.
pub(super) fn drop_height(monster: &Monster) -> Option<f32> {
    let Mood::Entering(timer) = &monster.mood else { return None };
    Some(DROP_HEIGHT * (1.0 - (timer.fraction() / LANDING_SHARE).min(1.0).powi(2)))
}

fn land_boss(
    monsters: Query<(&Monster, &Body)>,
    mut effects: Effects,
    mut shake: ResMut<Shake>,
    mut was_falling: Local<bool>,
) {
    let entering = monsters.iter().find_map(|(it, body)| Some((drop_height(it)?, body.at)));
    let is_falling = entering.is_some_and(|(height, _)| height > 0.0);
    let has_landed = std::mem::replace(&mut *was_falling, is_falling) && !is_falling;
    let Some((_, at)) = entering.filter(|_| has_landed) else { return };
    effects.commands.write_message(SoundCue(CueKind::Crash.sound()));
    shake.jolt(LANDING_SHAKE);
    let ring = Animation::sized("burst-force", at, 6.0 * TILE);
    effects.play(Animation { depth: depth::DUST, ..ring });
    effects.ring_of_dust(at, 2.0 * TILE, 14);
    // The stones fly out from under its rim, and none across its face.
    for toward in (0..14).map(|nth| Vec2::from_angle(2.4 + nth as f32 * 0.36)) {
        let from = at + toward * 1.25 * TILE;
        effects.throw(Debris::Stone, 1, Throw { from, toward, spread: 0.3, speed: 8.0 });
    }
    for side in [-1.0, 1.0] {
        effects.mark(Mark::Cracks, at + Vec2::new(side * 12.0, -6.0));
    }
    effects.flash(Flash::new(at, 8.0 * TILE, Color::srgb(0.8, 0.75, 0.65)));
}
