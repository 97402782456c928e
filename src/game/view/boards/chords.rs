//! Numbers that can be struck glow, and the chosen one shows what it will do.

use bevy::prelude::*;

use crate::{
    art::Picture,
    game::{
        core::{rules::ActiveConfig, schedule::FrameSystems, space},
        input::{
            actions::{Actions, Device},
            board_cursor::HeldCursor,
            hero::{PlayArea, glowing_number},
        },
        sim::{
            boards::{mined_rooms::MinedRoom, shockwaves::Shockwave},
            hero::{HeroTile, perks::SharedPerks},
        },
        view::{
            depth,
            overlay::{GOLD, Overlay, RED},
        },
    },
    levels::{grid::Area, minefield::rules::Face},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (light_numbers, preview_chord).in_set(FrameSystems::Draw));
}

/// World units from one dot of the ring that shows a shockwave's reach to the next.
const DOT_SPACING: f32 = 6.0;

fn light_numbers(
    config: Res<ActiveConfig>,
    hero: Single<&HeroTile>,
    rooms: Query<&MinedRoom>,
    mut overlay: Overlay,
) {
    for room in rooms.iter().filter(|room| room.is_in_fight && room.holds(hero.tile)) {
        let tiles = room.floor.area().tiles();
        for tile in tiles.filter(|&tile| glowing_number(room, tile, &config).is_some()) {
            overlay.looping("chord-ready", space::centre(tile), depth::SHADOWS - depth::STEP);
        }
    }
}

/// Shows which mines would erupt, which squares would open, and how far the shockwave would reach.
fn preview_chord(
    config: Res<ActiveConfig>,
    actions: Actions,
    area: Res<PlayArea>,
    cursor: Res<HeldCursor>,
    perks: SharedPerks,
    hero: Single<&HeroTile>,
    rooms: Query<&MinedRoom>,
    mut overlay: Overlay,
) {
    let Some(room) = rooms.iter().find(|room| room.is_in_fight && room.holds(hero.tile)) else {
        return;
    };
    let pointed = area.tile_under(actions.cursor).filter(|_| actions.device == Device::Mouse);
    let chosen = [cursor.0.map(|cursor| cursor.tile), pointed].into_iter().flatten();
    let mut chords = chosen.filter_map(|tile| Some((tile, glowing_number(room, tile, &config)?)));
    let Some((tile, number)) = chords.next() else { return };
    let alpha = 0.25 + 0.2 * overlay.pulse();
    for next in tile.ring() {
        let square = space::rect(Area::square(next, 1));
        match room.floor.square_at(next).map(|square| room.game.face(square)) {
            Some(Face::Flagged) => overlay.fill(square, RED.with_alpha(alpha), depth::SHADOWS),
            Some(Face::Hidden) => {
                overlay.tile(Picture::PICK, square.center(), depth::SHADOWS).sized(12.0);
            }
            _ => {}
        }
    }
    let (reach, floor) =
        (Shockwave::reach(Shockwave::raised(number, &perks)), space::rect(room.room));
    let dots = (std::f32::consts::TAU * reach / DOT_SPACING).round();
    for nth in 0..dots as u32 {
        let at = space::centre(tile)
            + Vec2::from_angle(std::f32::consts::TAU * nth as f32 / dots) * reach;
        if floor.contains(at) {
            overlay.fill(
                Rect::from_center_size(at.round(), Vec2::splat(2.0)),
                GOLD,
                depth::SHADOWS,
            );
        }
    }
}
