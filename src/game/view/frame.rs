//! What a frame shows of the ticks: how far it lies between two of them, and what fog hides.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::lighting::light::{Fog, lit_area};
use crate::game::{
    core::{level::Verdict, space},
    scenes::carving::Carving,
    sim::{boards::mined_rooms::MinedRoom, hero::sight::HeroSight, physics::Body},
};

#[derive(SystemParam)]
pub(super) struct BetweenTicks<'w> {
    time: Res<'w, Time<Fixed>>,
    verdict: Res<'w, Verdict>,
}

impl BetweenTicks<'_> {
    /// How far the frame lies between two ticks: 0 at the tick before the last, and 1 at the last.
    /// A finished level shows its last tick.
    pub(super) fn share(&self) -> f32 {
        if *self.verdict == Verdict::Open { self.time.overstep_fraction() } else { 1.0 }
    }

    pub(super) fn place_of(&self, body: &Body) -> Vec2 {
        body.before.lerp(body.at, self.share())
    }
}

#[derive(SystemParam)]
pub(super) struct InView<'w, 's> {
    fog: Res<'w, Fog>,
    sight: HeroSight<'w, 's>,
    rooms: Query<'w, 's, &'static MinedRoom>,
    carving: Option<Res<'w, Carving>>,
}

impl InView<'_, '_> {
    pub(super) fn is_foggy(&self) -> bool {
        self.fog.0
    }

    /// Whether something that moves is drawn at this point.
    pub(super) fn shows(&self, point: Vec2) -> bool {
        let tile = space::tile_at(point);
        let is_lit = || self.rooms.iter().filter_map(lit_area).any(|room| room.contains(tile));
        self.carving.is_none() && (!self.fog.0 || self.sight.sees(tile) || is_lit())
    }
}
