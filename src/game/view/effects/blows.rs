//! The smaller effects of a fight: hits, crashes, sweeps, spells and lightning.

use bevy::prelude::*;

use super::{
    Effects,
    animations::Animation,
    debris::{Debris, Throw},
    floor_marks::Mark,
};
use crate::{
    art::Picture,
    content::attack::Travel,
    game::{
        core::{
            cues::{ArcCue, Cue, CueKind},
            schedule::FrameSystems,
            space::TILE,
        },
        sim::{
            combat::{health::HitSource, strikes::Strike},
            monsters::{Monster, Mood},
        },
        view::{combat::warnings::warned_ground, lighting::flashes::Flash, overlay::GOLD},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(raise_dust_along_sweep);
    let drawing = (answer_cues.run_if(on_message::<Cue>), draw_arcs.run_if(on_message::<ArcCue>));
    app.add_systems(Update, drawing.in_set(FrameSystems::Draw));
}

/// World units above a body at which a blow is seen to meet it.
const CHEST_HEIGHT: f32 = 4.0;
/// World units from one puff of dust to the next, along the edge of a sweep.
const PUFF_SPACING: f32 = 11.0;

fn answer_cues(monsters: Query<&Monster>, mut cues: MessageReader<Cue>, mut effects: Effects) {
    for &Cue(kind, at) in cues.read() {
        let mut play =
            |picture, tiles: f32| effects.play(Animation::sized(picture, at, tiles * TILE));
        match kind {
            CueKind::Howl | CueKind::Snare => play("burst-force", 3.0),
            CueKind::Mend => play("mending", 1.0),
            CueKind::Summon | CueKind::Trample => play("burst-force", 1.5),
            // A boss that enters is still high in the air. Its landing has its own effects.
            CueKind::Roar if monsters.iter().any(|it| matches!(it.mood, Mood::Entering(_))) => {}
            CueKind::Roar | CueKind::Stun => play("burst-force", 5.0),
            CueKind::Revive => play("burst-fire", 5.0),
            CueKind::Hit | CueKind::Clang | CueKind::Parry => effects.spark_of_hit(at),
            CueKind::Hurt | CueKind::Slay => {
                effects.spark_of_hit(at);
                effects.mark(Mark::Stain, at - Vec2::Y * 2.0);
            }
            CueKind::Crash => {
                effects.throw(Debris::Stone, 6, Throw::all_round(at, 5.0));
                effects.ring_of_dust(at, 5.0, 5);
                effects.mark(Mark::Cracks, at);
            }
            CueKind::Dash | CueKind::Lunge => effects.ring_of_dust(at - Vec2::Y * 3.0, 0.0, 1),
            CueKind::Gate => effects.ring_of_dust(at, 4.0, 3),
            CueKind::Shatter => {
                effects.throw(Debris::Wood, 5, Throw::all_round(at, 3.5));
            }
            CueKind::Swap => play("poof", 2.0),
            CueKind::Crush => {
                play("mine-thorns", 3.0);
                effects.throw(Debris::Leaf, 10, Throw::all_round(at, 6.0));
            }
            CueKind::Rustle | CueKind::Grow => {
                effects.throw(Debris::Leaf, 3, Throw::all_round(at, 3.0))
            }
            CueKind::Dig => {
                effects.throw(Debris::ShardOf(Picture::SLAB), 3, Throw::all_round(at, 2.5));
            }
            CueKind::Triumph => {
                effects.flash(Flash { seconds: 1.2, ..Flash::new(at, 10.0 * TILE, GOLD) });
            }
            _ => {}
        }
    }
}

impl Effects<'_, '_> {
    fn spark_of_hit(&mut self, at: Vec2) {
        let aside = Vec2::from_angle(rand::random_range(0.0..std::f32::consts::TAU)) * 3.0;
        let at = (at + aside + Vec2::Y * CHEST_HEIGHT).round();
        self.play(Animation { seconds: 0.18, ..Animation::new("hit-spark", at) });
    }
}

/// A sweep without a picture of its own shows how far it reached. A barrel has its fireball for that.
fn raise_dust_along_sweep(
    added: On<Add, Strike>,
    strikes: Query<&Strike>,
    mut effects: Effects,
) -> Result {
    let Strike { zone, travel, picture, cause, .. } = strikes.get(added.entity)?;
    if *travel != Travel::AtOnce || picture.is_some() || *cause == HitSource::Barrel {
        return Ok(());
    }
    let mut last_puff = zone.origin;
    for point in warned_ground(zone, &effects.ground.shots) {
        if point.distance(last_puff) >= PUFF_SPACING {
            last_puff = point;
            // It drifts out to the edge, and no farther.
            let outward = point - zone.origin;
            effects.play(Animation::dust(point - 0.25 * outward, 1.25 * outward));
        }
    }
    if zone.extent() >= 2.0 * TILE {
        effects.mark(Mark::Cracks, zone.origin + zone.heading * TILE);
    }
    Ok(())
}

fn draw_arcs(mut arcs: MessageReader<ArcCue>, mut effects: Effects) {
    for &ArcCue([from, to]) in arcs.read() {
        let (pieces, angle) = ((from.distance(to) / TILE).ceil(), (to - from).to_angle());
        for nth in 0..pieces as u32 {
            let at = from.lerp(to, (nth as f32 + 0.5) / pieces);
            effects.play(Animation { angle, ..Animation::sized("zap", at, TILE) });
        }
    }
}
