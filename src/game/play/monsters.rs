//! What monsters are, and what their attacks do.

use bevy::prelude::*;

use super::{
    combat::{Blow, Struck},
    hero::{self, Footing, Hero},
    physics::{self, MONSTERS, Motion, Passable},
};
use crate::{
    game::{
        Step,
        flow::InForce,
        space::{self, TILE},
    },
    levels::{grid::Distances, stock::Species},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scent>()
        .add_systems(FixedUpdate, spread_scent.in_set(Step::Observe).after(hero::track_hero));
}

/// Tiles from the hero within which monsters can follow. Beyond it they lose interest and rest.
const SCENT_RADIUS: i32 = 14;

/// World units from the guardian that its slam reaches.
pub(in crate::game) const SLAM_RADIUS: f32 = 2.3 * TILE;

#[derive(Component)]
#[require(Struck)]
pub(in crate::game) struct Monster {
    pub(in crate::game) species: Species,
    pub(in crate::game) wounds: i32,
    pub(in crate::game) mood: Mood,
    /// Seconds in this mood.
    pub(in crate::game) seconds: f32,
    /// Of length 1. It is fixed from the start of a wind-up, which is what makes dodging possible.
    pub(in crate::game) aim: Vec2,
    pub(super) attacks_made: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Mood {
    Unaware,
    /// It has just noticed the hero.
    Startled,
    Hunting,
    WindingUp(Attack),
    Attacking(Attack),
    /// Open to blows for this many seconds.
    Recovering(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Attack {
    /// A short leap.
    Bite,
    Shot,
    /// A long rush that only a wall ends early.
    Charge,
    /// Hits everything close by.
    Slam,
    /// Bolts in every direction.
    Volley,
}

impl Attack {
    /// How long it lasts in seconds, and the world units a second at which it carries the monster.
    pub(in crate::game) fn rush(self) -> (f32, f32) {
        match self {
            Self::Bite => (0.17, 8.0 * TILE),
            Self::Charge => (0.62, 11.0 * TILE),
            Self::Shot | Self::Slam | Self::Volley => (0.05, 0.0),
        }
    }
}

impl Monster {
    /// World units. Even the guardian fits a one-tile corridor.
    pub(in crate::game) fn radius(&self) -> f32 {
        if self.species == Species::Guardian { 7.0 } else { 5.5 }
    }

    /// How much of a knock-back it takes.
    pub(super) fn lightness(&self) -> f32 {
        match self.species {
            Species::Chaser | Species::Shooter => 1.0,
            Species::Charger => 0.5,
            Species::Guardian => 0.1,
        }
    }

    pub(super) fn set_mood(&mut self, mood: Mood) {
        (self.mood, self.seconds) = (mood, 0.0);
    }

    /// A hit breaks off a light monster's attack. The heavy ones must be dodged.
    pub(super) fn wound(&mut self, damage: i32) {
        self.wounds += damage;
        if self.lightness() == 1.0 || self.mood == Mood::Unaware {
            self.set_mood(Mood::Recovering(0.15));
        }
    }
}

pub(in crate::game) fn monster(species: Species, at: Vec2) -> impl Bundle {
    let monster = Monster {
        species,
        wounds: 0,
        mood: Mood::Unaware,
        seconds: 0.0,
        aim: Vec2::X,
        attacks_made: 0,
    };
    (physics::body(at, monster.radius(), MONSTERS), monster)
}

/// Steps to the hero from each tile near by.
#[derive(Resource, Default, Deref)]
pub(super) struct Scent(Distances);

fn spread_scent(
    footing: Single<Ref<Footing>>,
    passable: Res<Passable>,
    monsters: Query<&Monster>,
    mut scent: ResMut<Scent>,
    mut is_stale: Local<bool>,
) {
    *is_stale |= footing.is_changed() || passable.is_changed();
    if *is_stale && monsters.iter().any(|monster| monster.mood != Mood::Unaware) {
        scent.0 = Distances::nearby(&passable, footing.tile, SCENT_RADIUS);
        *is_stale = false;
    }
}

pub(super) fn land_attacks(
    (passable, config): (Res<Passable>, Res<InForce>),
    hero: Single<&Motion, With<Hero>>,
    monsters: Query<(&Monster, &Motion)>,
    mut blows: MessageWriter<Blow>,
) {
    for (monster, motion) in &monsters {
        let reach = match monster.mood {
            Mood::Attacking(Attack::Bite | Attack::Charge) => monster.radius() + hero::RADIUS + 1.5,
            Mood::Attacking(Attack::Slam) => SLAM_RADIUS,
            _ => continue,
        };
        if motion.at.distance(hero.at) <= reach && space::is_clear(&passable, motion.at, hero.at) {
            blows.write(Blow {
                hearts: config.bestiary.of(monster.species).damage,
                from: motion.at,
                can_miss: true,
            });
        }
    }
}
