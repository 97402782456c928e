//! Chooses the square whose proof is shown on a board, for a lesson or for the setting that marks a
//! mine.

use bevy::prelude::*;

use super::lessons::{Lesson, Teaching, teach};
use crate::{
    game::{
        core::schedule::FrameSystems,
        session::settings::Settings,
        sim::{boards::mined_rooms::MinedRoom, hero::HeroTile},
        view::boards::proof_marks::MarkedProof,
    },
    levels::{
        grid::Pos,
        minefield::{
            proofs::{Proof, Reasoning, proofs},
            rules::Face,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_a_square.after(teach).in_set(FrameSystems::Draw));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    MineAtAGlance,
    SafeAtAGlance,
    EasiestMine,
}

/// A covered mine or safe square that one number proves. A low number comes first, and then a
/// square near this tile.
pub(super) fn glance_at(room: &MinedRoom, near: Pos, is_mine: bool) -> Option<Proof> {
    let found = proofs(&room.game, Reasoning::Glance)
        .into_iter()
        .filter(|proof| proof.is_mine == is_mine && room.game.face(proof.square) == Face::Hidden);
    // A square is safe by mines that the player may not have found, unless they show.
    let is_plain =
        |proof: &Proof| is_mine || proof.number.and_then(|it| room.game.chord_at(it)).is_some();
    found.filter(is_plain).min_by_key(|proof| {
        let number = proof.number.map_or(u8::MAX, |number| room.floor.board.number(number));
        (number, room.floor.tile(proof.square).distance_squared(near))
    })
}

pub(super) fn mine_at_a_glance(room: &MinedRoom, near: Pos) -> Option<Proof> {
    glance_at(room, near, true)
}

pub(super) fn mark_a_square(
    teaching: Res<Teaching>,
    settings: Res<Settings>,
    hero: Single<&HeroTile>,
    rooms: Query<(Entity, Ref<MinedRoom>)>,
    mut marked: ResMut<MarkedProof>,
    mut last_wanted: Local<Option<Wanted>>,
) {
    let room = rooms.iter().find(|(_, room)| room.holds(hero.tile));
    let wanted = room.as_ref().and_then(|(_, room)| match teaching.0 {
        Some((Lesson::Count, _)) => Some(Wanted::MineAtAGlance),
        Some((Lesson::DigForNumbers, _)) => Some(Wanted::SafeAtAGlance),
        _ => (settings.mark_a_mine && room.asks_for_a_flag()).then_some(Wanted::EasiestMine),
    });
    let is_same = std::mem::replace(&mut *last_wanted, wanted) == wanted;
    let Some(((entity, room), wanted)) = room.zip(wanted) else { return marked.0 = None };
    if is_same && !room.is_changed() {
        return;
    }
    // The mark stays where it is if it can, because the player may be on the way there.
    let old = marked.0.filter(|&(old, _)| is_same && old == entity);
    let near = old.map_or(hero.tile, |(_, proof)| room.floor.tile(proof.square));
    let proof = match wanted {
        Wanted::MineAtAGlance => glance_at(&room, near, true),
        Wanted::SafeAtAGlance => glance_at(&room, near, false),
        Wanted::EasiestMine => room.easiest_mine(near),
    };
    marked.0 = proof.map(|proof| (entity, proof));
}
