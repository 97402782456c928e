//! The slabs of newly opened squares crumble, in a ripple from where the opening began. A chord blows
//! those near it into the air.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    art::Picture,
    game::{
        core::{
            cues::{Cue, CueKind},
            schedule::FrameSystems,
            space::{self, TILE},
        },
        plugin::{BUILD_LEVEL, BuildSystems},
        sim::{boards::mined_rooms::MinedRoom, hero::HeroTile},
        view::{
            depth,
            effects::{
                Effects,
                debris::{Debris, Throw},
            },
            overlay::Overlay,
        },
    },
    levels::{grid::Pos, minefield::rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Crumbling>();
    let forget = |mut crumbling: ResMut<Crumbling>| *crumbling = default();
    app.add_systems(BUILD_LEVEL, forget.in_set(BuildSystems::Clear));
    let is_crumbling = |crumbling: Res<Crumbling>| !crumbling.ages.is_empty();
    app.add_systems(
        Update,
        (find_opened_squares, crumble.run_if(is_crumbling)).chain().in_set(FrameSystems::Draw),
    );
}

const CRUMBLING_SECONDS: f32 = 0.36;
const RIPPLE_TILES_A_SECOND: f32 = 12.0;
/// Tiles from a chord within which opened slabs fly.
const THROWN_WITHIN: f32 = 3.2;

#[derive(Resource, Default)]
pub(super) struct Crumbling {
    /// Whether each tile of a board was covered when it was last drawn.
    was_covered: HashMap<Pos, bool>,
    /// Seconds since each slab began to crumble. They are negative until the ripple reaches it.
    ages: HashMap<Pos, f32>,
    /// The slabs that will fly when the ripple reaches them, each with its direction.
    thrown: HashMap<Pos, Vec2>,
}

impl Crumbling {
    /// Whether enough of a slab is left to hide the number under it.
    pub(super) fn hides(&self, tile: Pos) -> bool {
        self.ages.get(&tile).is_some_and(|&age| age < CRUMBLING_SECONDS / 2.0)
    }
}

pub(super) fn find_opened_squares(
    hero: Single<&HeroTile>,
    rooms: Query<&MinedRoom, Changed<MinedRoom>>,
    mut cues: MessageReader<Cue>,
    mut crumbling: ResMut<Crumbling>,
) {
    let (mut origin, mut chord) = (space::centre(hero.tile), None);
    for &Cue(kind, at) in cues.read() {
        match kind {
            CueKind::Dig => origin = at,
            CueKind::Chord => chord = Some(at),
            _ => {}
        }
    }
    let mut opened = Vec::new();
    for room in &rooms {
        for square in room.floor.size().squares() {
            let (tile, face) = (room.floor.tile(square), room.game.face(square));
            let was_covered = crumbling.was_covered.insert(tile, face.is_covered()) == Some(true);
            if was_covered && matches!(face, Face::Open(_)) {
                opened.push((tile, space::centre(tile).distance(origin)));
            }
        }
    }
    let from_chord = |&(tile, _): &(Pos, f32)| {
        let offset = space::centre(tile) - chord?;
        (offset.length() <= THROWN_WITHIN * TILE).then(|| (tile, offset.normalize_or(Vec2::Y)))
    };
    crumbling.thrown.extend(opened.iter().filter_map(from_chord));
    let nearest = opened.iter().map(|&(_, distance)| distance).fold(f32::INFINITY, f32::min);
    let age_at = |distance: f32| (nearest - distance) / TILE / RIPPLE_TILES_A_SECOND;
    crumbling.ages.extend(opened.into_iter().map(|(tile, distance)| (tile, age_at(distance))));
}

fn crumble(
    time: Res<Time<Real>>,
    mut crumbling: ResMut<Crumbling>,
    mut effects: Effects,
    mut overlay: Overlay,
) {
    let Crumbling { ages, thrown, .. } = &mut *crumbling;
    ages.retain(|&tile, age| {
        let (at, depth) = (space::centre(tile), depth::FLOOR + depth::STEP);
        let share = *age / CRUMBLING_SECONDS;
        if share >= 0.0 {
            if let Some(toward) = thrown.remove(&tile) {
                effects.throw(Debris::Slab, 1, Throw { from: at, toward, spread: 0.3, speed: 6.0 });
                effects.ring_of_dust(at, 2.0, 2);
                return false;
            }
            overlay.frame("slab-crumble", share, at, depth);
        }
        // The biome's own slab fades into the pieces, which are the same in every biome.
        let alpha = (1.0 - 3.0 * share).clamp(0.0, 1.0);
        overlay.tile(Picture::SLAB, at, depth + depth::STEP).tinted(Color::WHITE.with_alpha(alpha));
        *age += time.delta_secs();
        *age < CRUMBLING_SECONDS
    });
}
