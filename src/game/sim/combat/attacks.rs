//! An attack's course, the same for the hero and the monsters: wind up, strike, recover.

use std::time::Duration;

use bevy::{prelude::*, time::Stopwatch};
use bevy_rapier2d::prelude::Velocity;
use serde::{Deserialize, Serialize};

use super::{health::HitSource, strikes::Strike, zone::Zone};
use crate::{
    content::{
        attack::{Attack, Travel},
        trigger::Trigger,
    },
    game::{
        core::{
            cues::{Cue, CueKind, SoundCue},
            schedule::TICK,
            space::TILE,
        },
        sim::{
            actors::{ActorId, Team},
            items::relics::{ChainDepth, TriggerEvent},
            monsters::{
                Monster,
                summoning::{Caller, SpecialActionDone},
            },
            physics::Body,
        },
    },
};

/// Seconds for which a blow that lands at once can hurt, and for which its attacker stands firm.
pub(crate) const STRIKE_SECONDS: f32 = 0.07;
/// Seconds from the start of a lunge until it can crash.
pub(crate) const CRASH_SECONDS: f32 = 0.1;
const STAGGER_SECONDS: f32 = 0.15;

#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Attacker {
    pub(crate) swing: Option<Swing>,
    /// Runs after a hit that broke off its attack.
    stagger: Option<Timer>,
}

/// One attack under way.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Swing {
    pub(crate) attack: Attack,
    /// The direction of the attack, with a length of 1. It is fixed from the start, which is what
    /// makes dodging possible.
    pub(crate) aim: Vec2,
    /// Where a lob is to land.
    pub(crate) target: Vec2,
    pub(crate) cause: HitSource,
    pub(crate) chain_depth: ChainDepth,
    pub(crate) damage: u32,
    /// Seconds from the start of the swing until it strikes. `ends_at` is the seconds until it is
    /// over.
    pub(crate) strikes_at: f32,
    pub(crate) ends_at: f32,
    pub(crate) clock: Stopwatch,
    pub(crate) has_struck: bool,
}

impl Attacker {
    pub(crate) fn is_ready(&self) -> bool {
        self.swing.is_none() && self.stagger.is_none()
    }

    /// Whether this is a hero in the rush that a perk has started.
    pub(crate) fn is_charging(&self) -> bool {
        self.swing.as_ref().is_some_and(|swing| swing.cause == HitSource::Relic)
    }

    pub(crate) fn stagger(&mut self) {
        *self = Self {
            swing: None,
            stagger: Some(Timer::from_seconds(STAGGER_SECONDS, TimerMode::Once)),
        };
    }

    pub(crate) fn winding_up(&self) -> Option<&Swing> {
        self.swing.as_ref().filter(|swing| !swing.has_struck)
    }

    pub(crate) fn striking(&self) -> Option<&Swing> {
        let is_striking =
            |swing: &&Swing| swing.has_struck && swing.clock.elapsed_secs() < swing.recovers_at();
        self.swing.as_ref().filter(is_striking)
    }
}

impl Swing {
    /// Makes a swing that can be dodged for the length of its wind-up, and leaves its attacker open
    /// afterward.
    pub(crate) fn announced(
        attack: Attack,
        aim: Vec2,
        damage: u32,
        windup_seconds: f32,
        recovery_seconds: f32,
    ) -> Self {
        let swing = Self { strikes_at: windup_seconds, ..Self::sudden(attack, aim, damage, 0.0) };
        Self { ends_at: swing.recovers_at() + recovery_seconds, ..swing }
    }

    /// Makes a swing that strikes in this tick. The next one can begin after this many seconds.
    pub(crate) fn sudden(attack: Attack, aim: Vec2, damage: u32, seconds: f32) -> Self {
        Self {
            attack,
            aim,
            target: Vec2::ZERO,
            cause: default(),
            chain_depth: default(),
            damage,
            strikes_at: 0.0,
            ends_at: seconds,
            clock: default(),
            has_struck: false,
        }
    }

    pub(crate) fn by(self, cause: HitSource) -> Self {
        Self { cause, ..self }
    }

    /// The seconds until the swing strikes.
    pub(crate) fn seconds_left(&self) -> f32 {
        self.strikes_at - self.clock.elapsed_secs()
    }

    fn recovers_at(&self) -> f32 {
        self.strikes_at + self.attack.rush().map_or(STRIKE_SECONDS, |(_, seconds)| seconds)
    }

    fn is_over_after(&self, seconds: f32) -> bool {
        seconds >= self.ends_at.max(self.recovers_at())
    }

    /// The time from its start to its end, in whole ticks, unless a wall cuts it short.
    pub(crate) fn duration(&self) -> Duration {
        let mut duration = TICK;
        while !self.is_over_after(duration.as_secs_f32()) {
            duration += TICK;
        }
        duration
    }

    /// How much of its wind-up has passed, from 0 to 1.
    pub(crate) fn windup_share(&self) -> f32 {
        (self.clock.elapsed_secs() / self.strikes_at).min(1.0)
    }

    /// The zones in which the swing will land if it strikes from this body as it stands.
    pub(crate) fn zones(&self, body: &Body) -> impl Iterator<Item = Zone> {
        self.attack.blows.iter().map(move |blow| Zone::of(blow, body, self))
    }

    /// Spawns a [`Strike`] for each of the swing's blows, and plays the attack's sound.
    pub(crate) fn strike(&self, commands: &mut Commands, source: ActorId, team: Team, body: &Body) {
        for (blow, zone) in self.attack.blows.iter().zip(self.zones(body)) {
            commands.spawn(Strike {
                source,
                team,
                zone,
                travel: blow.travel,
                damage: self.damage,
                picture: self.attack.picture.clone(),
                cause: self.cause.clone(),
                inflicts: self.attack.inflicts,
                chain_depth: self.chain_depth,
                thrown_from: body.at,
                was_dodged: false,
                burst: self.attack.burst.clone(),
                is_carried: self.cause == HitSource::Weapon,
                age: default(),
                struck: Vec::new(),
            });
            match blow.travel {
                Travel::Rush { .. } => _ = commands.write_message(Cue(CueKind::Lunge, body.at)),
                Travel::AtOnce if team == Team::Monsters => {
                    _ = commands.write_message(Cue(CueKind::Quake, body.at))
                }
                _ => {}
            }
        }
        if let Some(sound) = &self.attack.sound {
            commands.write_message(SoundCue(sound.clone()));
        }
    }
}

/// Whether something has slowed a body that lunges at this speed so much that the lunge ends.
pub(crate) fn is_stopped(body: &Body, speed: f32) -> bool {
    let stride = speed * TILE * TICK.as_secs_f32();
    body.at.distance(body.before) < 0.6 * stride
}

/// Advances every attack by a tick. This runs after everyone has set their velocity, because a
/// strike overrides it.
pub(crate) fn advance_attacks(
    mut commands: Commands,
    mut fighters: Query<(&ActorId, &Team, &Body, &mut Attacker, &mut Velocity, Option<&Monster>)>,
) {
    for (&id, &team, body, mut attacker, mut velocity, monster) in
        fighters.iter_mut().sort::<&ActorId>()
    {
        attacker.stagger.take_if(|stagger| stagger.tick(TICK).is_finished());
        let Some(swing) = &mut attacker.swing else { continue };
        let seconds = swing.clock.tick(TICK).elapsed_secs();
        if seconds >= swing.strikes_at && !std::mem::replace(&mut swing.has_struck, true) {
            swing.strike(&mut commands, id, team, body);
            if let Some((special, monster)) = swing.attack.special.clone().zip(monster) {
                commands.trigger(SpecialActionDone {
                    caller: Caller { id, generation: monster.generation, at: body.at },
                    special,
                });
            }
            if team == Team::Hero {
                commands.trigger(TriggerEvent::for_hero(Trigger::Swing, id));
            }
        }
        let is_striking = swing.has_struck && seconds < swing.recovers_at();
        match swing.attack.rush().filter(|_| is_striking) {
            Some((speed, _)) => {
                velocity.linear = swing.aim * speed * TILE;
                if seconds > swing.strikes_at + CRASH_SECONDS && is_stopped(body, speed) {
                    swing.clock.set_elapsed(Duration::from_secs_f32(swing.recovers_at()) + TICK);
                }
            }
            None if is_striking && team != Team::Hero => velocity.linear = Vec2::ZERO,
            None => {}
        }
        attacker.swing.take_if(|swing| swing.is_over_after(seconds));
    }
}
