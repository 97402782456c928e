//! Draws the hedges that grow in play.

use bevy::prelude::*;

use crate::game::{
    core::{
        schedule::FrameSystems,
        space::{self, TILE},
    },
    sim::{actors::Team, terrain::hedges::Hedges},
    view::{art::ArtAssets, depth, frame::InView, overlay::Overlay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_hedges.in_set(FrameSystems::Draw));
}

/// A hedge's picture has two frames of sprouting, two kinds of grown hedge, and one of withering.
const GROWN_FRAME: usize = 2;
const WITHERING_FRAME: usize = 4;
const WITHERING_SECONDS: f32 = 0.8;

fn draw_hedges(hedges: Res<Hedges>, art: Res<ArtAssets>, seen: InView, mut overlay: Overlay) {
    for (&tile, hedge) in hedges.iter().filter(|(tile, _)| seen.shows(space::centre(**tile))) {
        let at = space::centre(tile);
        let (frame, depth) = match hedge.is_grown {
            false => (usize::from(hedge.sprouting_share() > 0.5), depth::SHADOWS),
            true if hedge.life.remaining_secs() < WITHERING_SECONDS => {
                (WITHERING_FRAME, depth::standing(at.y + TILE / 4.0))
            }
            true => {
                (GROWN_FRAME + (tile.x + tile.y) as usize % 2, depth::standing(at.y + TILE / 4.0))
            }
        };
        let atlas = art.named(if hedge.team == Team::Hero { "hedge" } else { "hedge-thorny" });
        overlay.sprite(atlas.sprite(frame % atlas.frames), at, depth);
    }
}
