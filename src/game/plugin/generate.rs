//! Makes the level's tiles: a dungeon pass by pass, and the other scenes in one go.

use std::sync::OnceLock;

use bevy::prelude::*;

use super::{Blueprint, LevelFailed};
use crate::levels::{
    Level, Recipe,
    dungeon::{self, Pass},
    maze::{self, Move},
};

/// The [`Level`] that was built last, as it was generated.
#[derive(Resource, Deref)]
pub struct CurrentLevel {
    #[deref]
    pub(crate) level: Level,
    /// How a maze was carved, where that is to be shown.
    pub(crate) moves: Vec<Move>,
    shortest_steps: OnceLock<usize>,
}

impl CurrentLevel {
    pub(crate) fn new(level: Level, moves: Vec<Move>) -> Self {
        Self { level, moves, shortest_steps: OnceLock::new() }
    }

    /// The fewest steps from the start to the exit. The first call floods the level.
    pub(crate) fn shortest_steps(&self) -> usize {
        *self.shortest_steps.get_or_init(|| self.route().len().saturating_sub(1))
    }
}

/// A dungeon part way through its passes.
#[derive(Resource)]
pub(super) struct Draft(pub(super) dungeon::Draft);

pub(super) fn begin_level(
    mut commands: Commands,
    blueprint: Res<Blueprint>,
    mut failed: MessageWriter<LevelFailed>,
) {
    let mut moves = Vec::new();
    let level = match &*blueprint {
        Blueprint::Made(level) => Ok(level.clone()),
        Blueprint::Recipe { recipe, furniture, seed, population, keeps_moves, .. } => {
            if let Some(draft) = recipe.draft(furniture, seed) {
                return commands.insert_resource(Draft(draft));
            }
            let level = match recipe {
                Recipe::Maze(params) if *keeps_moves => {
                    Ok(maze::generate(params, seed, &mut moves).in_biome(furniture))
                }
                recipe => recipe.generate(furniture, seed),
            };
            level.map(|level| Level { population: population.clone(), ..level })
        }
    };
    match level {
        Ok(level) => commands.insert_resource(CurrentLevel::new(level, moves)),
        Err(error) => {
            commands.remove_resource::<CurrentLevel>();
            failed.write(LevelFailed { error: error.into() });
        }
    }
}

/// The system that runs one pass over the draft.
pub(super) fn run_pass(pass: Pass) -> impl Fn(ResMut<Draft>, Res<Blueprint>) {
    move |mut draft, blueprint| {
        if !matches!(*blueprint, Blueprint::Recipe { last_pass: Some(last), .. } if last < pass) {
            draft.0.run(pass);
        }
    }
}

pub(super) fn finish_dungeon(world: &mut World) {
    if let (Some(Draft(draft)), Blueprint::Recipe { population, .. }) =
        (world.remove_resource(), world.resource())
    {
        let level = Level { population: population.clone(), ..draft.finish() };
        world.insert_resource(CurrentLevel::new(level, Vec::new()));
    }
}
