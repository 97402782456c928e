//! What a frame shows of the ticks: how far it lies between two of them, and what fog hides.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::lighting::light::{Fog, lit_area};
use crate::game::{
    core::{level::Verdict, schedule::FrameSystems, space},
    scenes::carving::Carving,
    sim::{boards::mined_rooms::MinedRoom, hero::sight::HeroSight, physics::Body},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SinceEnd>();
    app.add_systems(Update, count_seconds_since_end.in_set(FrameSystems::Aim));
}

/// Seconds in which the shots and shockwaves that the end of a level has stopped fade away.
const FADE_SECONDS: f32 = 0.25;

/// Real seconds since the level was won or lost. They are 0 while it is open.
#[derive(Resource, Default)]
struct SinceEnd(f32);

fn count_seconds_since_end(
    time: Res<Time<Real>>,
    verdict: Res<Verdict>,
    mut since: ResMut<SinceEnd>,
) {
    since.0 = if *verdict == Verdict::Open { 0.0 } else { since.0 + time.delta_secs() };
}

#[derive(SystemParam)]
pub(super) struct BetweenTicks<'w> {
    time: Res<'w, Time<Fixed>>,
    verdict: Res<'w, Verdict>,
    since_end: Res<'w, SinceEnd>,
}

impl BetweenTicks<'_> {
    /// How far the frame lies between two ticks: 0 at the tick before the last, and 1 at the last.
    /// A finished level shows its last tick.
    pub(super) fn share(&self) -> f32 {
        if *self.verdict == Verdict::Open { self.time.overstep_fraction() } else { 1.0 }
    }

    /// Whether the level is won or lost, so that no more ticks will come.
    pub(super) fn has_ended(&self) -> bool {
        *self.verdict != Verdict::Open
    }

    /// The alpha of what only ticks can move or end. It fades to 0 once the level has ended.
    pub(super) fn alpha_in_flight(&self) -> f32 {
        (1.0 - self.since_end.0 / FADE_SECONDS).max(0.0)
    }

    pub(super) fn is_moving(&self, body: &Body) -> bool {
        !self.has_ended() && body.at.distance(body.before) > 0.05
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
