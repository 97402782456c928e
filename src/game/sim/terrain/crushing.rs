//! A loop of the hero's hedges crushes what it holds. Walls count as part of a loop.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::hedges::{Garden, HedgesSprouted};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveContent,
            space,
        },
        sim::{
            actors::{ActorId, Team},
            combat::health::{Health, Hit, HitSource},
            hero::HeroTile,
            monsters::Monster,
            physics::Body,
        },
    },
    levels::grid::Pos,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(crush);
}

/// The most tiles that a loop can hold and still crush.
const MOST_TILES_HELD: usize = 25;

/// The health that a loop takes from a boss or a hunter. Any other monster loses all that it has.
const DAMAGE_TO_THE_ARMOURED: u32 = 12;

fn crush(
    sprouted: On<HedgesSprouted>,
    content: Res<ActiveContent>,
    heroes: Query<&HeroTile>,
    monsters: Query<(&ActorId, Entity, &Monster, &Body, &Health)>,
    mut garden: Garden,
) {
    for start in sprouted.0.iter().flat_map(|tile| tile.neighbours()) {
        let Some(inside) = enclosure(start, &garden) else { continue };
        let is_own = |tile: &Pos| garden.hedges.get(tile).is_some_and(|it| it.team == Team::Hero);
        let fence: BTreeSet<_> = inside.iter().flat_map(|it| it.ring()).filter(is_own).collect();
        let held: Vec<_> = (monsters.iter().sort::<&ActorId>())
            .filter(|(.., body, _)| {
                let tile = space::tile_at(body.at);
                inside.contains(&tile) || fence.contains(&tile)
            })
            .collect();
        if held.is_empty() || heroes.iter().any(|hero| inside.contains(&hero.tile)) {
            continue;
        }
        for (_, target, monster, body, health) in held {
            let species = &content.monsters[&monster.species.id];
            let is_armoured = species.is_boss || species.weakness.is_some();
            let damage = if is_armoured { DAMAGE_TO_THE_ARMOURED } else { health.full };
            garden.commands.write_message(Hit::new(HitSource::Crush, target, damage, body.at));
            garden.commands.write_message(Cue(CueKind::Crush, body.at));
        }
        fence.into_iter().for_each(|tile| garden.fell(tile, Team::Hero));
    }
}

/// The open tiles that are joined to this one, if walls and hedges keep them few.
fn enclosure(start: Pos, garden: &Garden) -> Option<BTreeSet<Pos>> {
    let is_open =
        |tile: Pos| garden.ground.shots.is_floor(tile) && !garden.hedges.contains_key(&tile);
    let (mut inside, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(tile) = waiting.pop() {
        if is_open(tile) && inside.insert(tile) {
            waiting.extend(tile.neighbours());
        }
        if inside.len() > MOST_TILES_HELD {
            return None;
        }
    }
    Some(inside)
}
