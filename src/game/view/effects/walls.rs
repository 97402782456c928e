//! A blow bites into a wall, and a wall comes down.

use bevy::prelude::*;

use super::{
    Effects,
    animations::Animation,
    debris::{Debris, Throw},
    floor_marks::Mark,
};
use crate::{
    art::Picture,
    game::{
        core::{
            cues::{Cue, CueKind},
            schedule::FrameSystems,
            space::{self, TILE},
        },
        sim::{hero::Hero, physics::Body},
        view::{depth, lighting::flashes::Flash},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, break_walls.run_if(on_message::<Cue>).in_set(FrameSystems::Draw));
}

/// The tint that turns the stones and dust of a bursting wall into greenery.
const LEAFY_BURST: Color = Color::srgb(0.6, 1.0, 0.45);
/// The light of a blade on a wall.
const GLINT: Color = Color::srgb(0.8, 0.7, 0.5);

fn break_walls(
    hero: Single<&Body, With<Hero>>,
    mut cues: MessageReader<Cue>,
    mut effects: Effects,
) {
    let is_leafy = effects.art.has_leafy_walls;
    let rubble = if is_leafy { Debris::Leaf } else { Debris::Stone };
    let chunks = if is_leafy { Debris::Wood } else { Debris::ShardOf(Picture::LONE_BRICK) };
    let cues: Vec<_> = cues.read().collect();
    // Walls that fall to one blast share their debris, or it would bury the blast.
    let falling = cues.iter().filter(|cue| cue.0 == CueKind::Crumble).count().max(1);
    let share = |pieces: u32| (pieces as f32 / (falling as f32).sqrt()).ceil() as u32;
    for &Cue(kind, at) in cues {
        let outward = space::direction(space::side_of(hero.at - at));
        match kind {
            CueKind::Chop => {
                // Blows cross, as those of an axe do.
                let angle = if rand::random() { 0.0 } else { std::f32::consts::FRAC_PI_2 };
                let slash = Animation::new("wall-slash", at);
                let depth = depth::GLOWING + depth::STEP;
                effects.play(Animation { seconds: 0.28, angle, depth, ..slash });
                let face = at + outward * (TILE / 2.0 + 1.0);
                // They spray past the hero on both sides.
                for side in [-1.0, 1.0] {
                    let toward = Vec2::from_angle(side).rotate(outward);
                    let throw = Throw { from: face, toward, spread: 0.5, speed: 7.0 };
                    effects.throw(rubble, if is_leafy { 4 } else { 2 }, throw);
                    effects.throw(chunks, 1, throw);
                }
                effects.ring_of_dust(face, 2.0, 2);
                effects.flash(Flash { seconds: 0.15, ..Flash::new(face, 2.5 * TILE, GLINT) });
            }
            CueKind::Crumble => {
                let tint = if is_leafy { LEAFY_BURST } else { Color::WHITE };
                let (burst, depth) =
                    (Animation::new("wall-burst", at), depth::BLASTS - depth::STEP);
                effects.play(Animation { seconds: 0.5, depth, tint, ..burst });
                let through = Throw { from: at, toward: -outward, spread: 0.9, speed: 9.0 };
                effects.throw(chunks, share(5), through);
                effects.throw(rubble, share(5), through);
                let scattered = share(if is_leafy { 12 } else { 5 });
                effects.throw(rubble, scattered, Throw::all_round(at, 7.0));
                effects.ring_of_dust(at, 0.6 * TILE, share(6));
                effects.mark(Mark::Cracks, at);
                if falling == 1 {
                    effects.flash(Flash::new(at, 4.0 * TILE, GLINT));
                }
            }
            _ => {}
        }
    }
}
