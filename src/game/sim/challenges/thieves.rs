//! A monster that is unhurt watches its step, and pulls up a flag in place of treading on it. One
//! that is wounded, or whose hands are full, sets the mine off as usual.

use bevy::prelude::*;

use crate::{
    content::attack::SpecialAction,
    game::{
        core::{
            rules::{ActiveConfig, ActiveContent},
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        sim::{
            actors::ActorId,
            boards::mined_rooms::MinedRoom,
            combat::{conditions::Conditions, health::Health},
            monsters::{
                Monster,
                summoning::{Caller, SpecialActionDone},
            },
            physics::Body,
        },
    },
};

/// Tiles beyond its own radius from which a monster reaches a flag. That is farther than it walks in
/// a tick before it would tread on the flag.
const REACH_TILES: f32 = 0.6;
/// Seconds for which a thief stands still with its catch, so that the theft is seen.
const GLOATING_SECONDS: f32 = 0.6;

pub(super) fn pull_up_flags(
    mut commands: Commands,
    config: Res<ActiveConfig>,
    content: Res<ActiveContent>,
    level: Res<CurrentLevel>,
    rooms: Query<&MinedRoom>,
    mut monsters: Query<(&ActorId, &Monster, &Body, &Health, &mut Conditions)>,
) {
    let most_carried = config.challenge.thief_flags as u32;
    if most_carried == 0 {
        return;
    }
    for (&id, monster, body, health, mut conditions) in monsters.iter_mut().sort::<&ActorId>() {
        let (species, tile) = (&content.monsters[&monster.species.id], space::tile_at(body.at));
        let is_thief = health.wounds == 0
            && monster.flags < most_carried
            && monster.mood.is_hunting()
            && !conditions.is_stunned()
            && !species.is_boss
            && !species.flies;
        let room = rooms.iter().find(|room| is_thief && room.room.contains(tile));
        let Some(room) = room.filter(|room| can_be_robbed(room, level.is_arena())) else {
            continue;
        };
        let special = SpecialAction::PullFlag { tiles: body.radius / TILE + REACH_TILES };
        if room.target_of(&special, body.at, tile).is_some() {
            let caller = Caller { id, generation: monster.generation, at: body.at };
            commands.trigger(SpecialActionDone { caller, special });
            conditions.stun(GLOATING_SECONDS);
            // One theft to a tick, so that the next thief sees the board as it has become.
            return;
        }
    }
}

/// The first board teaches what a flag does, so nothing is stolen there. In an arena the hero keeps
/// one flag, because a boss may need a mine.
fn can_be_robbed(room: &MinedRoom, is_arena: bool) -> bool {
    let is_last_flag = room.flags_stolen + 1 >= room.flag_limit;
    !(room.floor.is_first_board() || is_arena && is_last_flag)
}
