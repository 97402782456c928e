//! The hero's sword, and the blows that the hero takes.

use bevy::prelude::*;

use super::{
    hero::Hero,
    intent::Intent,
    minefield::Board,
    monsters::Monster,
    physics::{Motion, Passable},
    progress::{HeroPowers, Progress},
};
use crate::game::core::{
    cues::{Cue, Happening},
    level::Verdict,
    rules::ActiveConfig,
    space::{self, TILE},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Blow>();
}

/// Seconds from the start of a swing until it lands, and until it is over.
const SWING_LANDS: f32 = 0.07;
pub(crate) const SWING_ENDS: f32 = 0.2;
/// The cosine of half the angle that a swing covers.
const SWING_ARC: f32 = 0.25;
/// Seconds for which a press is remembered while the last swing recovers.
const SWING_BUFFER: f32 = 0.15;

/// World units a second at which a hit throws a body back.
const KNOCK_BACK: f32 = 11.0 * TILE;
const RECOIL_SECONDS: f32 = 0.22;

#[derive(Component)]
pub(crate) struct Sword {
    /// Seconds since the last swing began.
    pub(crate) since_swing: f32,
    pub(crate) aim: Vec2,
    is_to_land: bool,
    since_press: f32,
}

impl Default for Sword {
    fn default() -> Self {
        Self {
            since_swing: f32::INFINITY,
            aim: Vec2::X,
            is_to_land: false,
            since_press: f32::INFINITY,
        }
    }
}

/// The last hit that a body took.
#[derive(Component)]
pub(crate) struct Struck {
    pub(crate) seconds_ago: f32,
    push: Vec2,
}

impl Default for Struck {
    fn default() -> Self {
        Self { seconds_ago: f32::INFINITY, push: Vec2::ZERO }
    }
}

impl Struck {
    fn toward(direction: Vec2, force: f32) -> Self {
        Self { seconds_ago: 0.0, push: direction.normalize_or_zero() * KNOCK_BACK * force }
    }

    /// Lets a tick pass, and gives what is left of the knock-back.
    pub(crate) fn recoil(&mut self, seconds: f32) -> Vec2 {
        self.seconds_ago += seconds;
        self.push * (1.0 - self.seconds_ago / RECOIL_SECONDS).max(0.0)
    }
}

/// Something tries to hurt the hero.
#[derive(Message)]
pub(crate) struct Blow {
    pub(crate) hearts: i32,
    pub(crate) from: Vec2,
    /// False for a mine, which neither a dash nor the moment of safety wards off.
    pub(crate) can_miss: bool,
}

fn is_in_reach(passable: &Passable, hero: Vec2, reach: f32, monster: &Monster, at: Vec2) -> bool {
    hero.distance(at) <= reach + monster.radius() && space::is_clear(passable, hero, at)
}

pub(crate) fn begin_swing(
    (time, intent, passable, board): (Res<Time>, Res<Intent>, Res<Passable>, Option<Res<Board>>),
    powers: HeroPowers,
    hero: Single<(&Hero, &Motion, &mut Sword)>,
    monsters: Query<(&Monster, &Motion)>,
    mut cues: MessageWriter<Cue>,
) {
    let (hero, motion, mut sword) = hero.into_inner();
    let powers = powers.get();
    sword.since_swing += time.delta_secs();
    sword.since_press = if intent.strike { 0.0 } else { sword.since_press + time.delta_secs() };
    let is_digging = board.is_some_and(|board| !board.is_cleared());
    let is_ready = sword.since_swing >= powers.swing_seconds && !sword.is_to_land;
    if is_digging || !is_ready || !(intent.holds_strike || sword.since_press <= SWING_BUFFER) {
        return;
    }
    // Eight directions are too coarse to aim with, so a swing turns to the nearest foe in reach.
    let foes = monsters.iter().filter(|(monster, other)| {
        is_in_reach(&passable, motion.at, powers.reach + 4.0, monster, other.at)
    });
    let nearest = foes
        .map(|(_, other)| other.at - motion.at)
        .min_by(|a, b| a.length().total_cmp(&b.length()));
    let aim = nearest.and_then(Vec2::try_normalize).unwrap_or(hero.facing);
    *sword = Sword { since_swing: 0.0, aim, is_to_land: true, ..default() };
    cues.write(Cue(Happening::Swing, motion.at));
}

pub(crate) fn land_swing(
    mut commands: Commands,
    (passable, config, mut progress): (Res<Passable>, Res<ActiveConfig>, ResMut<Progress>),
    hero: Single<(&Motion, &mut Sword)>,
    mut monsters: Query<(Entity, &mut Monster, &mut Struck, &Motion)>,
    mut cues: MessageWriter<Cue>,
) {
    let (hero, mut sword) = hero.into_inner();
    if !sword.is_to_land || sword.since_swing < SWING_LANDS {
        return;
    }
    sword.is_to_land = false;
    let powers = progress.powers(&config);
    for (entity, mut monster, mut struck, motion) in &mut monsters {
        let toward = (motion.at - hero.at).normalize_or(sword.aim);
        if toward.dot(sword.aim) < SWING_ARC
            || !is_in_reach(&passable, hero.at, powers.reach, &monster, motion.at)
        {
            continue;
        }
        *struck = Struck::toward(toward, monster.lightness());
        monster.wound(powers.damage);
        let is_slain = monster.wounds >= config.bestiary.of(monster.species).health;
        cues.write(Cue(if is_slain { Happening::Slay } else { Happening::Hit }, motion.at));
        if is_slain {
            progress.slain = progress.slain.saturating_add(1);
            commands.entity(entity).despawn();
        }
    }
}

pub(crate) fn take_blows(
    mut blows: MessageReader<Blow>,
    (config, mut progress, mut verdict): (Res<ActiveConfig>, ResMut<Progress>, ResMut<Verdict>),
    hero: Single<(&Hero, &Motion, &mut Struck)>,
    mut cues: MessageWriter<Cue>,
) {
    let (hero, motion, mut struck) = hero.into_inner();
    for blow in blows.read() {
        let is_safe = hero.is_dashing() || struck.seconds_ago < config.player.safe_seconds as f32;
        if (is_safe && blow.can_miss) || *verdict == Verdict::Died {
            continue;
        }
        *struck = Struck::toward(motion.at - blow.from, if blow.can_miss { 1.0 } else { 0.0 });
        progress.wounds += blow.hearts as u16;
        cues.write(Cue(Happening::Hurt, motion.at));
        if progress.powers(&config).health == 0 {
            *verdict = Verdict::Died;
            cues.write(Cue(Happening::Lose, motion.at));
        }
    }
}
