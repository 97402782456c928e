//! The slabs of newly opened squares crumble, in a ripple from where the opening began.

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
        view::{depth, overlay::Overlay},
    },
    levels::{grid::Pos, minefield::rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Crumbling>();
    let forget = |mut crumbling: ResMut<Crumbling>| *crumbling = default();
    app.add_systems(BUILD_LEVEL, forget.in_set(BuildSystems::Clear));
    app.add_systems(Update, (find_opened_squares, crumble).chain().in_set(FrameSystems::Draw));
}

const CRUMBLING_SECONDS: f32 = 0.36;
const RIPPLE_TILES_A_SECOND: f32 = 12.0;

#[derive(Resource, Default)]
pub(super) struct Crumbling {
    /// Whether each tile of a board was covered when it was last drawn.
    was_covered: HashMap<Pos, bool>,
    /// Seconds since each slab began to crumble. They are negative until the ripple reaches it.
    ages: HashMap<Pos, f32>,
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
    let dig = cues.read().filter(|cue| cue.0 == CueKind::Dig).last();
    let origin = dig.map_or(space::centre(hero.tile), |cue| cue.1);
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
    let nearest = opened.iter().map(|&(_, distance)| distance).fold(f32::INFINITY, f32::min);
    let age_at = |distance: f32| (nearest - distance) / TILE / RIPPLE_TILES_A_SECOND;
    crumbling.ages.extend(opened.into_iter().map(|(tile, distance)| (tile, age_at(distance))));
}

fn crumble(time: Res<Time<Real>>, mut crumbling: ResMut<Crumbling>, mut overlay: Overlay) {
    crumbling.ages.retain(|&tile, age| {
        let (at, depth) = (space::centre(tile), depth::FLOOR + depth::STEP);
        let share = *age / CRUMBLING_SECONDS;
        if share >= 0.0 {
            overlay.frame("slab-crumble", share, at, depth);
        }
        // The biome's own slab fades into the pieces, which are the same in every biome.
        let alpha = (1.0 - 3.0 * share).clamp(0.0, 1.0);
        overlay.tile(Picture::SLAB, at, depth + depth::STEP).tinted(Color::WHITE.with_alpha(alpha));
        *age += time.delta_secs();
        *age < CRUMBLING_SECONDS
    });
}
