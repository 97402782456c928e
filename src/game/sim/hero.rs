//! The hero walks and dashes.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{CollisionGroups, Group, Velocity};

use super::{
    combat::{Struck, Sword},
    intent::Intent,
    physics::{HEROES, MONSTERS, Motion, Passable, TOP_SPEED},
    progress::HeroPowers,
    steering::slip_round_corners,
};
use crate::{
    game::core::{
        cues::{Cue, Happening},
        space,
    },
    levels::grid::Pos,
};

/// World units. A one-tile doorway leaves three to spare on each side.
pub(crate) const RADIUS: f32 = 5.0;

const DASH_SECONDS: f32 = 0.17;
/// Times the walking speed.
const DASH_PACE: f32 = 2.8;

#[derive(Component)]
#[require(Sword, Struck)]
pub(crate) struct Hero {
    /// Of length 1.
    pub(crate) facing: Vec2,
    /// Seconds since the last dash began.
    pub(crate) since_dash: f32,
}

impl Hero {
    /// A dash passes through monsters and their blows.
    pub(crate) fn is_dashing(&self) -> bool {
        self.since_dash < DASH_SECONDS
    }
}

/// The hero's tile. It changes only when the hero enters another.
#[derive(Component)]
pub(crate) struct HeroTile {
    pub(crate) tile: Pos,
    /// Tiles walked on this level.
    pub(crate) steps: u32,
}

pub(crate) fn move_hero(
    (time, intent, passable): (Res<Time>, Res<Intent>, Res<Passable>),
    powers: HeroPowers,
    hero: Single<(&mut Hero, &mut Struck, &Motion, &mut Velocity, &mut CollisionGroups)>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut hero, mut struck, motion, mut velocity, mut groups) = hero.into_inner();
    let powers = powers.get();
    hero.since_dash += time.delta_secs();
    if !hero.is_dashing() {
        hero.facing = intent.heading.normalize_or(hero.facing);
    }
    if intent.dash && hero.since_dash >= powers.dash_seconds.max(DASH_SECONDS) {
        hero.since_dash = 0.0;
        cues.write(Cue(Happening::Dash, motion.at));
    }
    let (wish, blockers) = if hero.is_dashing() {
        (hero.facing * DASH_PACE, Group::ALL - MONSTERS)
    } else {
        (intent.heading, Group::ALL)
    };
    let walk = slip_round_corners(
        &passable,
        motion.at,
        RADIUS,
        (wish * powers.speed).clamp_length_max(TOP_SPEED),
    );
    velocity.linear = (walk + struck.recoil(time.delta_secs())).clamp_length_max(TOP_SPEED);
    groups.set_if_neq(CollisionGroups::new(HEROES, blockers));
}

pub(crate) fn track_hero(hero: Single<(&Motion, &mut HeroTile)>, mut cues: MessageWriter<Cue>) {
    let (motion, mut hero_tile) = hero.into_inner();
    let tile = space::tile_at(motion.at);
    if tile != hero_tile.tile {
        *hero_tile =
            HeroTile { tile, steps: hero_tile.steps + tile.manhattan(hero_tile.tile) as u32 };
        debug!("hero entered {tile}");
        cues.write(Cue(Happening::Step, motion.at));
    }
}
