//! Asking for a level, and the answer.

use std::sync::Arc;

use bevy::prelude::*;

use super::{CurrentLevel, LevelState, TileSize};
use crate::{
    config::ConfigError,
    levels::{Level, Recipe, Seed, dungeon::Pass, furniture::Furniture, stock::spawn::Population},
    library::generator::Generator,
};

/// Trigger this event to replace the level. If several are triggered in one frame, the last is
/// built.
///
/// ```
/// use bevy::prelude::*;
/// use deepwarren::{Generator, plugin::BuildLevel};
///
/// fn go_down(mut commands: Commands, mut depth: Local<u32>) -> Result {
///     *depth += 1;
///     commands.trigger(BuildLevel::new(&Generator::maze().build()?, *depth));
///     Ok(())
/// }
/// # App::new().add_systems(Startup, go_down).update();
/// ```
#[derive(Event, Clone, Debug)]
pub struct BuildLevel(pub(crate) Blueprint);

/// What the chain of systems builds from.
#[derive(Resource, Clone, Debug)]
pub(crate) enum Blueprint {
    Recipe {
        recipe: Recipe,
        furniture: Arc<Furniture>,
        seed: Seed,
        population: Population,
        /// The pass after which a dungeon stops, if it is to stop early.
        last_pass: Option<Pass>,
        /// Whether a maze's moves are kept, to be shown.
        keeps_moves: bool,
    },
    Made(Level),
}

impl BuildLevel {
    /// The level that [`Generator::generate`] gives for this seed.
    pub fn new(Generator { config, scene }: &Generator, seed: impl ToString) -> Self {
        Self(Blueprint::Recipe {
            recipe: config.built_in_recipe(*scene),
            furniture: config.built_in_furniture(*scene),
            seed: Seed::new(seed),
            population: config.built_in_population(),
            last_pass: None,
            keeps_moves: false,
        })
    }
}

/// A level that is made already, such as one read from JSON or generated on another thread.
impl From<Level> for BuildLevel {
    fn from(level: Level) -> Self {
        Self(Blueprint::Made(level))
    }
}

/// Written once the level is built. All its entities exist, and it is the [`CurrentLevel`].
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct LevelReady {
    /// Where the player starts, in the world.
    pub start: Vec2,
    /// The stairs, or a maze's goal.
    pub exit: Vec2,
    /// The rectangle of the whole level, in the world.
    pub bounds: Rect,
}

/// Written in place of [`LevelReady`] where [`Generator::generate`] would fail. There is then no
/// [`CurrentLevel`].
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct LevelFailed {
    /// Why the level could not be made.
    pub error: ConfigError,
}

pub(super) fn take_request(
    request: On<BuildLevel>,
    mut commands: Commands,
    mut state: ResMut<NextState<LevelState>>,
) {
    commands.insert_resource(request.0.clone());
    state.set(LevelState::Built);
}

pub(super) fn announce(
    level: Res<CurrentLevel>,
    tile: Res<TileSize>,
    mut ready: MessageWriter<LevelReady>,
) {
    let [start, exit] = [level.start, level.exit].map(|pos| tile.centre(pos));
    ready.write(LevelReady { start, exit, bounds: tile.rect(level.tiles.area()) });
}
