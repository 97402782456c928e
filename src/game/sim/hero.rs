//! The hero walks and dashes.

use bevy::{prelude::*, time::Stopwatch};
use bevy_rapier2d::prelude::Velocity;
use serde::{Deserialize, Serialize};

use super::{
    actors::{Fighter, Team},
    ground::Ground,
    health::{Defence, Health},
    intent::Intent,
    physics::{Body, TOP_SPEED},
    powers::HeroPowers,
    relics::Occasion,
    steering::slip_round_corners,
};
use crate::{
    content::relic::Trigger,
    game::core::{
        commands::HeroCommand,
        cues::{Cue, Happening},
        schedule::TICK,
        space,
    },
    levels::{grid::Pos, terrain::Traits},
};

/// World units. A one-tile doorway leaves three to spare on each side.
pub(crate) const RADIUS: f32 = 5.0;

const DASH_SECONDS: f32 = 0.17;
/// Times the walking speed.
const DASH_PACE: f32 = 2.8;

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Hero {
    /// Of length 1.
    pub(crate) facing: Vec2,
    since_dash: Option<Stopwatch>,
    /// Runs while a press waits for the last swing to end.
    pub(super) buffered_attack: Option<Timer>,
}

impl Hero {
    fn dashed_within(&self, seconds: f32) -> bool {
        self.since_dash.as_ref().is_some_and(|since| since.elapsed_secs() < seconds)
    }

    /// A dash passes through monsters and their blows, and over pits and spikes.
    pub(crate) fn is_dashing(&self) -> bool {
        self.dashed_within(DASH_SECONDS)
    }
}

/// The hero's tile. It changes only when the hero enters another.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct HeroTile {
    pub(crate) tile: Pos,
    /// Tiles walked on this level.
    pub(crate) steps: u32,
}

pub(crate) fn new_hero(tile: Pos, health: Health) -> impl Bundle {
    let mut fighter = Fighter::new(Team::Hero, space::centre(tile), RADIUS, health);
    fighter.footing.climbs_out = true;
    (
        Hero { facing: Vec2::NEG_Y, since_dash: None, buffered_attack: None },
        HeroTile { tile, steps: 0 },
        fighter.embodied(),
    )
}

pub(super) fn move_hero(
    mut commands: Commands,
    intent: Res<Intent>,
    ground: Res<Ground>,
    powers: HeroPowers,
    hero: Single<(&mut Hero, &mut Defence, &Body, &mut Velocity)>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut hero, mut defence, body, mut velocity) = hero.into_inner();
    let (powers, heading) = (powers.get(), intent.heading.vector());
    if let Some(since) = &mut hero.since_dash {
        since.tick(TICK);
    }
    if !hero.is_dashing() {
        hero.facing = heading.normalize_or(hero.facing);
    }
    if intent.has(HeroCommand::Dash) && !hero.dashed_within(powers.dash_seconds.max(DASH_SECONDS)) {
        hero.since_dash = Some(default());
        cues.write(Cue(Happening::Dash, body.at));
        commands.trigger(Occasion(Trigger::Dash));
    }
    (defence.is_dodging, defence.safe_seconds, defence.knockback) =
        (hero.is_dashing(), powers.safe_seconds, 1.0);
    let (wish, open) = if hero.is_dashing() {
        (hero.facing * DASH_PACE, &ground.shots)
    } else {
        (heading * ground.pace(body.at), &ground.walk)
    };
    let walk = slip_round_corners(
        open,
        body.at,
        RADIUS,
        (wish * powers.speed).clamp_length_max(TOP_SPEED),
    );
    velocity.linear = (walk + defence.recoil()).clamp_length_max(TOP_SPEED);
}

pub(super) fn track_hero(
    ground: Res<Ground>,
    hero: Single<(&Body, &mut HeroTile)>,
    mut cues: MessageWriter<Cue>,
) {
    let (body, mut last) = hero.into_inner();
    let tile = space::tile_at(body.at);
    if tile != last.tile {
        *last = HeroTile { tile, steps: last.steps + tile.manhattan(last.tile) as u32 };
        debug!("hero entered {tile}");
        cues.write(Cue(Happening::Step, body.at));
        if ground.terrain(tile).has(Traits::SLOWS) {
            cues.write(Cue(Happening::Splash, body.at));
        }
    }
}

/// Relics, coins and the config can each change the number of hearts.
pub(super) fn follow_powers(powers: HeroPowers, mut health: Single<&mut Health, With<Hero>>) {
    let resized = health.resized(powers.get().hearts);
    health.set_if_neq(resized);
}
