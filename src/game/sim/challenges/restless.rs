//! A slain monster rises once, with half of its health. A mine or a shockwave lays it to rest,
//! whether that is what kills it or it passes over the grave.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ChallengeState, count_down};
use crate::{
    game::{
        core::{
            rules::{ActiveConfig, ActiveContent},
            space::{self, TILE},
        },
        sim::{
            actors::ActorId,
            boards::{
                mines::{MINE_BLAST_TILES, MineBlast},
                shockwaves::Shockwave,
            },
            combat::health::HitSource,
            monsters::{
                Monster,
                ambush::Ambush,
                summoning::{Caller, Summons},
            },
            physics::Body,
        },
    },
    levels::id::Id,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(dig_grave).add_observer(blast_graves);
}

/// A monster has lost the last of its health. Its entity is still there.
#[derive(Event)]
pub(crate) struct KillingBlow {
    pub(crate) monster: Entity,
    pub(crate) source: HitSource,
}

/// A slain monster that is about to rise.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Grave {
    pub(crate) species: Id,
    pub(crate) at: Vec2,
    pub(crate) seconds_left: f32,
    slain: ActorId,
}

fn dig_grave(
    blow: On<KillingBlow>,
    config: Res<ActiveConfig>,
    content: Res<ActiveContent>,
    monsters: Query<(&ActorId, &Monster, &Body)>,
    mut state: ResMut<ChallengeState>,
) {
    let seconds_left = config.challenge.rise_seconds as f32;
    let Ok((&slain, monster, body)) = monsters.get(blow.monster) else { return };
    let species = &content.monsters[&monster.species.id];
    // What has risen counts as summoned, so it stays dead, and so does any brood.
    let rests = matches!(blow.source, HitSource::ArmedMine | HitSource::Shockwave | HitSource::Pit)
        || monster.generation > 0
        || species.is_boss
        || species.follows_footprints();
    if seconds_left > 0.0 && !rests {
        let species = monster.species.id.clone();
        state.graves.push(Grave { species, at: body.at, seconds_left, slain });
    }
}

fn blast_graves(blast: On<MineBlast>, mut state: ResMut<ChallengeState>) {
    state.graves.retain(|grave| grave.at.distance(blast.at) > MINE_BLAST_TILES * TILE);
}

pub(super) fn raise_the_slain(
    mut commands: Commands,
    content: Res<ActiveContent>,
    shockwaves: Query<&Shockwave>,
    ambushes: Query<&Ambush>,
    monsters: Query<&Body, With<Monster>>,
    mut state: ResMut<ChallengeState>,
) {
    // A mod that is edited during free play may have lost the species.
    state.graves.retain(|grave| {
        content.monsters.contains_key(&grave.species)
            && shockwaves.iter().all(|wave| wave.at.distance(grave.at) > wave.radius())
    });
    // A wave is not beaten while it has graves, so they open as soon as its last monster falls.
    let is_last_of_a_wave = |grave: &Grave| {
        ambushes.iter().filter(|ambush| ambush.is_shut()).any(|ambush| {
            let is_inside = |at| ambush.room.contains(space::tile_at(at));
            is_inside(grave.at) && !monsters.iter().any(|body| is_inside(body.at))
        })
    };
    let is_due =
        |grave: &mut Grave| count_down(&mut grave.seconds_left) || is_last_of_a_wave(grave);
    for Grave { species, at, slain, .. } in state.graves.extract_if(.., is_due) {
        let caller = Caller { id: slain, generation: 1, at };
        commands.trigger(Summons { caller, species, at, count: 1, are_halves: true });
    }
}
