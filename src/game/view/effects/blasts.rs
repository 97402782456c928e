//! The blasts of mines and barrels, and the bursts where lobs land.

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
            cues::{BurstCue, Cue, CueKind},
            rules::ActiveContent,
            schedule::FrameSystems,
            space::TILE,
        },
        sim::{boards::mines::MINE_BLAST_TILES, terrain::props::BLAST_TILES},
        view::{depth, lighting::flashes::Flash},
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_news = on_message::<Cue>.or_eager(on_message::<BurstCue>);
    app.add_systems(Update, start_blasts.run_if(has_news).in_set(FrameSystems::Draw));
}

pub(crate) const FIREBALL: &str = "explosion";
/// Seconds that a blast with many frames lasts. One with few is over sooner.
const BLAST_SECONDS: f32 = 0.65;
const MOST_SECONDS_A_FRAME: f32 = 0.1;

fn start_blasts(
    content: Res<ActiveContent>,
    mut cues: MessageReader<Cue>,
    mut bursts: MessageReader<BurstCue>,
    mut effects: Effects,
) {
    for &Cue(kind, at) in cues.read() {
        match kind {
            CueKind::Erupt => {
                let picture = content.biome(&effects.level.biome).mine.picture.as_deref();
                effects.blast(picture.unwrap_or(FIREBALL), at, (2.0 * MINE_BLAST_TILES).ceil());
                effects.burst_slab(at, 7.0);
            }
            // There a mine hurts only the digger, and the numbers round it are needed.
            CueKind::Blast if effects.is_pure_minefield() => {
                effects.fireball(FIREBALL, at, 2.0);
                effects.burst_slab(at, 4.0);
            }
            CueKind::Blast => {
                effects.blast(FIREBALL, at, 2.0 * BLAST_TILES);
                if effects.touches_board(Rect::from_center_size(at, Vec2::ONE)) {
                    effects.burst_slab(at, 7.0);
                } else {
                    effects.throw(Debris::Wood, 9, Throw::all_round(at, 7.0));
                    effects.throw(Debris::Stone, 3, Throw::all_round(at, 5.0));
                }
            }
            _ => {}
        }
    }
    for &BurstCue { at, tiles, ref picture } in bursts.read() {
        effects.fireball(picture.as_deref().unwrap_or(FIREBALL), at, 2.0 * tiles);
        effects.throw(Debris::Stone, 2, Throw::all_round(at, 4.0));
        effects.mark(if picture.is_none() { Mark::Scorch } else { Mark::Cracks }, at);
    }
}

impl Effects<'_, '_> {
    /// Plays a picture this many tiles wide, which lights the room in its own colour.
    fn fireball(&mut self, picture: &str, at: Vec2, tiles: f32) {
        let fireball = Animation::sized(picture, at, tiles * TILE);
        let frames = self.art.named(picture).frames.max(3) as f32;
        let seconds = BLAST_SECONDS.min(frames * MOST_SECONDS_A_FRAME);
        self.play(Animation { seconds, depth: depth::BLASTS, ..fireball });
        self.flash(Flash::new(at, 2.0 * tiles * TILE, self.art.named(picture).glow));
    }

    /// A fireball that also raises dust, scorches the floor and leaves smoke.
    fn blast(&mut self, picture: &str, at: Vec2, tiles: f32) {
        self.fireball(picture, at, tiles);
        self.ring_of_dust(at, 0.5 * tiles * TILE, 7);
        self.mark(Mark::Scorch, at);
        self.play(Animation {
            delay: 0.6 * BLAST_SECONDS,
            seconds: 1.0,
            drift: Vec2::new(rand::random_range(-6.0..6.0), 16.0),
            depth: depth::AIR,
            tint: Color::WHITE.with_alpha(0.7),
            ..Animation::new("mine-smoke", at + Vec2::Y * 12.0)
        });
    }

    /// Throws the pieces of the slab that covered a mine, at up to this many tiles a second.
    fn burst_slab(&mut self, at: Vec2, speed: f32) {
        self.throw(Debris::ShardOf(Picture::SLAB), 5, Throw::all_round(at, speed));
        self.throw(Debris::Stone, 5, Throw::all_round(at, 1.3 * speed));
    }
}
