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

/// The share of its overlap with a wall by which the physics moves a body out in a tick.
const PUSHED_OUT_SHARE: f32 = 0.25;
/// World units from a wall within which the physics lets a body slide, and does not cut its step short.
const FORESEEN_GAP: f32 = 0.32;
/// World units of overlap that count as no meeting.
const GRAZE: f32 = 0.15;
/// A charge is expected to crash only where it would at this share of its speed too. A graze can go
/// either way, and its warning must then be too long and never too short.
const CERTAINTY: f32 = 0.85;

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
        let runner = Runner { obstacles: self, breaks_walls: swing.attack.breaks_walls, flies };
        let mut has_crashed = false;
        for tick in 1..=(zone.shape.reach() * TILE / stride).ceil() as u32 {
            body.before = body.at;
            body.at += runner.step(&body, zone.heading * stride);
            // The rules see a crash only once the next step has begun.
            if has_crashed
                || !flies && self.ground.under(body.at) == Terrain::Pit
                || fears_pillars && meets_pillar(&self.ground, &body, zone.heading)
            {
                break;
            }
            has_crashed = tick as f32 * TICK.as_secs_f32() > CRASH_SECONDS
                && is_stopped(&body, CERTAINTY * speed);
        }
        (body.at - zone.origin).dot(zone.heading)
    }
}

/// Moves a charging body as the physics will.
struct Runner<'a, 'w, 's> {
    obstacles: &'a Obstacles<'w, 's>,
    breaks_walls: bool,
    flies: bool,
}

impl Runner<'_, '_, '_> {
    /// The step that a body takes in a tick, when it tries to take this one.
    fn step(&self, body: &Body, wish: Vec2) -> Vec2 {
        let radius = body.collision_radius();
        let slide = |step: Vec2, Contact { outward, overlap }| {
            step + outward * (PUSHED_OUT_SHARE * overlap - step.dot(outward)).max(0.0)
        };
        let step = self
            .walls_met(body.at, radius)
            .chain(self.barrels_met(body.at, radius))
            .fold(wish, slide);
        // A body that covers more than half its radius in a tick loses what is left of the step
        // when it meets a wall.
        let is_beside_wall = self.walls_met(body.at, radius + FORESEEN_GAP).next().is_some();
        if step != wish || is_beside_wall || step.length() <= radius / 2.0 {
            return step;
        }
        let meets = |part: &Vec2| self.walls_met(body.at + *part, radius - GRAZE).next().is_some();
        let pieces = (step.length() / GRAZE).ceil();
        let mut parts = (1..pieces as u32).map(|nth| step * nth as f32 / pieces);
        if meets(&step) { parts.find(meets).unwrap_or(step) } else { step }
    }

    fn barrels_met(&self, at: Vec2, radius: f32) -> impl Iterator<Item = Contact> {
        // A pot breaks before the body reaches it.
        let barrels =
            self.obstacles.props.iter().filter(|(it, _)| it.prop == Prop::Barrel && !self.flies);
        barrels.filter_map(move |(_, barrel)| contact(at, barrel.at, radius + barrel.radius))
    }

    fn walls_met(&self, at: Vec2, radius: f32) -> impl Iterator<Item = Contact> {
        let tile = space::tile_at(at);
        // A corner counts only where it juts out, or a ball would catch on the seams of a straight wall.
        let juts_out = move |pos: Pos| {
            pos.manhattan(tile) == 1
                || !self.is_wall(Pos::new(pos.x, tile.y)) && !self.is_wall(Pos::new(tile.x, pos.y))
        };
        let walls = tile.ring().into_iter().filter(move |&pos| self.is_wall(pos) && juts_out(pos));
        walls.filter_map(move |pos| {
            let wall = space::rect(Area::square(pos, 1));
            contact(at, at.clamp(wall.min, wall.max), radius)
        })
    }

    fn is_wall(&self, pos: Pos) -> bool {
        let ground = &self.obstacles.ground;
        let gives_way = self.breaks_walls
            && matches!(ground.terrain(pos), Terrain::Wall | Terrain::Pillar)
            && ground.shots.area().grown(-1).contains(pos);
        !ground.shots.is_floor(pos) && !gives_way
    }
}

/// The way out of something that a ball overlaps, and the world units by which it does.
struct Contact {
    outward: Vec2,
    overlap: f32,
}

fn contact(ball: Vec2, point: Vec2, radius: f32) -> Option<Contact> {
    let (outward, gap) = (ball - point).normalize_and_length();
    (gap <= radius).then_some(Contact { outward, overlap: radius - gap })
}
