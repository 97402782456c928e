//! Works out where an attack will really end, so that its warning can end there too.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    content::{
        attack::{Shape, Travel},
        boss::WeaknessKind,
        monster::Species,
    },
    game::{
        core::{
            schedule::TICK,
            space::{self, TILE},
        },
        sim::{
            combat::{
                attacks::{CRASH_SECONDS, Swing, is_stopped},
                crashes::meets_pillar,
                zone::Zone,
            },
            physics::Body,
            terrain::{ground::Ground, props::Breakable},
        },
    },
    levels::{
        grid::{Area, Pos, Tiles},
        stock::item::Prop,
        terrain::Terrain,
    },
};

/// A zone's edge, pulled in wherever a wall hides it from the attacker.
pub(crate) fn warned_ground(zone: &Zone, tiles: &Tiles) -> Vec<Vec2> {
    let mut edge = zone.outline();
    for point in edge.iter_mut().filter(|_| !zone.passes_walls) {
        *point = space::last_clear_point(tiles, zone.origin, *point);
    }
    edge
}

/// What can stop a bolt or a charge, apart from those whom it is aimed at.
#[derive(SystemParam)]
pub(crate) struct Obstacles<'w, 's> {
    pub(super) ground: Res<'w, Ground>,
    props: Query<'w, 's, (&'static Breakable, &'static Body)>,
}

impl Obstacles<'_, '_> {
    /// The zone of one blow of a swing, cut off where its bolt or its charging attacker will stop.
    pub(crate) fn shorten(
        &self,
        zone: Zone,
        travel: Travel,
        swing: &Swing,
        body: &Body,
        species: Option<&Species>,
    ) -> Zone {
        let distance = match travel {
            Travel::Bolt { .. } => self.flight_of_bolt(&zone),
            Travel::Rush { speed } => self.run_of_charge(&zone, speed, swing, body, species),
            Travel::AtOnce | Travel::Lob { .. } => return zone,
        };
        zone.stretch(0.0, distance / TILE)
    }

    /// World units that a bolt flies. A wall stops its middle, and a barrel or a pot any part of it.
    fn flight_of_bolt(&self, zone: &Zone) -> f32 {
        let Shape::Lane { length, radius } = zone.shape else { return f32::INFINITY };
        let end = zone.origin + zone.heading * length * TILE;
        let to_wall = space::last_clear_point(&self.ground.shots, zone.origin, end);
        let in_the_way = self
            .props
            .iter()
            .filter(|(_, prop)| zone.touches(prop) && zone.exposes(prop.at, &self.ground.shots));
        let to_prop = |(_, prop): (_, &Body)| {
            let (offset, reach) = (prop.at - zone.origin, prop.radius + radius * TILE);
            let aside = offset.perp_dot(zone.heading);
            offset.dot(zone.heading) - (reach * reach - aside * aside).max(0.0).sqrt()
        };
        in_the_way.map(to_prop).fold(to_wall.distance(zone.origin), f32::min)
    }

    /// World units along its lane that a charging body covers. This follows it tick by tick: it slides
    /// along what it only grazes, and stops where it crashes, falls or is stunned.
    fn run_of_charge(
        &self,
        zone: &Zone,
        speed: f32,
        swing: &Swing,
        body: &Body,
        species: Option<&Species>,
    ) -> f32 {
        let flies = species.is_some_and(|it| it.flies);
        let fears_pillars = !swing.attack.breaks_walls
            && species.and_then(|it| it.weakness).is_some_and(|it| it.to == WeaknessKind::Pillar);
        let (stride, mut body) = (speed * TILE * TICK.as_secs_f32(), *body);
        for tick in 1..=(zone.shape.reach() * TILE / stride).ceil() as u32 {
            body.before = body.at;
            body.at += zone.heading * stride;
            body.at = self.pushed_out(&body, swing.attack.breaks_walls, flies);
            if tick as f32 * TICK.as_secs_f32() > CRASH_SECONDS && is_stopped(&body, speed)
                || !flies && self.ground.under(body.at) == Terrain::Pit
                || fears_pillars && meets_pillar(&self.ground, &body, zone.heading)
            {
                break;
            }
        }
        (body.at - zone.origin).dot(zone.heading)
    }

    /// Where a body comes to lie once it overlaps no wall and no barrel. A pot breaks before it.
    fn pushed_out(&self, body: &Body, breaks_walls: bool, flies: bool) -> Vec2 {
        let (ground, radius) = (&self.ground, body.collision_radius());
        let gives_way = |pos: Pos| {
            breaks_walls
                && matches!(ground.terrain(pos), Terrain::Wall | Terrain::Pillar)
                && ground.shots.area().grown(-1).contains(pos)
        };
        let away_from = |at: Vec2, point: Vec2, distance: f32| match at.distance(point) {
            0.0 => body.before,
            gap if gap < distance => point + (at - point) / gap * distance,
            _ => at,
        };
        // Sides come before corners, or a body would catch on the seams of a straight wall.
        let tile = space::tile_at(body.at);
        let near = [tile].into_iter().chain(tile.neighbours()).chain(tile.ring());
        let walls = near.filter(|&pos| !ground.shots.is_floor(pos) && !gives_way(pos));
        let at = walls.fold(body.at, |at, pos| {
            let wall = space::rect(Area::square(pos, 1));
            away_from(at, at.clamp(wall.min, wall.max), radius)
        });
        let barrels = self.props.iter().filter(|(it, _)| it.prop == Prop::Barrel && !flies);
        barrels.fold(at, |at, (_, barrel)| away_from(at, barrel.at, radius + barrel.radius))
    }
}
