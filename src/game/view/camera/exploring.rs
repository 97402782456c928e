//! The shot while the hero is free to roam. It frames an ordinary room. In corridors, mazes and
//! halls it follows the hero, and leans toward the floor and what lies ahead.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    rooms::RoomFrame,
    shots::{Shot, ShotKind},
    viewport::{Viewport, showing},
};
use crate::{
    game::{
        core::{rules::ActiveConfig, schedule::TICK, space, space::TILE},
        plugin::CurrentLevel,
        sim::{hero::sight::Sight, physics::Body, terrain::ground::Ground},
        view::lighting::light::Fog,
    },
    levels::grid::Area,
};

/// How fast the camera glides, as the rate of its spring.
const RATE: f32 = 3.6;
/// The seconds of the hero's walk by which the camera aims ahead. That makes up for most of what
/// the spring lags behind.
const FORESIGHT_SECONDS: f32 = 1.5 / RATE;
/// The camera glides faster for a hero who is quicker than this many tiles a second.
const CALM_SPEED: f32 = 7.0;
/// The lead grows by this share of each step, up to this many world units. So it stays as it is
/// when the hero stops, and a dodge hardly turns it.
const LEAD_PER_STEP: f32 = 0.35;
const LONGEST_LEAD: f32 = 1.75 * TILE;
/// The tiles to each side, and up and down, within which floor draws the camera.
const LEAN_REACH: IVec2 = IVec2::new(12, 8);
/// How much a tile that is only remembered draws it, against one in sight.
const REMEMBERED_WEIGHT: f32 = 0.35;
/// The farthest that floor draws it, in world units.
const LONGEST_LEAN: f32 = 3.5 * TILE;
/// The share of the way from the middle of the view to its edge that the hero keeps within.
const LEASH: f32 = 0.5;
/// The same in a room that is framed.
const LEASH_IN_ROOMS: f32 = 0.72;
/// World units that the camera tries to keep between a threat and the edge.
const THREAT_MARGIN: f32 = 0.75 * TILE;

/// What the shot remembers from frame to frame.
#[derive(Resource, Default)]
pub(super) struct Exploring {
    room: Option<Area>,
    /// Whether the closer zoom is in use. A corridor keeps the zoom of the room before it, so that
    /// the zoom seldom changes.
    is_close: bool,
    lead: Vec2,
    last_place: Option<Vec2>,
}

#[derive(SystemParam)]
pub(super) struct Explorer<'w> {
    level: Res<'w, CurrentLevel>,
    ground: Res<'w, Ground>,
    config: Res<'w, ActiveConfig>,
    fog: Res<'w, Fog>,
    viewport: Res<'w, Viewport>,
    state: ResMut<'w, Exploring>,
}

impl Explorer<'_> {
    /// How many times faster than usual the camera must glide to keep up with the hero.
    pub(super) fn haste(&self) -> f32 {
        (self.config.player.speed as f32 / CALM_SPEED).max(1.0)
    }

    /// Takes note of the hero's walk. It is called in every frame with a hero, whatever the shot.
    pub(super) fn track(&mut self, hero: Vec2) {
        let (state, tile) = (&mut *self.state, space::tile_at(hero));
        let step = hero - state.last_place.replace(hero).unwrap_or(hero);
        state.lead = (state.lead + step * LEAD_PER_STEP).clamp_length_max(LONGEST_LEAD);
        // A hero in the doorway has not left yet.
        if state.room.is_none_or(|room| !room.grown(1).contains(tile)) {
            state.room = self.level.rooms().iter().map(|it| it.area).find(|it| it.contains(tile));
            if let Some(room) = state.room {
                state.is_close = self.viewport.is_small(RoomFrame::of(room).wanted);
            }
        }
    }

    /// `hero` is where the hero is drawn, and `threats` holds that and the monsters that attack.
    pub(super) fn shot(&mut self, hero: Vec2, body: &Body, sight: &Sight, threats: Rect) -> Shot {
        let (viewport, threats) = (&*self.viewport, threats.inflate(THREAT_MARGIN));
        self.state.is_close &= viewport.filling_zoom(threats) >= viewport.close_zoom;
        let zoom = if self.state.is_close { viewport.close_zoom } else { viewport.usual_zoom };
        let half_view = viewport.half_view(zoom);
        let velocity = (body.at - body.before) / TICK.as_secs_f32();
        let ahead = hero + velocity * FORESIGHT_SECONDS / self.haste();

        let room = self.state.room.map(RoomFrame::of);
        let (centre, leash) = match room {
            Some(room) if viewport.filling_zoom(room.needed) >= zoom => {
                (room.centre(viewport, zoom), LEASH_IN_ROOMS)
            }
            Some(hall) => (within(hall.wanted, ahead + self.state.lead, half_view), LEASH_IN_ROOMS),
            None => {
                let leaning = ahead + self.state.lead + self.lean(hero, sight);
                (within(space::rect(self.level.tiles.area()), leaning, half_view), LEASH)
            }
        };
        // In a room a step toward a wall is no reason to move.
        let held = if room.is_some() { hero } else { ahead };
        let centre = centre.clamp(held - leash * half_view, held + leash * half_view);
        Shot::new(ShotKind::Exploring, showing(threats, centre, half_view), zoom).at_rate(RATE)
    }

    /// From the hero to the middle of the floor nearby. Floor that the hero has not seen does not
    /// count, so the camera gives away no secret.
    fn lean(&self, hero: Vec2, sight: &Sight) -> Vec2 {
        let (tile, reach) = (space::tile_at(hero), LEAN_REACH);
        let nearby = Area::spanning(tile.by(-reach.x, -reach.y), tile.by(reach.x, reach.y));
        let (mut sum, mut total) = (Vec2::ZERO, 0.0);
        for pos in nearby.tiles().filter(|&pos| self.ground.sight.is_floor(pos)) {
            let weight = match () {
                () if sight.sees(pos) => 1.0,
                () if sight.remembers(pos) || !self.fog.0 => REMEMBERED_WEIGHT,
                () => continue,
            };
            sum += (space::centre(pos) - hero) * weight;
            total += weight;
        }
        (sum / f32::max(total, 1.0)).clamp_length_max(LONGEST_LEAN)
    }
}

/// The point nearest to `centre` from which a view of this half size shows nothing beyond `bounds`.
/// Along an axis on which the view is the larger, that is their middle.
fn within(bounds: Rect, centre: Vec2, half_view: Vec2) -> Vec2 {
    let slack = (bounds.half_size() - half_view).max(Vec2::ZERO);
    centre.clamp(bounds.center() - slack, bounds.center() + slack)
}
