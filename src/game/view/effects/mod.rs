//! What is seen when something happens: animations, debris, sparks, light and marks on the floor.
//!
//! Effects run on real time, so none stands still at a death or while a blow stops time. They use
//! unseeded dice, because nothing depends on them.

pub(crate) mod animations;
pub(crate) mod blasts;
mod blows;
mod chords;
pub(crate) mod debris;
pub(crate) mod floor_marks;
mod sparks;
mod walls;

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    art::ArtAssets,
    lighting::flashes::{Flash, Flashes},
};
use crate::{
    game::{
        core::space,
        plugin::CurrentLevel,
        sim::{boards::mined_rooms::MinedRoom, terrain::ground::Ground},
    },
    levels::{
        grid::{Area, Pos},
        terrain::Terrain,
    },
};
use animations::Animation;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((animations::plugin, debris::plugin, floor_marks::plugin, sparks::plugin));
    app.add_plugins((blasts::plugin, blows::plugin, chords::plugin, walls::plugin));
}

/// Starts effects. Each kind adds its own methods, in its own file.
#[derive(SystemParam)]
pub(super) struct Effects<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    art: Res<'w, ArtAssets>,
    level: Res<'w, CurrentLevel>,
    ground: Res<'w, Ground>,
    rooms: Query<'w, 's, &'static MinedRoom>,
    flashes: ResMut<'w, Flashes>,
}

impl Effects<'_, '_> {
    pub(super) fn flash(&mut self, flash: Flash) {
        self.flashes.add(flash);
    }

    /// Sends puffs of dust outward from a ring of this radius, in world units.
    pub(super) fn ring_of_dust(&mut self, at: Vec2, radius: f32, puffs: u32) {
        for nth in 0..puffs {
            let way = Vec2::from_angle(TAU * (nth as f32 + rand::random::<f32>()) / puffs as f32);
            let from = at + way * radius;
            if self.is_dry_floor(space::tile_at(from))
                && space::is_clear(&self.ground.shots, at, from)
            {
                self.play(Animation::dust(from, way * (20.0 + radius)));
            }
        }
    }

    fn is_dry_floor(&self, tile: Pos) -> bool {
        matches!(self.ground.terrain(tile), Terrain::Floor | Terrain::Grass | Terrain::Spikes)
    }

    /// Whether the level is the pure puzzle. All its numbers are painted on the floor, under any effect.
    fn is_pure_minefield(&self) -> bool {
        self.level.minefield().is_some() && self.rooms.is_empty()
    }

    /// Whether any of this rectangle lies on a board, which nothing may hide for long.
    fn touches_board(&self, rect: Rect) -> bool {
        let touches = |board: Area| !space::rect(board).intersect(rect).is_empty();
        self.level.minefield().is_some() || self.rooms.iter().any(|it| touches(it.floor.area()))
    }
}
