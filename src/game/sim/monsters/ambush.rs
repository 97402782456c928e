//! A room that shuts its doorways on the hero, and fills with monsters.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Monster, Mood, new_monster};
use crate::{
    content::Content,
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::ActiveContent,
            schedule::TICK,
            space::{self, TILE},
        },
        sim::{
            actors::ActorId,
            hero::Hero,
            physics::Body,
            terrain::ground::{Ground, Obstacles},
        },
    },
    levels::{
        Level,
        dungeon::Room,
        furniture::Role,
        grid::{Area, Pos},
        stock::item::{Breed, Item, Placed},
        terrain::Terrain,
    },
};

/// Seconds for which an ambush's monsters stand still, so that the hero can take them in.
const WARNING_SECONDS: f32 = 1.0;
/// Seconds for which the monsters stand still in a mined room, where there are numbers to read and
/// flags to plant.
const READING_SECONDS: f32 = 3.0;
const WAVE: usize = 5;
/// Seconds after which the room opens, even if a monster hangs where no weapon reaches it.
const LONGEST_SECONDS: f32 = 45.0;
/// World units from every gate at which the hero is well inside.
const WELL_INSIDE: f32 = 1.5 * TILE;

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct Ambush {
    pub(crate) room: Area,
    pub(crate) gates: Vec<Pos>,
    /// The monsters that have yet to appear.
    pub(crate) monsters: Vec<(Pos, Breed)>,
    /// Whether the room is mined. Its monsters then come in waves, each after a longer warning.
    pub(crate) is_mined: bool,
    /// Runs while the room is shut.
    shut_for: Option<Timer>,
}

impl Ambush {
    /// Takes a room's monsters out of the level's spawns. `None` if it has none.
    pub(crate) fn lay(level: &Level, room: &Room, spawns: &mut Vec<Placed>) -> Option<Self> {
        let (is_mined, room) = (room.role == Role::Mined, room.area);
        let inside = spawns
            .extract_if(.., |(pos, item)| room.contains(*pos) && matches!(item, Item::Monster(_)));
        let monsters: Vec<_> =
            inside.filter_map(|(pos, item)| Some((pos, item.breed()?.clone()))).collect();
        let gates =
            room.grown(1).edge().filter(|&pos| level.terrain_at(pos) == Terrain::Floor).collect();
        (!monsters.is_empty()).then_some(Self { room, gates, monsters, is_mined, shut_for: None })
    }

    pub(crate) fn is_shut(&self) -> bool {
        self.shut_for.is_some()
    }

    pub(crate) fn set_gates(&self, ground: &mut Ground, are_shut: bool) {
        self.gates.iter().for_each(|&gate| {
            ground.set_obstacle(Area::square(gate, 1), Obstacles::GATE, are_shut)
        });
    }

    fn call_wave(&mut self, commands: &mut Commands, content: &Content) {
        let (waves, seconds) = if self.is_mined {
            (self.monsters.len().div_ceil(WAVE), READING_SECONDS)
        } else {
            (1, WARNING_SECONDS)
        };
        for (pos, breed) in self.monsters.drain(..self.monsters.len().div_ceil(waves)) {
            commands.spawn(new_monster(
                breed,
                content,
                space::centre(pos),
                Mood::startled_for(seconds),
            ));
            commands.write_message(Cue(CueKind::Gate, space::centre(pos)));
        }
        self.shut_for = Some(Timer::from_seconds(LONGEST_SECONDS, TimerMode::Once));
    }

    /// World units from a point to the nearest gate.
    fn clearance(&self, point: Vec2) -> f32 {
        let gates = self.gates.iter().map(|&gate| space::rect(Area::square(gate, 1)));
        gates
            .map(|gate| point.clamp(gate.min, gate.max).distance(point))
            .fold(f32::INFINITY, f32::min)
    }
}

pub(crate) fn run_ambushes(
    mut commands: Commands,
    content: Res<ActiveContent>,
    heroes: Query<&Body, With<Hero>>,
    monsters: Query<&Body, With<Monster>>,
    mut ambushes: Query<(&ActorId, Entity, &mut Ambush)>,
    mut ground: ResMut<Ground>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
) {
    for (_, entity, mut ambush) in ambushes.iter_mut().sort::<&ActorId>() {
        let room = ambush.room;
        if let Some(timer) = &mut ambush.shut_for {
            let is_cleared = !monsters.iter().any(|body| room.contains(space::tile_at(body.at)));
            let is_over = timer.tick(TICK).is_finished() || is_cleared;
            if is_cleared && !ambush.monsters.is_empty() {
                ambush.call_wave(&mut commands, &content);
            } else if is_over {
                ambush.set_gates(&mut ground, false);
                cues.write_batch(heroes.iter().map(|hero| Cue(CueKind::Door, hero.at)));
                commands.entity(entity).despawn();
            }
            continue;
        }
        let is_well_inside = |hero: &Body| {
            let tile = space::tile_at(hero.at);
            room.contains(tile)
                && (tile == room.centre() || ambush.clearance(hero.at) >= WELL_INSIDE)
        };
        let is_sprung = heroes.iter().any(is_well_inside)
            // A gate that came down on a body would wall it in.
            && monsters.iter().all(|body| ambush.clearance(body.at) > body.collision_radius());
        if !is_sprung {
            continue;
        }
        ambush.call_wave(&mut commands, &content);
        ambush.set_gates(&mut ground, true);
        if !ambush.is_mined {
            notices.tell(Notice::Ambush);
        }
    }
}
