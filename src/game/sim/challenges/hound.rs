//! A maze's hunter comes into dungeons too. It slinks off when a room shuts, and picks up the trail
//! again a while after. It keeps its wounds, and once it is slain the floor is free of it.

use bevy::prelude::*;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::ChallengeState;
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::{ActiveConfig, ActiveContent},
            schedule::TICK,
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        sim::{
            combat::health::Health,
            hero::HeroTile,
            mazes::hunter::{HOWLING_SECONDS, MazeHunt},
            monsters::{Monster, Mood, ambush::Ambush, new_monster},
            terrain::{exit::Exit, ground::Ground},
        },
    },
    levels::{Level, grid::Pos},
};

/// The hunter picks up the trail at the newest footprint that is this many world units from the hero.
const HEAD_START: f32 = 9.0 * TILE;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Hound {
    /// Whether it has set out, and has not slunk off since. That stays so when it is slain.
    is_out: bool,
    /// Seconds since the floor began or a room was last shut.
    quiet_seconds: f32,
    wounds: u32,
}

pub(super) fn hound_the_hero(
    mut commands: Commands,
    (config, content): (Res<ActiveConfig>, Res<ActiveContent>),
    (level, ground, exit): (Res<CurrentLevel>, Res<Ground>, Res<Exit>),
    heroes: Query<&HeroTile>,
    ambushes: Query<&Ambush>,
    monsters: Query<(Entity, &Monster, &Health)>,
    (mut state, mut hunt): (ResMut<ChallengeState>, ResMut<MazeHunt>),
    mut notices: ResMut<Notices>,
) {
    let seconds = config.challenge.hound_seconds as f32;
    if seconds == 0.0 || level.dungeon().is_none() || level.is_arena() {
        return;
    }
    if !hunt.is_on {
        *hunt = MazeHunt::with_snares_among(&level, corridor_tiles(&level, &ground));
    }
    let hound = &mut state.hound;
    if ambushes.iter().any(Ambush::is_shut) || matches!(*exit, Exit::Guarded(_)) {
        hound.quiet_seconds = 0.0;
        for (entity, monster, health) in &monsters {
            if content.monsters[&monster.species.id].follows_footprints() {
                (hound.is_out, hound.wounds) = (false, health.wounds);
                commands.entity(entity).despawn();
                notices.tell(Notice::HunterLostTrail);
            }
        }
        return;
    }
    hound.quiet_seconds += TICK.as_secs_f32();
    if hound.is_out || hound.quiet_seconds < seconds {
        return;
    }
    let is_behind = |&tile: &Pos| {
        let is_far =
            |hero: &HeroTile| space::centre(hero.tile).distance(space::centre(tile)) >= HEAD_START;
        ground.safe.is_floor(tile) && heroes.iter().all(is_far)
    };
    let Some(footprint) = hunt.footprints.tiles().iter().rposition(is_behind) else { return };
    let hunters = content.hunter_table(content.biome(&level.biome));
    let Some(species) = hunters.draw(&mut level.seed.stream("hunter")) else { return };
    let (at, wounds) = (space::centre(hunt.pick_up_trail(footprint)), hound.wounds);
    hound.is_out = true;
    commands
        .spawn(new_monster(species.into(), &content, at, Mood::startled_for(HOWLING_SECONDS)))
        .entry::<Health>()
        .and_modify(move |mut health| health.wounds = wounds.min(health.full - 1));
    commands.write_message(Cue(CueKind::Howl, at));
    notices.tell(Notice::HunterSetsOut);
}

/// The safe tiles outside all rooms, in the order in which they are tried for snares.
fn corridor_tiles(level: &Level, ground: &Ground) -> Vec<Pos> {
    let mut is_corridor = level.tiles.like(true);
    for tile in level.rooms().iter().flat_map(|room| room.area.tiles()) {
        is_corridor[tile] = false;
    }
    let tiles = level.tiles.area().tiles();
    let mut tiles: Vec<_> =
        tiles.filter(|&tile| is_corridor[tile] && ground.safe.is_floor(tile)).collect();
    tiles.shuffle(&mut level.seed.stream("snares"));
    tiles
}
