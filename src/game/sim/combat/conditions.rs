//! What lingers on a body after a blow: fire, a stun, slowness, a hold. And whether it stands in water.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    attacks::Attacker,
    health::{Health, Hit, HitSource},
};
use crate::{
    content::trigger::Circumstance,
    game::{
        core::schedule::TICK,
        sim::{actors::ActorId, items::relics::ChainDepth, physics::Body},
    },
};

/// The share of its speed that a slowed body keeps.
const SLOWED_PACE: f32 = 0.45;
/// Fire takes one health this often.
const BURN_SECONDS: f32 = 0.7;

#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Conditions {
    burn: Option<Burn>,
    stun: Option<Timer>,
    slow: Option<Timer>,
    hold: Option<Timer>,
    /// Runs while a perk cannot breach this armour again.
    breach: Option<Timer>,
    pub(crate) is_wet: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct Burn {
    left: Timer,
    beat: Timer,
    chain_depth: ChainDepth,
}

/// Restarts the timer if `seconds` is more than it has left, so that durations never add up.
fn prolong(timer: &mut Option<Timer>, seconds: f32) {
    if seconds > timer.as_ref().map_or(0.0, Timer::remaining_secs) {
        *timer = Some(Timer::from_seconds(seconds, TimerMode::Once));
    }
}

impl Conditions {
    pub(crate) fn is_burning(&self) -> bool {
        self.burn.is_some()
    }

    pub(crate) fn is_stunned(&self) -> bool {
        self.stun.is_some()
    }

    pub(crate) fn is_slowed(&self) -> bool {
        self.slow.is_some()
    }

    pub(crate) fn pace(&self) -> f32 {
        match (self.is_held(), self.is_slowed()) {
            (true, _) => 0.0,
            (false, true) => SLOWED_PACE,
            (false, false) => 1.0,
        }
    }

    pub(crate) fn is_held(&self) -> bool {
        self.hold.is_some()
    }

    pub(crate) fn burn_chain_depth(&self) -> Option<ChainDepth> {
        self.burn.as_ref().map(|burn| burn.chain_depth)
    }

    /// What relics can ask about the monster that has these conditions.
    pub(crate) fn circumstances(&self, health: Health, attacker: &Attacker) -> Vec<Circumstance> {
        let all = [
            (Circumstance::Burning, self.is_burning()),
            (Circumstance::Stunned, self.is_stunned()),
            (Circumstance::Slowed, self.is_slowed()),
            (Circumstance::Wet, self.is_wet),
            (Circumstance::Fresh, health.wounds == 0),
            (Circumstance::WindingUp, attacker.winding_up().is_some()),
        ];
        all.into_iter().filter_map(|(circumstance, holds)| holds.then_some(circumstance)).collect()
    }

    /// Sets the body on fire, unless it is wet. Returns whether it has just caught fire.
    pub(crate) fn ignite(&mut self, seconds: f32, chain_depth: ChainDepth) -> bool {
        let left = Timer::from_seconds(seconds, TimerMode::Once);
        match &mut self.burn {
            _ if seconds == 0.0 || self.is_wet => return false,
            Some(burn) if seconds > burn.left.remaining_secs() => burn.left = left,
            Some(_) => {}
            None => {
                self.burn = Some(Burn {
                    left,
                    beat: Timer::from_seconds(BURN_SECONDS, TimerMode::Repeating),
                    chain_depth,
                });
                return true;
            }
        }
        false
    }

    pub(crate) fn stun(&mut self, seconds: f32) {
        prolong(&mut self.stun, seconds);
    }

    /// Returns whether armour can be breached now. If so, it cannot be again for a second.
    pub(crate) fn allow_breach(&mut self) -> bool {
        let is_allowed = self.breach.is_none();
        self.breach.get_or_insert(Timer::from_seconds(1.0, TimerMode::Once));
        is_allowed
    }

    pub(crate) fn wake(&mut self) {
        self.stun = None;
    }

    pub(crate) fn hold(&mut self, seconds: f32) {
        prolong(&mut self.hold, seconds);
    }

    pub(crate) fn slow(&mut self, seconds: f32) {
        prolong(&mut self.slow, seconds);
    }
}

pub(crate) fn wear_off(
    mut bodies: Query<(&ActorId, Entity, &Body, &mut Conditions)>,
    mut hits: MessageWriter<Hit>,
) {
    let mut burnt = Vec::new();
    for (&id, target, body, mut conditions) in &mut bodies {
        let Conditions { burn, stun, slow, hold, breach, is_wet } = &mut *conditions;
        for timer in [stun, slow, hold, breach] {
            timer.take_if(|timer| timer.tick(TICK).is_finished());
        }
        burn.take_if(|burn| *is_wet || burn.left.tick(TICK).is_finished());
        if let Some(burn) = burn
            && burn.beat.tick(TICK).just_finished()
        {
            burnt.push((
                id,
                Hit {
                    chain_depth: burn.chain_depth,
                    ..Hit::new(HitSource::Fire, target, 1, body.at)
                },
            ));
        }
    }
    burnt.sort_by_key(|&(id, _)| id);
    hits.write_batch(burnt.into_iter().map(|(_, hit)| hit));
}
