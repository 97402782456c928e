//! Makes the level's tiles, and entities for a dungeon's rooms, links and corridors.

use bevy::prelude::*;

use super::request::{Dragging, LevelRequest};
use crate::{
    game::core::{
        level::{CurrentLevel, LevelRole},
        notices::Notices,
        rules::ActiveConfig,
        states::LevelOwned,
    },
    levels::{
        Recipe,
        dungeon::{self, Pass},
        furniture::gallery::gallery,
        maze,
    },
};

/// A dungeon part way through its passes.
#[derive(Resource)]
pub(super) struct Draft(dungeon::Draft);

#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct Room(pub(crate) dungeon::Room);

#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct Corridor(pub(crate) dungeon::Corridor);

/// Two rooms that the tree joins, by their indices.
#[derive(Component)]
#[require(LevelOwned)]
pub(crate) struct Link(pub(crate) [usize; 2]);

/// A dungeon starts as a draft for the passes. The other scenes are made in one go.
pub(super) fn begin_level(
    mut commands: Commands,
    request: Res<LevelRequest>,
    config: Res<ActiveConfig>,
    dragging: Res<Dragging>,
    mut notices: ResMut<Notices>,
) {
    // Under a moving slider the carving would never get past its start.
    let shows_carving =
        request.role == LevelRole::Free && config.carve_seconds > 0.0 && !dragging.0;
    let mut moves = Vec::new();
    let LevelRequest { furniture, seed, .. } = &*request;
    let level = match &request.recipe {
        _ if let Some((map, longest_side)) = &request.shown_map => {
            gallery(map, *longest_side, seed)
        }
        Recipe::Dungeon(params) => {
            return commands.insert_resource(Draft(dungeon::Draft::new(params, furniture, seed)));
        }
        Recipe::Maze(params) if shows_carving => maze::generate(params, seed, &mut moves),
        recipe => recipe.generate(furniture, seed).unwrap_or_else(|error| {
            notices.warn(format!("{error}; here is a maze instead"));
            maze::generate(&default(), seed, &mut ())
        }),
    };
    commands.insert_resource(CurrentLevel::new(level.in_biome(furniture), moves));
}

/// The system that runs one pass over the draft.
pub(super) fn run_pass(pass: Pass) -> impl Fn(ResMut<Draft>, Res<LevelRequest>) {
    move |mut draft, request| {
        if !matches!(request.role, LevelRole::Exhibit(Some(last)) if last < pass) {
            draft.0.run(pass);
        }
    }
}

pub(super) fn spawn_links(mut commands: Commands, draft: Res<Draft>) {
    commands.spawn_batch(
        draft.0.links().iter().map(|link| Link([link.from, link.to])).collect::<Vec<_>>(),
    );
}

pub(super) fn finish_dungeon(world: &mut World) {
    if let Some(Draft(draft)) = world.remove_resource() {
        world.insert_resource(CurrentLevel::new(draft.finish(), Vec::new()));
    }
}

pub(super) fn spawn_rooms_and_corridors(mut commands: Commands, level: Res<CurrentLevel>) {
    let Some(dungeon) = level.dungeon().cloned() else { return };
    commands.spawn_batch(dungeon.rooms.into_iter().map(Room));
    commands.spawn_batch(dungeon.corridors.into_iter().map(Corridor));
}
