//! What monsters are, and what their attacks do.

use bevy::prelude::*;

use super::{
    combat::{Blow, Struck},
    hero::{self, Hero, HeroTile},
    physics::{self, MONSTERS, Motion, Passable},
};
use crate::{
    game::core::{
        rules::ActiveConfig,
        space::{self, TILE},
    },
    levels::{grid::Distances, stock::Species},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scent>();
}

/// Tiles from the hero within which monsters can follow. Beyond it they lose interest and rest.
const SCENT_RADIUS: i32 = 14;

/// World units from the guardian that its slam reaches.
pub(crate) const SLAM_RADIUS: f32 = 2.3 * TILE;

#[derive(Component)]
#[require(Struck)]
pub(crate) struct Monster {
    pub(crate) species: Species,
    pub(crate) wounds: i32,
    pub(crate) mood: Mood,
    /// Seconds in this mood.
    pub(crate) seconds: f32,
    /// Of length 1. It is fixed from the start of a wind-up, which is what makes dodging possible.
    pub(crate) aim: Vec2,
    pub(crate) attacks_made: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mood {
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
pub(crate) enum Attack {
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
    pub(crate) fn rush(self) -> (f32, f32) {
        match self {
            Self::Bite => (0.17, 8.0 * TILE),
            Self::Charge => (0.62, 11.0 * TILE),
            Self::Shot | Self::Slam | Self::Volley => (0.05, 0.0),
        }
    }
}

impl Monster {
    /// World units. Even the guardian fits a one-tile corridor.
    pub(crate) fn radius(&self) -> f32 {
        if self.species == Species::Guardian { 7.0 } else { 5.5 }
    }

    /// How much of a knock-back it takes.
    pub(crate) fn lightness(&self) -> f32 {
        match self.species {
            Species::Chaser | Species::Shooter => 1.0,
            Species::Charger => 0.5,
            Species::Guardian => 0.1,
        }
    }

    pub(crate) fn set_mood(&mut self, mood: Mood) {
        (self.mood, self.seconds) = (mood, 0.0);
    }

    /// A hit breaks off a light monster's attack. The heavy ones must be dodged.
    pub(crate) fn wound(&mut self, damage: i32) {
        self.wounds += damage;
        if self.lightness() == 1.0 || self.mood == Mood::Unaware {
            self.set_mood(Mood::Recovering(0.15));
        }
    }
}

pub(crate) fn monster(species: Species, at: Vec2) -> impl Bundle {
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
pub(crate) struct Scent(Distances);

pub(super) fn spread_scent(
    hero_tile: Single<Ref<HeroTile>>,
    passable: Res<Passable>,
    monsters: Query<&Monster>,
    mut scent: ResMut<Scent>,
    mut is_stale: Local<bool>,
) {
    *is_stale |= hero_tile.is_changed() || passable.is_changed();
    if *is_stale && monsters.iter().any(|monster| monster.mood != Mood::Unaware) {
        scent.0 = Distances::nearby(&passable, hero_tile.tile, SCENT_RADIUS);
        *is_stale = false;
    }
}

pub(crate) fn land_attacks(
    (passable, config): (Res<Passable>, Res<ActiveConfig>),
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
