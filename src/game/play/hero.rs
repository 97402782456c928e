//! The hero walks and dashes.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{CollisionGroups, Group, Sleeping, Velocity};

use super::{
    Cue, Happening,
    combat::{Struck, Sword},
    physics::{self, HEROES, MONSTERS, Motion, Passable, TOP_SPEED},
    steering::slip_round_corners,
};
use crate::{
    game::{
        flow::{
            build::{Build, BuildLevel, Stage},
            progress::HeroPowers,
        },
        input::Intent,
        space,
    },
    levels::grid::Pos,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(BuildLevel, drop_player.in_set(Build::Populate));
}

/// World units. A one-tile doorway leaves three to spare on each side.
pub(in crate::game) const RADIUS: f32 = 5.0;

const DASH_SECONDS: f32 = 0.17;
/// Times the walking speed.
const DASH_PACE: f32 = 2.8;

#[derive(Component)]
#[require(Sword, Struck)]
pub(in crate::game) struct Hero {
    /// Of length 1.
    pub(in crate::game) facing: Vec2,
    /// Seconds since the last dash began.
    pub(in crate::game) since_dash: f32,
}

impl Hero {
    /// A dash passes through monsters and their blows.
    pub(in crate::game) fn is_dashing(&self) -> bool {
        self.since_dash < DASH_SECONDS
    }
}

/// The hero's tile. It changes only when the hero enters another.
#[derive(Component)]
pub(in crate::game) struct Footing {
    pub(in crate::game) tile: Pos,
    /// Tiles walked on this level.
    pub(in crate::game) steps: u32,
}

fn drop_player(mut commands: Commands, stage: Res<Stage>) {
    commands.spawn((
        Hero { facing: Vec2::NEG_Y, since_dash: f32::INFINITY },
        Footing { tile: stage.start, steps: 0 },
        physics::body(space::centre(stage.start), RADIUS, HEROES),
        Sleeping::disabled(),
    ));
}

pub(super) fn move_hero(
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

pub(super) fn track_hero(hero: Single<(&Motion, &mut Footing)>, mut cues: MessageWriter<Cue>) {
    let (motion, mut footing) = hero.into_inner();
    let tile = space::tile_at(motion.at);
    if tile != footing.tile {
        *footing = Footing { tile, steps: footing.steps + tile.manhattan(footing.tile) as u32 };
        debug!("hero entered {tile}");
        cues.write(Cue(Happening::Step, motion.at));
    }
}
