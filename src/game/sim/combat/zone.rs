//! A blow's shape laid on the floor. The warning draws it, the damage tests it and the bot avoids it.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{math::ops, prelude::*};
use serde::{Deserialize, Serialize};

use super::attacks::Swing;
use crate::{
    content::attack::{Blow, Shape, Travel},
    game::{
        core::{space, space::TILE},
        sim::physics::Body,
    },
    levels::grid::Tiles,
};

/// The area that a blow covers. A blow hurts a body that touches its zone, unless a wall lies
/// between that body and the origin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Zone {
    pub(crate) origin: Vec2,
    /// The direction in which the zone points, with a length of 1.
    pub(crate) heading: Vec2,
    pub(crate) shape: Shape,
    /// Whether walls give no shelter from it, as from a lunge that breaks them.
    pub(crate) passes_walls: bool,
}

impl Zone {
    pub(crate) fn of(blow: &Blow, attacker: &Body, swing: &Swing) -> Self {
        let shape = match (blow.shape, blow.travel) {
            (Shape::Lane { length, radius }, Travel::Rush { .. }) => {
                Shape::Lane { length, radius: radius + attacker.radius / TILE }
            }
            (shape, _) => shape,
        };
        let heading = turned(blow.turn_degrees.to_radians()).rotate(swing.aim);
        let origin = match blow.travel {
            Travel::Lob { tiles, .. } => swing.target + heading * tiles * TILE,
            _ => attacker.at,
        };
        Self { origin, heading, shape, passes_walls: swing.attack.breaks_walls }
    }

    /// Whether no wall shelters a point from the blow.
    pub(crate) fn exposes(&self, point: Vec2, open: &Tiles) -> bool {
        self.passes_walls || space::is_clear(open, self.origin, point)
    }

    /// World units from the zone's edge to a point, which are negative inside it.
    pub(crate) fn distance(&self, point: Vec2) -> f32 {
        let offset = (point - self.origin) / TILE;
        // Every shape is the same on both sides of its heading.
        let local = Vec2::new(offset.dot(self.heading), offset.perp_dot(self.heading).abs());
        let to_line =
            |along: Vec2, length| local.distance(along * local.dot(along).clamp(0.0, length));
        TILE * match self.shape {
            Shape::Lane { length, radius } => to_line(Vec2::X, length) - radius,
            Shape::Fan { radius, degrees } => {
                let half = (degrees / 2.0).to_radians();
                let (to_arc, to_side) = (local.length() - radius, to_line(turned(half), radius));
                match ops::atan2(local.y, local.x) <= half {
                    _ if degrees >= 360.0 => to_arc,
                    true => to_arc.max(-to_side),
                    false => to_side,
                }
            }
        }
    }

    /// The distance from the origin, in world units, beyond which no part of the zone lies.
    pub(crate) fn extent(&self) -> f32 {
        TILE * match self.shape {
            Shape::Lane { length, radius } => length + radius,
            Shape::Fan { radius, .. } => radius,
        }
    }

    pub(crate) fn touches(&self, body: &Body) -> bool {
        self.distance(body.at) <= body.radius
    }

    /// The part of a lane between two distances along it, in tiles.
    pub(crate) fn stretch(self, from: f32, to: f32) -> Self {
        let Shape::Lane { length, radius } = self.shape else { return self };
        let [from, to] = [from, to].map(|tiles| tiles.clamp(0.0, length));
        let origin = self.origin + self.heading * from * TILE;
        Self { origin, shape: Shape::Lane { length: to - from, radius }, ..self }
    }

    /// Points close together all round the zone's edge, anticlockwise. Each can be seen from the
    /// origin.
    pub(crate) fn outline(&self) -> Vec<Vec2> {
        let between = |count: u32| (0..=count).map(move |index| index as f32 / count as f32);
        let arc = |centre: Vec2, radius: f32, from: f32, span: f32, count| {
            between(count).map(move |share| centre + turned(from + span * share) * radius)
        };
        let points: Vec<_> = match self.shape {
            Shape::Lane { length, radius } => {
                let side = || between((4.0 * length) as u32 + 1).map(move |share| share * length);
                side()
                    .map(|along| Vec2::new(along, -radius))
                    .chain(arc(Vec2::X * length, radius, -FRAC_PI_2, PI, 8))
                    .chain(side().map(|back| Vec2::new(length - back, radius)))
                    .chain(arc(Vec2::ZERO, radius, FRAC_PI_2, PI, 8))
                    .collect()
            }
            Shape::Fan { radius, degrees } => {
                let (span, apex) = (degrees.to_radians(), (degrees < 360.0).then_some(Vec2::ZERO));
                arc(Vec2::ZERO, radius, -span / 2.0, span, degrees as u32 / 3).chain(apex).collect()
            }
        };
        points.into_iter().map(|point| self.origin + self.heading.rotate(point) * TILE).collect()
    }
}

/// The direction at this angle in radians, the same on every machine.
pub(crate) fn turned(angle: f32) -> Vec2 {
    let (sine, cosine) = ops::sin_cos(angle);
    Vec2::new(cosine, sine)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_outline_that_is_drawn_is_the_edge_of_what_hurts() {
        for shape in [
            Shape::Lane { length: 7.0, radius: 0.3 },
            Shape::Fan { radius: 2.0, degrees: 360.0 },
            Shape::Fan { radius: 1.3, degrees: 150.0 },
        ] {
            let zone = Zone {
                origin: Vec2::new(40.0, -9.0),
                heading: turned(2.0),
                shape,
                passes_walls: false,
            };
            assert!(
                zone.outline().iter().all(|&point| zone.distance(point).abs() < 0.01),
                "{shape:?}"
            );
            let ahead = |tiles| zone.distance(zone.origin + zone.heading * tiles * TILE);
            assert!(
                ahead(shape.reach() - 0.1) < 0.0
                    && ahead(shape.reach() + 0.4) > 0.0
                    && ahead(-2.1) > 0.0
            );
        }
    }
}
