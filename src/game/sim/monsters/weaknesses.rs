//! Which hit opens which weakness.

use bevy::prelude::*;

use super::{Monster, deaths::Slain};
use crate::{
    content::{boss::WeaknessKind, monster::Species},
    game::{
        core::rules::ActiveContent,
        sim::{
            actors::ActorId,
            combat::health::{Hit, HitSource},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lose_brood);
}

impl Monster {
    /// Whether a hit is the one thing that opens the monster's armour in its present phase.
    pub(crate) fn is_opened_by(&self, hit: &Hit, species: &Species) -> bool {
        species.weakness_in(self.phase).is_some_and(|kind| match kind {
            WeaknessKind::Pillar => hit.source == HitSource::Pillar,
            WeaknessKind::Ambush => hit.source == HitSource::Weapon && self.is_off_guard(species),
            // A relic's mine is too small.
            WeaknessKind::Mine => {
                hit.source == HitSource::ArmedMine && hit.chain_depth == default()
            }
            WeaknessKind::Snare => hit.source == HitSource::Snare,
            WeaknessKind::Chord => hit.source == HitSource::Shockwave,
            WeaknessKind::Brood => hit.source == HitSource::BroodLost,
            WeaknessKind::Dig => hit.source == HitSource::DugOut,
        })
    }
}

/// Hits a monster that is weak to the loss of its brood, when the last of them is slain.
fn lose_brood(
    slain: On<Slain>,
    content: Res<ActiveContent>,
    monsters: Query<(&ActorId, Entity, &Monster)>,
    mut hits: MessageWriter<Hit>,
) {
    let summoner = slain.monster.summoner;
    let Some((_, target, monster)) = monsters.iter().find(|(id, ..)| Some(**id) == summoner) else {
        return;
    };
    let weakness = content.monsters[&monster.species.id].weakness_in(monster.phase);
    if weakness == Some(WeaknessKind::Brood)
        && monsters.iter().all(|(.., other)| other.summoner != summoner)
    {
        hits.write(Hit::new(HitSource::BroodLost, target, 0, slain.at));
    }
}
