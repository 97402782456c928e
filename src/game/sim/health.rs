//! Health, and the one message that lowers it.

use bevy::{prelude::*, time::Stopwatch};
use serde::{Deserialize, Serialize};

use super::{
    actors::{ActorId, Team},
    attacks::Attacker,
    physics::Body,
    progress::Progress,
    relics::Occasion,
};
use crate::{
    content::relic::Trigger,
    game::core::{
        cues::{Cue, Happening},
        level::Verdict,
        schedule::TICK,
        space::TILE,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Hit>();
}

/// World units a second at which a hit throws a body back, and the seconds until that has faded.
const KNOCKBACK_SPEED: f32 = 11.0 * TILE;
const RECOIL_SECONDS: f32 = 0.22;
/// World units a second of recoil above which a body is off its feet.
const THROWN_SPEED: f32 = 2.5 * TILE;
/// What a heart of harm from the terrain takes from a monster.
const HEALTH_TO_A_HEART: u32 = 3;

/// The hero's is counted in hearts.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Health {
    pub(crate) full: u32,
    pub(crate) wounds: u32,
}

impl Health {
    pub(crate) fn left(self) -> u32 {
        self.full.saturating_sub(self.wounds)
    }

    pub(super) fn heal(&mut self, amount: u32) {
        self.wounds = self.wounds.saturating_sub(amount);
    }

    /// Nobody dies of a changed number, and nobody comes back to life by one.
    pub(super) fn resized(self, full: u32) -> Self {
        Self { full, wounds: if self.left() == 0 { full } else { self.wounds.min(full - 1) } }
    }
}

/// How a body takes a hit, and the last one that it took.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Defence {
    /// The share of a hit's push that it takes.
    pub(super) knockback: f32,
    /// Whether a hit breaks off its attack.
    pub(super) flinches: bool,
    /// After a hit.
    pub(super) safe_seconds: f32,
    /// Blows pass through it.
    pub(super) is_dodging: bool,
    since_hit: Option<Stopwatch>,
    push: Vec2,
}

impl Defence {
    pub(crate) fn was_hit_within(&self, seconds: f32) -> bool {
        self.since_hit.as_ref().is_some_and(|since| since.elapsed_secs() < seconds)
    }

    pub(crate) fn is_safe(&self) -> bool {
        self.is_dodging || self.was_hit_within(self.safe_seconds)
    }

    /// The way in which the last hit is still throwing it, if it is.
    pub(super) fn thrown(&self) -> Option<Vec2> {
        Some(self.recoil()).filter(|recoil| recoil.length() > THROWN_SPEED).map(Vec2::normalize)
    }

    /// What is left of the last hit's push, as a velocity.
    pub(super) fn recoil(&self) -> Vec2 {
        let faded =
            self.since_hit.as_ref().map_or(1.0, |since| since.elapsed_secs() / RECOIL_SECONDS);
        self.push * (1.0 - faded).max(0.0)
    }
}

/// Something tries to hurt a body.
#[derive(Message)]
pub(crate) struct Hit {
    pub(crate) source: HitSource,
    pub(crate) target: Entity,
    pub(crate) damage: u32,
    /// It pushes away from this point.
    pub(crate) from: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HitSource {
    Actor(ActorId),
    Mine,
    Barrel,
    Spikes,
    Pit,
}

impl HitSource {
    fn pushes(self) -> bool {
        matches!(self, Self::Actor(_) | Self::Barrel)
    }

    /// By a dash, or by the moment of safety after a hit.
    fn can_be_warded_off(self) -> bool {
        !matches!(self, Self::Mine | Self::Pit)
    }

    /// Its damage is counted in hearts, whoever takes it.
    fn is_terrain(self) -> bool {
        !matches!(self, Self::Actor(_))
    }
}

pub(super) fn recover(mut defences: Query<&mut Defence>) {
    for mut defence in &mut defences {
        if let Some(since) = &mut defence.since_hit {
            since.tick(TICK);
        }
    }
}

pub(super) fn take_hits(
    mut commands: Commands,
    mut hits: ResMut<Messages<Hit>>,
    mut fighters: Query<(&Team, &Body, &mut Health, &mut Defence, &mut Attacker)>,
    mut progress: ResMut<Progress>,
    mut verdict: ResMut<Verdict>,
    mut cues: MessageWriter<Cue>,
) {
    for hit in hits.drain() {
        let Ok((team, body, mut health, mut defence, mut attacker)) = fighters.get_mut(hit.target)
        else {
            continue;
        };

        if health.left() == 0 || (defence.is_safe() && hit.source.can_be_warded_off()) {
            continue;
        }
        let push = if hit.source.pushes() { KNOCKBACK_SPEED * defence.knockback } else { 0.0 };
        (defence.since_hit, defence.push) =
            (Some(default()), (body.at - hit.from).normalize_or_zero() * push);
        let scale =
            if hit.source.is_terrain() && *team == Team::Monsters { HEALTH_TO_A_HEART } else { 1 };
        health.wounds += hit.damage.saturating_mul(scale).min(health.left());
        if defence.flinches {
            attacker.stagger();
        }
        let happenings: &[_] = match (team, health.left()) {
            (Team::Hero, 0) => {
                *verdict = Verdict::Died;
                &[Happening::Hurt, Happening::Lose]
            }
            (Team::Hero, _) => {
                if hit.damage > 0 {
                    commands.trigger(Occasion(Trigger::Hurt));
                }
                &[Happening::Hurt]
            }
            (Team::Monsters, 0) => {
                progress.slain = progress.slain.saturating_add(1);
                commands.entity(hit.target).despawn();
                commands.trigger(Occasion(Trigger::Kill));
                &[Happening::Slay]
            }
            (Team::Monsters, _) => &[Happening::Hit],
            (Team::Props, _) => &[],
        };
        cues.write_batch(happenings.iter().map(|&happening| Cue(happening, body.at)));
    }
}
