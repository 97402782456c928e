//! A room that shuts its doorways on the hero, and fills with waves of monsters.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Monster, Mood, arrivals, new_monster};
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            notices::{Notice, Notices},
            rules::ActiveContent,
            schedule::TICK,
            space::{self, TILE},
        },
        plugin::CurrentLevel,
        sim::{
            actors::{ActorId, Team},
            boards::mined_rooms::MinedRoom,
            combat::{attacks::Swing, health::HitSource},
            hero::Hero,
            physics::Body,
            terrain::ground::{Ground, Obstacles},
        },
    },
    levels::{
        Level,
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
/// Seconds for which each wave of the first board waits for a flag.
const TEACHING_SECONDS: f32 = 20.0;
/// Seconds until the first monster of a board's wave sets out, and from each until the next does.
const LEADER_SECONDS: f32 = 2.0;
const STAGGER_SECONDS: f32 = 0.4;
/// A large wave sets out closer together, so that its last monster waits no longer than this.
const LONGEST_STAGGER_SECONDS: f32 = 4.0;
/// The most monsters that come at once in a mined room whose waves are not counted out.
const MOST_AT_ONCE: usize = 5;
/// Seconds after which the next wave comes or the room opens, even if a monster hangs where no
/// weapon reaches it.
const LONGEST_SECONDS: f32 = 45.0;
/// Hearts that a cave-in takes.
const CAVE_IN_HEARTS: u32 = 1;
/// World units from every gate at which the hero is well inside.
pub(crate) const WELL_INSIDE: f32 = 1.5 * TILE;

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(ActorId)]
pub(crate) struct Ambush {
    pub(crate) room: Area,
    pub(crate) gates: Vec<Pos>,
    /// The monsters that have yet to appear.
    pub(crate) monsters: Vec<(Pos, Breed)>,
    /// Whether the room is mined. Its waves then come after a longer warning.
    pub(crate) is_mined: bool,
    /// How many waves there are, and how many of them have come.
    pub(crate) waves: usize,
    pub(crate) waves_called: usize,
    /// Runs while the room is shut.
    shut_for: Option<Timer>,
}

/// A wave has appeared in this room.
#[derive(Event)]
pub(crate) struct WaveCalled {
    pub(crate) room: Area,
    /// The share of the waves that came before this one.
    pub(crate) share_beaten: f64,
}

/// This room has opened again.
#[derive(Event)]
pub(crate) struct AmbushEnded {
    pub(crate) room: Area,
    /// Whether all its monsters were slain.
    pub(crate) is_cleared: bool,
}

impl Ambush {
    /// Takes a room's monsters out of the level's spawns. `None` if it has none. With 0 `waves` they
    /// come in as few as keep each one small.
    pub(crate) fn lay(
        level: &Level,
        room: Area,
        is_mined: bool,
        waves: usize,
        spawns: &mut Vec<Placed>,
    ) -> Option<Self> {
        let inside = spawns
            .extract_if(.., |(pos, item)| room.contains(*pos) && matches!(item, Item::Monster(_)));
        let monsters: Vec<_> =
            inside.filter_map(|(pos, item)| Some((pos, item.breed()?.clone()))).collect();
        let gates =
            room.grown(1).edge().filter(|&pos| level.terrain_at(pos) == Terrain::Floor).collect();
        let waves = if waves == 0 {
            monsters.len().div_ceil(MOST_AT_ONCE)
        } else {
            waves.min(monsters.len())
        };
        (waves > 0).then_some(Self {
            room,
            gates,
            monsters,
            is_mined,
            waves,
            waves_called: 0,
            shut_for: None,
        })
    }

    pub(crate) fn is_shut(&self) -> bool {
        self.shut_for.is_some()
    }

    pub(crate) fn set_gates(&self, ground: &mut Ground, are_shut: bool) {
        self.gates.iter().for_each(|&gate| {
            ground.set_obstacle(Area::square(gate, 1), Obstacles::GATE, are_shut)
        });
    }

    /// Brings on the next wave. `board` is the room's board, if that is laid for waves.
    fn call_wave(&mut self, stage: &mut Stage, hero: Vec2, board: Option<&MinedRoom>) {
        let count =
            self.monsters.len().div_ceil(self.waves.saturating_sub(self.waves_called).max(1));
        let places = board.map(|board| {
            arrivals::places(board, &stage.ground, hero, count, self.waves_called == 0)
        });
        for (nth, (pos, breed)) in self.monsters.drain(..count).enumerate() {
            let at = space::centre(places.as_ref().map_or(pos, |places| places[nth]));
            let seconds = match board {
                Some(board) if board.floor.is_first_board() => TEACHING_SECONDS,
                Some(_) => {
                    LEADER_SECONDS
                        + nth as f32 * STAGGER_SECONDS.min(LONGEST_STAGGER_SECONDS / count as f32)
                }
                None if self.is_mined => READING_SECONDS,
                None => WARNING_SECONDS,
            };
            stage.commands.spawn(new_monster(
                breed,
                &stage.content,
                at,
                Mood::startled_for(seconds),
            ));
            stage.commands.write_message(Cue(CueKind::Gate, at));
        }
        if self.waves_called > 0 {
            stage.commands.write_message(Cue(CueKind::Wave, space::rect(self.room).center()));
            if !self.is_mined {
                stage.cave_in(hero);
            }
        }
        let share_beaten = self.waves_called as f64 / self.waves as f64;
        stage.commands.trigger(WaveCalled { room: self.room, share_beaten });
        self.waves_called += 1;
        self.shut_for = Some(Timer::from_seconds(LONGEST_SECONDS, TimerMode::Once));
    }

    /// World units from a point to the nearest gate.
    pub(crate) fn clearance(&self, point: Vec2) -> f32 {
        let gates = self.gates.iter().map(|&gate| space::rect(Area::square(gate, 1)));
        gates
            .map(|gate| point.clamp(gate.min, gate.max).distance(point))
            .fold(f32::INFINITY, f32::min)
    }
}

/// All that a wave needs of the level.
#[derive(SystemParam)]
pub(crate) struct Stage<'w, 's> {
    commands: Commands<'w, 's>,
    content: Res<'w, ActiveContent>,
    level: Res<'w, CurrentLevel>,
    ground: ResMut<'w, Ground>,
}

impl Stage<'_, '_> {
    /// Brings the roof down round a point, so that the hero cannot wait there for the next wave.
    fn cave_in(&mut self, at: Vec2) {
        let Some(attack) = self.content.biome(&self.level.biome).cave_in.clone() else { return };
        let swing = Swing { target: at, ..Swing::sudden(attack, Vec2::X, CAVE_IN_HEARTS, 0.0) };
        let from = Body { at, before: at, radius: 0.0 };
        swing.by(HitSource::CaveIn).strike(&mut self.commands, default(), Team::Props, &from);
    }
}

pub(crate) fn run_ambushes(
    mut stage: Stage,
    heroes: Query<(&ActorId, &Body), With<Hero>>,
    monsters: Query<&Body, With<Monster>>,
    boards: Query<&MinedRoom>,
    mut ambushes: Query<(&ActorId, Entity, &mut Ambush)>,
    mut notices: ResMut<Notices>,
) {
    let heroes: Vec<_> = heroes.iter().sort::<&ActorId>().map(|(_, body)| body.at).collect();
    let Some(&first_hero) = heroes.first() else { return };
    for (_, entity, mut ambush) in ambushes.iter_mut().sort::<&ActorId>() {
        let room = ambush.room;
        let board = boards.iter().find(|board| board.room == room && board.plan.is_some());
        if let Some(timer) = &mut ambush.shut_for {
            let is_cleared = !monsters.iter().any(|body| room.contains(space::tile_at(body.at)));
            let is_over = timer.tick(TICK).is_finished() || is_cleared;
            // In a siege the next wave also comes once the board is open far enough.
            let progress = board.and_then(MinedRoom::siege_progress).unwrap_or(0.0);
            let is_dug_for = progress * ambush.waves as f64 >= ambush.waves_called as f64;
            if (is_over || is_dug_for) && !ambush.monsters.is_empty() {
                ambush.call_wave(&mut stage, first_hero, board);
            } else if is_over {
                ambush.set_gates(&mut stage.ground, false);
                stage.commands.write_message(Cue(CueKind::Door, first_hero));
                stage.commands.trigger(AmbushEnded { room, is_cleared });
                stage.commands.entity(entity).despawn();
            }
            continue;
        }
        let is_well_inside = |hero: &Vec2| {
            let tile = space::tile_at(*hero);
            room.contains(tile) && (tile == room.centre() || ambush.clearance(*hero) >= WELL_INSIDE)
        };
        // A gate that came down on a body would wall it in.
        let are_gates_free =
            || monsters.iter().all(|body| ambush.clearance(body.at) > body.collision_radius());
        let Some(hero) = heroes.iter().copied().find(is_well_inside).filter(|_| are_gates_free())
        else {
            continue;
        };
        ambush.call_wave(&mut stage, hero, board);
        ambush.set_gates(&mut stage.ground, true);
        if !ambush.is_mined {
            notices.tell(Notice::Ambush);
        }
    }
}
