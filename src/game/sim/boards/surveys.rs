//! A survey turns the floor round the hero into a board for a while.

use bevy::prelude::*;

use super::mined_rooms::MinedRoom;
use crate::{
    game::{
        core::{
            cues::{Cue, CueKind},
            rules::ActiveConfig,
            schedule::TICK,
            space,
        },
        sim::{
            actors::ActorId,
            monsters::{Monster, Mood},
            terrain::ground::{Ground, Obstacles},
        },
    },
    levels::{
        Level, Seed,
        grid::{Area, Pos},
        minefield::{MinedFloor, WaveBoard},
        terrain::Terrain,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lay_board);
}

/// The least and the most squares along a side of a surveyed board.
const SIDES: [i32; 2] = [4, 9];

/// A surveyed board has many mines, and one number is enough to prove the first few.
const PLAN: WaveBoard = WaveBoard { waves: 1, subtlety: 0.65 };

/// A surveyed board stays for at least this many seconds, even with no monster awake.
const LEAST_SECONDS: f32 = 5.0;

#[derive(Event)]
pub(crate) struct LayBoard {
    pub(crate) floor: MinedFloor,
    pub(crate) seconds: f32,
    /// How many of the mines nearest to `near` are flagged from the start.
    pub(crate) flags: u32,
    pub(crate) near: Pos,
}

/// The surveyed board on these tiles is gone.
#[derive(Event)]
pub(crate) struct BoardFaded(pub(crate) Area);

/// Finds the largest board that fits round the hero, leaning toward the spot. `None` in a place as
/// narrow as a corridor.
pub(crate) fn survey(
    [hero, spot]: [Pos; 2],
    taken: &[Area],
    ground: &Ground,
    level: &Level,
    seed: &Seed,
) -> Option<MinedFloor> {
    let fits = |tile: Pos| {
        // A boss may need its arena's pillars.
        let is_levelled = ground.terrain(tile) == Terrain::Pillar && !level.is_arena();
        (ground.shots.is_floor(tile) || is_levelled || ground.obstacles(tile) == Obstacles::HEDGE)
            && taken.iter().all(|area| !area.contains(tile))
    };
    let [least, most] = SIDES;
    let corners = |from: Pos| Area::square(from, most).tiles();
    let areas = corners(hero.by(1 - most, 1 - most))
        .filter(|&corner| fits(corner))
        .flat_map(|corner| corners(hero).map(move |opposite| Area::spanning(corner, opposite)))
        .filter(|area| area.sides().iter().all(|side| (least..=most).contains(side)));
    let mut areas: Vec<_> = areas.collect();
    areas
        .sort_by_key(|area| (std::cmp::Reverse(area.size()), area.centre().distance_squared(spot)));
    let area = areas.into_iter().find(|area| area.tiles().all(fits))?;
    PLAN.lay(area, hero, seed)
}

fn lay_board(
    laying: On<LayBoard>,
    mut commands: Commands,
    config: Res<ActiveConfig>,
    mut ground: ResMut<Ground>,
) {
    let area = laying.floor.area();
    for tile in area.tiles() {
        if ground.terrain(tile) != Terrain::Floor {
            ground.break_tile(tile);
        }
    }
    let mut room = MinedRoom::new(area, laying.floor.clone(), None, &config);
    (room.has_chest, room.is_in_fight) = (false, true);
    room.survey = Some(Timer::from_seconds(laying.seconds, TimerMode::Once));
    for flag in (0..laying.flags).map_while(|_| room.flag_nearest_mine(laying.near)) {
        commands.write_message(Cue(CueKind::Flag, space::centre(flag)));
    }
    commands.write_message(Cue(CueKind::Relay, space::rect(area).center()));
    commands.spawn(room);
}

/// A surveyed board fades when its time is up, or when the fight is over.
pub(crate) fn fade_surveys(
    mut commands: Commands,
    monsters: Query<&Monster>,
    mut rooms: Query<(&ActorId, Entity, &mut MinedRoom)>,
) {
    for (_, entity, mut room) in rooms.iter_mut().sort::<&ActorId>() {
        let Some(timer) = &mut room.bypass_change_detection().survey else { continue };
        let is_calm = timer.tick(TICK).elapsed_secs() > LEAST_SECONDS
            && monsters.iter().all(|monster| monster.mood == Mood::Unaware);
        if timer.is_finished() || is_calm {
            commands.entity(entity).despawn();
            commands.trigger(BoardFaded(room.floor.area()));
        }
    }
}
