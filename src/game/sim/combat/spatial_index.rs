//! Finds the bodies in a zone without testing every one, for a room full of monsters and shots.

use super::zone::Zone;
use crate::game::sim::physics::Body;

/// Bodies from west to east, each with the index that it was given in.
pub(crate) struct SpatialIndex {
    bodies: Vec<(Body, usize)>,
    /// The largest radius among them.
    widest: f32,
}

impl SpatialIndex {
    pub(crate) fn of<'a>(bodies: impl Iterator<Item = &'a Body>) -> Self {
        let mut bodies: Vec<_> = bodies.copied().zip(0..).collect();
        bodies.sort_unstable_by(|(a, _), (b, _)| a.at.x.total_cmp(&b.at.x));
        Self { widest: bodies.iter().map(|(body, _)| body.radius).fold(0.0, f32::max), bodies }
    }

    /// Returns the indices of the bodies that touch the zone, from the lowest.
    pub(crate) fn touching(&self, zone: &Zone) -> impl Iterator<Item = usize> + use<> {
        // The extra unit is for rounding.
        let (origin, reach) = (zone.origin, zone.extent() + self.widest + 1.0);
        let first = self.bodies.partition_point(|(body, _)| body.at.x < origin.x - reach);
        let mut touching: Vec<_> = self.bodies[first..]
            .iter()
            .take_while(|(body, _)| body.at.x <= origin.x + reach)
            .filter(|(body, _)| (body.at.y - origin.y).abs() <= reach && zone.touches(body))
            .map(|&(_, index)| index)
            .collect();
        touching.sort_unstable();
        touching.into_iter()
    }
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;
    use rand::RngExt;

    use super::*;
    use crate::{content::attack::Shape, game::sim::combat::zone::turned, levels::Seed};

    #[test]
    fn it_finds_the_bodies_that_testing_each_one_finds() {
        let dice = &mut Seed::new(1).stream("line-up");
        let mut up_to = |most: f32| dice.random_range(0.0..most);
        let bodies = [(); 200].map(|()| {
            let at = Vec2::new(up_to(300.0), up_to(300.0));
            Body { at, before: at, radius: up_to(20.0) }
        });
        let (body_index, mut found) = (SpatialIndex::of(bodies.iter()), 0);
        for nth in 0..400 {
            let shape = match nth % 2 {
                0 => Shape::Lane { length: up_to(5.0), radius: up_to(1.0) },
                _ => Shape::Fan { radius: up_to(4.0), degrees: up_to(360.0) },
            };
            let (origin, heading) = (Vec2::new(up_to(300.0), up_to(300.0)), turned(up_to(7.0)));
            let zone = Zone { origin, heading, shape, passes_walls: false };
            let all: Vec<_> = (0..bodies.len()).filter(|&it| zone.touches(&bodies[it])).collect();
            assert_eq!(body_index.touching(&zone).collect::<Vec<_>>(), all);
            found += all.len();
        }
        assert!(found > 1000);
    }
}
