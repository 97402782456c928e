//! Blows that have been let loose: sweeps, bolts, rushes and lobs. Each hits a body once at most.

use std::iter::repeat;

use bevy::{prelude::*, time::Stopwatch};
use serde::{Deserialize, Serialize};

use super::{
    attacks::{Attacker, STRIKE_SECONDS},
    health::{Defence, Hit, HitSource},
    spatial_index::SpatialIndex,
    zone::Zone,
};
use crate::{
    content::{attack::Travel, inflicts::Inflicts, trigger::Trigger},
    game::{
        core::{cues::BurstCue, schedule::TICK, space, space::TILE},
        sim::{
            actors::{ActorId, Team},
            items::relics::{ChainDepth, TriggerEvent},
            physics::Body,
            terrain::{breaking::GroundStruck, ground::Ground},
        },
    },
    levels::{grid::Tiles, id::Id},
};

/// Seconds for which a sweep can be seen, which is longer than it hurts.
pub(crate) const SWEEP_SECONDS: f32 = 0.2;

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct Strike {
    pub(crate) source: ActorId,
    pub(crate) team: Team,
    /// The area outside which the strike never hurts.
    pub(crate) zone: Zone,
    pub(crate) travel: Travel,
    pub(crate) damage: u32,
    pub(crate) picture: Option<Id>,
    pub(crate) cause: HitSource,
    pub(crate) inflicts: Inflicts,
    pub(crate) chain_depth: ChainDepth,
    pub(crate) burst: Option<Id>,
    /// Where its attacker stood.
    pub(crate) thrown_from: Vec2,
    pub(crate) was_dodged: bool,
    /// Whether the strike moves with its attacker, as the sweep of the hero's weapon does.
    pub(crate) is_carried: bool,
    pub(crate) age: Stopwatch,
    pub(crate) struck: Vec<ActorId>,
}

impl Strike {
    /// Tiles that a bolt or a rush has covered.
    pub(crate) fn tiles_covered(&self) -> f32 {
        match self.travel {
            Travel::AtOnce | Travel::Lob { .. } => 0.0,
            Travel::Bolt { speed } | Travel::Rush { speed } => speed * self.age.elapsed_secs(),
        }
    }

    /// The position of a bolt, or `None` for any other strike.
    pub(crate) fn tip(&self) -> Option<Vec2> {
        matches!(self.travel, Travel::Bolt { .. })
            .then(|| self.zone.origin + self.zone.heading * self.tiles_covered() * TILE)
    }

    /// The share of its flight that a lob has behind it.
    pub(crate) fn flight(&self) -> Option<f32> {
        if let Travel::Lob { seconds, .. } = self.travel {
            Some(self.age.elapsed_secs() / seconds)
        } else {
            None
        }
    }

    /// The ground that the strike may still hurt.
    pub(crate) fn ahead(&self) -> Option<Zone> {
        let is_spent = self.travel == Travel::AtOnce && self.age.elapsed_secs() > STRIKE_SECONDS;
        (!is_spent).then(|| self.zone.stretch(self.tiles_covered(), f32::INFINITY))
    }

    /// Lets a tick pass. Returns the ground that the strike hurts in this tick, and whether it goes
    /// on.
    fn advance(
        &mut self,
        attacker: Option<(&Body, &Attacker)>,
        open: &Tiles,
    ) -> (Option<Zone>, bool) {
        let (before, was_ahead) = (self.tiles_covered(), self.ahead());
        self.age.tick(TICK);
        match self.travel {
            Travel::AtOnce => {
                if let Some((body, _)) = attacker.filter(|_| self.is_carried) {
                    self.zone.origin = body.at;
                }
                (was_ahead.map(|_| self.zone), self.age.elapsed_secs() < SWEEP_SECONDS)
            }
            Travel::Bolt { .. } => {
                let tip = self.tip().unwrap_or(self.zone.origin);
                let flies_on = self.tiles_covered() < self.zone.shape.reach()
                    && space::is_clear(open, self.zone.origin, tip);
                (Some(self.zone.stretch(before, self.tiles_covered())), flies_on)
            }
            Travel::Lob { seconds, .. } => {
                let has_landed = self.age.elapsed_secs() >= seconds;
                (has_landed.then_some(self.zone), !has_landed)
            }
            Travel::Rush { .. } => {
                let rushing = attacker.filter(|(_, attacker)| attacker.striking().is_some());
                let round_body =
                    |(body, _): (&Body, _)| Zone { origin: body.at, ..self.zone.stretch(0.0, 0.0) };
                (rushing.map(round_body), rushing.is_some())
            }
        }
    }
}

pub(crate) fn land_strikes(
    mut commands: Commands,
    ground: Res<Ground>,
    mut strikes: Query<(&ActorId, Entity, &mut Strike)>,
    fighters: Query<(&ActorId, Entity, &Team, &Body, &Defence, &Attacker)>,
    mut hits: MessageWriter<Hit>,
    mut blows: MessageWriter<GroundStruck>,
) {
    if strikes.is_empty() {
        return;
    }
    let fighters: Vec<_> = fighters.iter().sort::<&ActorId>().collect();
    let body_index = SpatialIndex::of(fighters.iter().map(|&(_, _, _, body, ..)| body));
    for (_, entity, mut strike) in strikes.iter_mut().sort::<&ActorId>() {
        let source = fighters.binary_search_by_key(&strike.source, |&(&id, ..)| id).ok();
        let attacker =
            source.map(|index| fighters[index]).map(|(.., body, _, attacker)| (body, attacker));
        let (hit_zone, mut goes_on) = strike.advance(attacker, &ground.shots);
        let (is_sweep, lights) = (
            !matches!(strike.travel, Travel::Bolt { .. } | Travel::Rush { .. }),
            (strike.inflicts.burn_seconds > 0.0).then_some((strike.team, strike.chain_depth)),
        );
        blows.write_batch(hit_zone.map(|zone| GroundStruck {
            zone,
            is_sweep: is_sweep && strike.damage > 0,
            lights,
        }));
        if strike.flight().is_some()
            && !goes_on
            && ground.shots.is_floor(space::tile_at(strike.zone.origin))
        {
            commands.write_message(BurstCue {
                at: strike.zone.origin,
                tiles: strike.zone.shape.reach(),
                picture: strike.burst.clone(),
            });
        }
        for (index, hit_zone) in
            hit_zone.iter().flat_map(|hit_zone| body_index.touching(hit_zone).zip(repeat(hit_zone)))
        {
            let (&id, target, &team, body, defence, _) = fighters[index];
            if team == strike.team && team != Team::Props {
                continue;
            }
            let is_exposed =
                strike.zone.touches(body) && strike.zone.exposes(body.at, &ground.shots);
            if is_exposed
                && defence.is_dodging
                && team == Team::Hero
                && !std::mem::replace(&mut strike.was_dodged, true)
            {
                commands.trigger(TriggerEvent::for_hero(Trigger::Dodge, id));
            }
            if !is_exposed || defence.is_dodging || strike.struck.contains(&id) {
                continue;
            }
            strike.struck.push(id);
            // A bolt pushes the way that it flies, even from inside its target.
            let from = if strike.tip().is_some() {
                body.at - strike.zone.heading
            } else {
                hit_zone.origin
            };
            hits.write(Hit {
                inflicts: strike.inflicts,
                by: Some(strike.source),
                chain_depth: strike.chain_depth,
                ..Hit::new(strike.cause.clone(), target, strike.damage, from)
            });
            if let Travel::Bolt { .. } = strike.travel {
                goes_on = false;
                break;
            }
        }
        if !goes_on {
            commands.entity(entity).despawn();
        }
    }
}
