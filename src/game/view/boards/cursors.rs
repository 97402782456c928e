//! Frames the squares of a mined room that the keys, the held cursor and the mouse would work.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{
            schedule::FrameSystems,
            space::{self, TILE},
        },
        input::{actions::Actions, board_cursor::HeldCursor, hero::PlayArea},
        sim::{boards::mined_rooms::MinedRoom, hero::HeroTile},
        view::{
            depth,
            overlay::{GOLD, Overlay},
        },
    },
    levels::{grid::Pos, minefield::rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_cursors.in_set(FrameSystems::Draw));
}

fn draw_cursors(
    actions: Actions,
    area: Res<PlayArea>,
    cursor: Res<HeldCursor>,
    hero: Single<&HeroTile>,
    rooms: Query<&MinedRoom>,
    mut overlay: Overlay,
) {
    let Some(room) = rooms.iter().find(|room| room.holds(hero.tile)) else { return };
    let face = |tile: Pos| room.floor.square_at(tile).map(|square| room.game.face(square));
    let is_covered = |&tile: &Pos| face(tile).is_some_and(Face::is_covered);
    if let Some(tile) = area.tile_under(actions.cursor).filter(is_covered) {
        overlay.tile(Picture::FRAME, space::centre(tile), depth::NUMBERS);
    }
    let Some(cursor) = cursor.0 else {
        if is_covered(&hero.tile) {
            overlay.tile(Picture::FRAME, space::centre(hero.tile), depth::SHADOWS).tinted(GOLD);
        }
        return;
    };
    let at = space::centre(cursor.tile);
    overlay.looping("board-cursor", at, depth::GAUGES).sized(1.25 * TILE);
    if cursor.flags_on_release
        && face(cursor.tile) == Some(Face::Hidden)
        && room.flags_in_hand() > 0
    {
        overlay
            .tile(Picture::FLAG, at, depth::NUMBERS + depth::STEP)
            .tinted(Color::WHITE.with_alpha(0.55));
    }
}
