//! Blows that have been let loose: sweeps, bolts and rushes. Each hits a body once at most.

use bevy::{prelude::*, time::Stopwatch};
use serde::{Deserialize, Serialize};

use super::{
    actors::{ActorId, Team},
    attacks::{Attacker, STRIKE_SECONDS},
    breaking::GroundStruck,
    ground::Ground,
    health::{Defence, Hit, HitSource},
    physics::Body,
    zone::Zone,
};
use crate::{
    content::attack::Travel,
    game::core::{
        schedule::TICK,
        space::{self, TILE},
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
    /// It never hurts outside this.
    pub(crate) zone: Zone,
    pub(crate) travel: Travel,
    pub(super) damage: u32,
    pub(crate) picture: Option<Id>,
    /// A sweep that was not announced moves with its attacker.
    pub(super) is_carried: bool,
    pub(crate) age: Stopwatch,
    pub(super) struck: Vec<ActorId>,
}

impl Strike {
    /// Tiles that a bolt or a rush has covered.
    pub(crate) fn tiles_covered(&self) -> f32 {
        match self.travel {
            Travel::AtOnce => 0.0,
            Travel::Bolt { speed } | Travel::Rush { speed } => speed * self.age.elapsed_secs(),
        }
    }

    /// The ground that it may still hurt.
    pub(crate) fn ahead(&self) -> Option<Zone> {
        let is_spent = self.travel == Travel::AtOnce && self.age.elapsed_secs() > STRIKE_SECONDS;
        (!is_spent).then(|| self.zone.stretch(self.tiles_covered(), f32::INFINITY))
    }

    /// Lets a tick pass. Gives the ground that it hurts in this tick, and whether it goes on.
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
                let tip = self.zone.origin + self.zone.heading * self.tiles_covered() * TILE;
                let flies_on = self.tiles_covered() < self.zone.shape.reach()
                    && space::is_clear(open, self.zone.origin, tip);
                (Some(self.zone.stretch(before, self.tiles_covered())), flies_on)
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

pub(super) fn land_strikes(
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
    for (_, entity, mut strike) in strikes.iter_mut().sort::<&ActorId>() {
        let source = fighters.binary_search_by_key(&strike.source, |fighter| *fighter.0).ok();
        let attacker = source.map(|index| (fighters[index].3, fighters[index].5));
        let (sharp, mut goes_on) = strike.advance(attacker, &ground.shots);
        blows.write_batch(
            sharp.map(|zone| GroundStruck { zone, is_sweep: strike.travel == Travel::AtOnce }),
        );
        for &(&id, target, &team, body, defence, _) in &fighters {
            let is_foe = team != strike.team || team == Team::Props;
            let Some(sharp) = sharp.filter(|sharp| is_foe && sharp.touches(body)) else {
                continue;
            };
            let is_exposed = strike.zone.touches(body)
                && space::is_clear(&ground.shots, strike.zone.origin, body.at);
            if !is_exposed || defence.is_dodging || strike.struck.contains(&id) {
                continue;
            }
            strike.struck.push(id);
            let source = if strike.team == Team::Props {
                HitSource::Barrel
            } else {
                HitSource::Actor(strike.source)
            };
            hits.write(Hit { source, target, damage: strike.damage, from: sharp.origin });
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
