//! With the right relic, the weapon knocks bolts back the way that they came.

use bevy::prelude::*;

use super::{health::HitSource, strikes::Strike, zone::Zone};
use crate::{
    content::{attack::Travel, verbs::effects::Rule},
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveContent,
        },
        sim::{
            actors::{ActorId, Team},
            hero::{Hero, inventory::Inventory},
            items::relics::announce,
        },
    },
};

/// World units from the weapon's zone within which a bolt is met.
const MARGIN: f32 = 5.0;
/// A parried bolt flies back at this multiple of its speed.
const RETURN_PACE: f32 = 1.5;

pub(crate) fn parry_bolts(
    mut commands: Commands,
    content: Res<ActiveContent>,
    heroes: Query<(&ActorId, &Hero, &Inventory)>,
    mut strikes: Query<&mut Strike>,
) {
    let damage = |rule| if let Rule::Parry { damage } = rule { Some(damage) } else { None };
    for (&hero, Hero { class, .. }, inventory) in heroes.iter().sort::<&ActorId>() {
        let Some((perk, damage)) = inventory.rule(class, &content, damage) else { continue };
        let blade = |strike: &Strike| {
            strike
                .tip()
                .map_or(strike.zone, |origin| Zone { origin, ..strike.zone.stretch(0.0, 0.0) })
        };
        let blades: Vec<_> = strikes
            .iter()
            .filter(|strike| strike.cause == HitSource::Weapon && strike.source == hero)
            .map(blade)
            .collect();
        for mut bolt in strikes.iter_mut().filter(|strike| strike.team == Team::Monsters) {
            let (Some(tip), Travel::Bolt { speed }) = (bolt.tip(), bolt.travel) else { continue };
            if blades.iter().any(|blade| blade.distance(tip) <= MARGIN) {
                let zone = Zone { origin: tip, heading: -bolt.zone.heading, ..bolt.zone };
                let travel = Travel::Bolt { speed: speed * RETURN_PACE };
                *bolt = Strike {
                    team: Team::Hero,
                    cause: HitSource::Relic,
                    zone,
                    travel,
                    damage,
                    age: default(),
                    struck: Vec::new(),
                    ..bolt.clone()
                };
                commands.write_message(Cue(CueKind::Parry, tip));
                announce(&mut commands, &perk, inventory);
            }
        }
    }
}
