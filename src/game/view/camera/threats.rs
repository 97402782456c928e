//! The monsters that must be in view, because they can attack the hero or soon will.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    content::attack::ATTACK_RANGE,
    game::{
        core::space::{self, TILE},
        sim::{
            combat::attacks::Attacker,
            monsters::{Monster, Mood, ambush::Ambush},
            physics::Body,
        },
        view::frame::BetweenTicks,
    },
};

/// The world units beyond its range over which a monster comes to count.
const APPROACH: f32 = 3.0 * TILE;
/// World units round a monster's middle that are shown with it.
const MARGIN: f32 = 0.4 * TILE;

#[derive(SystemParam)]
pub(super) struct Threats<'w, 's> {
    between: BetweenTicks<'w>,
    monsters: Query<'w, 's, (&'static Monster, &'static Body, &'static Attacker)>,
    ambushes: Query<'w, 's, &'static Ambush>,
}

impl Threats<'_, '_> {
    /// The smallest rectangle that holds the hero's place and every threat. A monster that wakes or
    /// comes near counts bit by bit, so the rectangle grows without a jump.
    ///
    /// A monster that is shut out of the hero's room counts only while it attacks all the same.
    pub(super) fn around(&self, hero: Vec2) -> Rect {
        let sealed = self.ambushes.iter().find(|it| it.is_shut()).map(|it| it.room);
        let mut rect = Rect::from_corners(hero, hero);
        for (monster, body, attacker) in &self.monsters {
            let at = self.between.place_of(body);
            let nearness = 1.0 - (at.distance(hero) - ATTACK_RANGE * TILE) / APPROACH;
            let weight = match &monster.mood {
                _ if attacker.winding_up().is_some() => 1.0,
                _ if sealed.is_some_and(|room| !room.contains(space::tile_at(at))) => continue,
                Mood::Unaware => continue,
                Mood::Startled(timer) => timer.fraction() * nearness.clamp(0.0, 1.0),
                Mood::Hunting(_) => nearness.clamp(0.0, 1.0),
                Mood::Entering(timer) => (4.0 * timer.fraction()).min(1.0),
            };
            let half_size = Vec2::splat(MARGIN * weight);
            rect = rect.union(Rect::from_center_half_size(hero.lerp(at, weight), half_size));
        }
        rect
    }
}
