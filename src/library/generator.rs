//! Parameters that were accepted, and the levels that they give.

use super::builders::{DungeonBuilder, MazeBuilder, MinefieldBuilder};
use crate::{
    config::{Config, ConfigError},
    levels::{
        Level, Recipe, Scene, Seed,
        check::{check, check_spawns},
    },
};

/// Makes one scene's levels. Its parameters have been accepted, and the same seed gives the same
/// level on every machine.
///
/// A builder starts from the defaults of version 2 of the config, and will in every release.
#[derive(Clone, Debug, PartialEq)]
pub struct Generator {
    pub(crate) config: Config,
    pub(crate) scene: Scene,
}

/// The first thing that [`Generator::check`] found wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BrokenPromise(String);

impl Generator {
    /// Rooms joined by corridors.
    ///
    /// ```
    /// use deepwarren::Generator;
    ///
    /// let caves = Generator::dungeon().caves(1.0).tunnels(1.0).biome("mines").build()?;
    /// assert_eq!(caves.generate(7)?.biome(), "mines");
    ///
    /// let refusal = Generator::dungeon().rooms(500).build().unwrap_err();
    /// assert!(refusal.to_string().contains("use at most 48 rooms"));
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn dungeon() -> DungeonBuilder {
        DungeonBuilder::new()
    }

    /// A maze, whose passages are one tile wide unless they are widened.
    ///
    /// ```
    /// use deepwarren::{Generator, maze::Algorithm};
    ///
    /// let mazes = Generator::maze().width(8).algorithm(Algorithm::Wilson).build()?;
    /// assert_eq!(mazes.generate(7)?.width(), 17);
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn maze() -> MazeBuilder {
        MazeBuilder::new()
    }

    /// A hall whose floor is a minesweeper board.
    ///
    /// ```
    /// let boards = deepwarren::Generator::minefield().width(9).height(9).mines(10).build()?;
    /// assert_eq!(boards.generate(7)?.board().unwrap().mines().count(), 10);
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn minefield() -> MinefieldBuilder {
        MinefieldBuilder::new()
    }

    /// One scene of a config, so that players can tune it in a file.
    ///
    /// ```
    /// use deepwarren::{Config, Generator, Scene};
    ///
    /// let config = Config::from_toml("version = 2\nmaze.width = 8")?;
    /// assert_eq!(Generator::new(config, Scene::Maze), Generator::maze().width(8).build()?);
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn new(config: Config, scene: Scene) -> Self {
        Self { config, scene }
    }

    /// The level of a seed, which is any text or number. Only a board that must need no guess can
    /// fail, and none has at any accepted size.
    ///
    /// ```
    /// let generator = deepwarren::Generator::dungeon().build()?;
    /// assert_eq!(generator.generate(42)?, generator.generate("42")?);
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn generate(&self, seed: impl ToString) -> Result<Level, ConfigError> {
        self.config.generate(self.scene, &Seed::new(seed))
    }

    /// Judges a level against every promise of these parameters, as `deepwarren sweep` does: that
    /// it can be won, and that it is what was asked for. It may be one that was edited as JSON.
    ///
    /// ```
    /// use deepwarren::Generator;
    ///
    /// let level = Generator::dungeon().rooms(8).build()?.generate(1)?;
    /// let broken = Generator::dungeon().rooms(9).build()?.check(&level).unwrap_err();
    /// assert_eq!(broken.to_string(), "there are 8 rooms");
    /// # Ok::<(), deepwarren::ConfigError>(())
    /// ```
    pub fn check(&self, level: &Level) -> Result<(), BrokenPromise> {
        let recipe = match self.scene {
            Scene::Dungeon if level.is_arena() => Recipe::Arena,
            Scene::Dungeon if level.is_small_floor() => Recipe::SmallFloor,
            scene => self.config.built_in_recipe(scene),
        };
        check(level, &recipe).map_err(BrokenPromise)?;
        // A boss stands on the exit, where nothing else may.
        let mut spawns = level.dungeon().and_then(|_| level.placed()).unwrap_or_default().to_vec();
        spawns.pop_if(|(pos, item)| *pos == level.exit && item.breed().is_some());
        check_spawns(level, &spawns).map_err(BrokenPromise)
    }
}
