//! The hero walks and dashes.

pub(crate) mod hints;
pub(crate) mod intent;
pub(crate) mod powers;
pub(crate) mod progress;
pub(crate) mod sight;
pub(crate) mod weapon;

use bevy::{prelude::*, time::Stopwatch};
use bevy_rapier2d::prelude::Velocity;
use serde::{Deserialize, Serialize};

use super::{
    actors::{Fighter, Team},
    combat::{
        attacks::Attacker,
        conditions::Conditions,
        health::{Defence, Health},
    },
    items::relics::{RelicActed, TriggerEvent},
    monsters::{Monster, Mood},
    physics::{Body, TOP_SPEED},
    steering::slip_round_corners,
    terrain::ground::Ground,
};
use crate::{
    content::{trigger::Trigger, verbs::effects::Rule},
    game::core::{
        commands::HeroCommand,
        cues::{Cue, CueKind},
        rules::ActiveContent,
        schedule::TICK,
        space,
    },
    levels::{grid::Pos, terrain::Traits},
};
use intent::Intent;
use powers::HeroPowers;
use progress::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hints::plugin, intent::plugin, progress::plugin, sight::plugin));
}

/// World units. A one-tile doorway leaves three to spare on each side.
pub(crate) const RADIUS: f32 = 5.0;

const DASH_SECONDS: f32 = 0.17;
/// Times the walking speed.
const DASH_PACE: f32 = 2.8;

#[derive(Component, Clone, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
pub(crate) struct Hero {
    /// Of length 1.
    pub(crate) facing: Vec2,
    since_dash: Option<Stopwatch>,
    /// Runs from a dash until the next can be made.
    #[serde(default)]
    dash_cooldown: Option<Timer>,
    /// Runs while a press waits for the last swing to end.
    pub(super) buffered_attack: Option<Timer>,
}

impl Hero {
    fn dashed_within(&self, seconds: f32) -> bool {
        self.since_dash.as_ref().is_some_and(|since| since.elapsed_secs() < seconds)
    }

    /// How much of the wait for the next dash has passed, from 0 to 1.
    pub(crate) fn dash_readiness(&self) -> f32 {
        self.dash_cooldown.as_ref().map_or(1.0, Timer::fraction)
    }

    /// Returns whether there was a wait.
    pub(super) fn refresh_dash(&mut self) -> bool {
        self.dash_cooldown.take().is_some()
    }

    /// A dash passes through monsters and their blows, and over pits and spikes.
    pub(crate) fn is_dashing(&self) -> bool {
        self.dashed_within(DASH_SECONDS)
    }
}

/// The hero's tile. It changes only when the hero enters another.
#[derive(Component, Clone, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
pub(crate) struct HeroTile {
    pub(crate) tile: Pos,
    /// Tiles walked on this level.
    pub(crate) steps: u32,
}

pub(crate) fn new_hero(tile: Pos, health: Health) -> impl Bundle {
    let mut fighter = Fighter::new(Team::Hero, space::centre(tile), RADIUS, health);
    fighter.footing.climbs_out = true;
    (
        Hero { facing: Vec2::NEG_Y, since_dash: None, dash_cooldown: None, buffered_attack: None },
        HeroTile { tile, steps: 0 },
        fighter.embodied(),
    )
}

pub(super) fn move_hero(
    mut commands: Commands,
    intent: Res<Intent>,
    ground: Res<Ground>,
    powers: HeroPowers,
    hero: Single<(&mut Hero, &mut Defence, &Body, &Attacker, &Conditions, &mut Velocity)>,
    monsters: Query<&Monster>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut hero, mut defence, body, attacker, conditions, mut velocity) = hero.into_inner();
    let is_watching = monsters.iter().any(|monster| matches!(monster.mood, Mood::Entering(_)));
    let heading = if is_watching { Vec2::ZERO } else { intent.heading.vector() };
    let (swinging, powers) =
        (attacker.swing.as_ref().map_or(1.0, |_| powers.weapon().pace), powers.get());
    if hero.dash_cooldown.take_if(|cooldown| cooldown.tick(TICK).is_finished()).is_some() {
        cues.write(Cue(CueKind::Ready, body.at));
    }
    if let Some(since) = &mut hero.since_dash {
        since.tick(TICK);
    }
    if !hero.is_dashing() {
        hero.facing =
            intent.aim.vector().try_normalize().or(heading.try_normalize()).unwrap_or(hero.facing);
    }
    if intent.has(HeroCommand::Dash)
        && hero.dash_cooldown.is_none()
        && !hero.is_dashing()
        && !is_watching
    {
        // It goes the way that the hero walks, whatever the aim.
        hero.facing = heading.normalize_or(hero.facing);
        hero.since_dash = Some(default());
        hero.dash_cooldown = Some(Timer::from_seconds(powers.dash_seconds, TimerMode::Once));
        cues.write(Cue(CueKind::Dash, body.at));
        commands.trigger(TriggerEvent::of(Trigger::Dash));
    }
    (defence.is_dodging, defence.safe_seconds, defence.knockback) =
        (hero.is_dashing(), powers.safe_seconds, 1.0);
    let (wish, open) = if hero.is_dashing() {
        (hero.facing * DASH_PACE, &ground.shots)
    } else {
        let wading = if powers.has_sure_feet { 1.0 } else { ground.pace(body.at) };
        (heading * wading.min(conditions.pace()).min(swinging), &ground.walk)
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
    mut commands: Commands,
    content: Res<ActiveContent>,
    progress: Res<Progress>,
    ground: Res<Ground>,
    hero: Single<(&Body, &mut HeroTile)>,
    mut cues: MessageWriter<Cue>,
) {
    let (body, mut last) = hero.into_inner();
    let tile = space::tile_at(body.at);
    if tile != last.tile {
        *last = HeroTile { tile, steps: last.steps + tile.manhattan(last.tile) as u32 };
        debug!("hero entered {tile}");
        cues.write(Cue(CueKind::Step, body.at));
        commands.trigger(TriggerEvent::of(Trigger::Step));
        if ground.terrain(tile).has(Traits::SLOWS) {
            cues.write(Cue(CueKind::Splash, body.at));
            if let Some((relic, ())) =
                progress.rule(&content, |rule| (rule == Rule::SureFeet).then_some(()))
            {
                commands.write_message(RelicActed(progress.relics[relic].id.clone()));
            }
        }
    }
}

/// Relics, coins and the config can each change the number of hearts.
pub(super) fn follow_powers(powers: HeroPowers, mut health: Single<&mut Health, With<Hero>>) {
    let resized = health.resized(powers.get().hearts);
    health.set_if_neq(resized);
}
