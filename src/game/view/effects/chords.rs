//! A chord bursts from its number, and its shockwave rolls over the room. The ring lights the floor,
//! raises dust and makes the slabs jump.

use bevy::prelude::*;

use super::{
    Effects,
    animations::{Animation, DIMMED},
};
use crate::{
    art::Picture,
    game::{
        core::{
            schedule::FrameSystems,
            space::{self, TILE},
        },
        sim::boards::shockwaves::Shockwave,
        view::{
            depth,
            frame::BetweenTicks,
            lighting::flashes::Flash,
            overlay::{DARK, GOLD, Overlay},
        },
    },
    levels::grid::Area,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(burst_from_number);
    let is_rolling = any_with_component::<Shockwave>;
    app.add_systems(Update, roll_shockwaves.run_if(is_rolling).in_set(FrameSystems::Draw));
}

/// The width of the band behind the ring in which slabs are in the air, and how high they jump, in
/// world units.
const JUMPING_BAND: f32 = 2.0 * TILE;
const JUMP_HEIGHT: f32 = 4.0;
/// World units that the ring rolls from one circle of dust to the next.
const DUST_SPACING: f32 = 1.5 * TILE;

/// The radius at which a shockwave last raised dust.
#[derive(Component)]
struct DustRaisedAt(f32);

fn burst_from_number(
    added: On<Add, Shockwave>,
    waves: Query<&Shockwave>,
    mut effects: Effects,
) -> Result {
    let &Shockwave { at, number, .. } = waves.get(added.entity)?;
    let burst = Animation::new("chord-burst", at);
    effects.play(Animation { seconds: 0.4, depth: depth::BLASTS - depth::STEP, ..burst });
    effects.flash(Flash::new(at, Shockwave::reach(number) + 2.0 * TILE, GOLD));
    effects.commands.entity(added.entity).try_insert(DustRaisedAt(0.0));
    Ok(())
}

fn roll_shockwaves(
    between: BetweenTicks,
    mut waves: Query<(&Shockwave, &mut DustRaisedAt)>,
    mut effects: Effects,
    mut overlay: Overlay,
) {
    let strength = between.alpha_in_flight();
    let tint = if overlay.has_flashes() { Color::WHITE } else { DIMMED };
    for (wave, mut dust) in &mut waves {
        let (radius, reach) = (wave.radius(), Shockwave::reach(wave.number));
        let share = radius / reach;
        // The ring grows within its picture by about the square root of the share. Stretching the
        // picture by as much again keeps the ring on the radius.
        overlay
            .frame("shockwave", share, wave.at, depth::BLASTS - 2.0 * depth::STEP)
            .sized(2.0 * reach * share.sqrt())
            .tinted(tint.with_alpha(tint.alpha() * strength));
        effects.flashes.add_ring(wave.at, radius, GOLD, strength * (1.0 - share * share));
        if radius - dust.0 >= DUST_SPACING {
            dust.0 = radius;
            effects.ring_of_dust(wave.at, radius, (radius / 9.0).min(12.0) as u32);
        }
        // The last slabs have come down again when the ring ends.
        let height = JUMP_HEIGHT * strength * (4.0 * (1.0 - share)).min(1.0);
        for room in effects.rooms.iter().filter(|room| room.holds(space::tile_at(wave.at))) {
            for square in room.floor.size().squares() {
                let tile = space::rect(Area::square(room.floor.tile(square), 1));
                let behind = (radius - tile.center().distance(wave.at)) / JUMPING_BAND;
                let lift = (4.0 * behind * (1.0 - behind) * height).round();
                if lift > 0.0 && room.game.face(square).is_covered() {
                    overlay.fill(tile, DARK, depth::FLOOR + depth::STEP);
                    let at = tile.center() + Vec2::Y * lift;
                    overlay.tile(Picture::SLAB, at, depth::FLOOR + (2.0 + lift) * depth::STEP);
                }
            }
        }
    }
}
