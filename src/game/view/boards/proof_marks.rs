//! Shows why a square is a mine or is safe: its number is lit, and the squares that the number
//! counts are framed. An arrow points at any other tile that a lesson speaks of.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{schedule::FrameSystems, space},
        plugin::{BUILD_LEVEL, BuildSystems},
        sim::{boards::mined_rooms::MinedRoom, hero::HeroTile},
        view::{
            depth,
            overlay::{CYAN, DARK, GOLD, Overlay, RED},
        },
    },
    levels::{
        grid::{Area, Pos},
        minefield::proofs::Proof,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MarkedProof>().init_resource::<PointedTile>();
    let forget = |mut marked: ResMut<MarkedProof>| marked.0 = None;
    app.add_systems(BUILD_LEVEL, forget.in_set(BuildSystems::Clear));
    app.add_systems(Update, (draw_proof, draw_arrow).in_set(FrameSystems::Draw));
}

/// The proof that a lesson or the setting points out, with the entity of its room.
#[derive(Resource, Default)]
pub(crate) struct MarkedProof(pub(crate) Option<(Entity, Proof)>);

#[derive(Resource, Default)]
pub(crate) struct PointedTile(pub(crate) Option<Pos>);

fn draw_arrow(pointed: Res<PointedTile>, mut overlay: Overlay) {
    let Some(tile) = pointed.0 else { return };
    let at = space::centre(tile) + Vec2::Y * (10.0 + 3.0 * overlay.pulse());
    let arrow = overlay.frame("reticle", 0.0, at, depth::NUMBERS - depth::STEP);
    arrow.turned(-std::f32::consts::FRAC_PI_2).sized(1.5 * space::TILE).tinted(GOLD);
}

fn draw_proof(
    marked: Res<MarkedProof>,
    hero: Single<&HeroTile>,
    rooms: Query<&MinedRoom>,
    mut overlay: Overlay,
) {
    let Some((Ok(room), proof)) = marked.0.map(|(room, proof)| (rooms.get(room), proof)) else {
        return;
    };
    let (pulse, tile) = (overlay.pulse(), room.floor.tile(proof.square));
    if let Some(number) = proof.number.map(|number| room.floor.tile(number)) {
        let counted = space::rect(Area::around(number, 1).clip(room.floor.area()));
        overlay.fill(counted, CYAN.with_alpha(0.06), depth::SHADOWS);
        overlay.outline(counted, CYAN, depth::SHADOWS + depth::STEP);
        let lit = space::rect(Area::square(number, 1));
        overlay.fill(lit, DARK.with_alpha(0.7), depth::FLOOR + depth::STEP);
        overlay.outline(
            lit.inflate(pulse.round() - 1.0),
            Color::WHITE,
            depth::NUMBERS - 2.0 * depth::STEP,
        );
    }
    let square = space::rect(Area::square(tile, 1));
    if proof.is_mine {
        overlay.outline(square.inflate(-1.0), RED, depth::NUMBERS - 2.0 * depth::STEP);
        overlay.fill(square, RED.with_alpha(0.4), depth::SHADOWS + 3.0 * depth::STEP);
    }
    if tile != hero.tile {
        // A faint flag says what to do, where a warning would say to keep off.
        let mark = if proof.is_mine { Picture::FLAG } else { Picture::TICK };
        let alpha = if proof.is_mine { 0.5 + 0.3 * pulse } else { 1.0 };
        overlay.tile(mark, square.center(), depth::NUMBERS).tinted(Color::WHITE.with_alpha(alpha));
    }
}
