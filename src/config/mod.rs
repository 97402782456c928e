//! Finds, reads, overrides and validates the config.
//!
//! A config is the defaults of its version with a list of [`Setting`]s applied in order: the file's, then the
//! command line's, then the workshop's.

pub(crate) mod biomes;
pub(crate) mod changes;
pub(crate) mod condition;
mod error;
pub(crate) mod floors;
pub(crate) mod keys;
pub(crate) mod mask;
pub(crate) mod overrides;
pub(crate) mod play;
pub(crate) mod presets;
mod ranges;
mod rules;
pub(crate) mod schema;
pub(crate) mod search;
pub(crate) mod settings;
pub(crate) mod skill;
pub(crate) mod source;
pub(crate) mod stored;
pub(crate) mod suggestions;
#[cfg(test)]
mod tests;
pub(crate) mod value;
mod versions;
pub(crate) mod write;

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    levels::{
        Recipe, Scene, Seed, dungeon::DungeonParams, id::Id, maze::MazeParams,
        minefield::MinefieldParams, stock::SpawnRates,
    },
    platform::assets,
};
use overrides::Bestiary;
use play::{FreePlay, GroupParams, LootParams, PlayerParams, RunParams};
use presets::{Preset, Presets};
use settings::Setting;

pub(crate) use crate::platform::quoting::shortened;
pub use error::ConfigError;

/// Every parameter of the game. A value of this type is always one that the generators accept.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub(crate) version: i32,
    pub(crate) seed: Option<Seed>,
    pub(crate) scene: Option<Scene>,
    pub(crate) biome: Option<Id>,
    pub(crate) dungeon: DungeonParams,
    pub(crate) maze: MazeParams,
    pub(crate) carve_seconds: f64,
    pub(crate) minefield: MinefieldParams,
    pub(crate) player: PlayerParams,
    pub(crate) zoom: i32,
    pub(crate) free_play: FreePlay,
    pub(crate) run: RunParams,
    pub(crate) spawn_rates: SpawnRates,
    pub(crate) groups: GroupParams,
    pub(crate) loot: LootParams,
    pub(crate) bestiary: Bestiary,
    /// Every preset that `run.floors` names.
    pub(crate) presets: Arc<BTreeMap<String, Preset>>,
}

/// The defaults of the newest version, which a later release may change. To keep the levels of one
/// version, name it, as in `Config::from_toml("version = 2")`.
impl Default for Config {
    fn default() -> Self {
        Self {
            version: Self::NEWEST_VERSION,
            seed: None,
            scene: None,
            biome: None,
            dungeon: DungeonParams::default(),
            maze: MazeParams::default(),
            carve_seconds: 4.0,
            minefield: MinefieldParams::default(),
            player: PlayerParams::default(),
            zoom: Self::DEFAULT_ZOOM,
            free_play: FreePlay { monsters: true, fog: true },
            run: RunParams::default(),
            spawn_rates: SpawnRates { monsters: 2.7, coins: 2.5, potions: 0.08, chests: 0.12 },
            groups: GroupParams { are_on: true, elites: 0.3 },
            loot: LootParams::default(),
            bestiary: Bestiary::default(),
            presets: Arc::default(),
        }
    }
}

impl Config {
    pub(crate) const NEWEST_VERSION: i32 = 3;
    pub(crate) const DEFAULT_ZOOM: i32 = 3;

    /// Reads the text of a config file. A missing key takes the default of the
    /// text's `version`, which is the newest if it names none. Only the built-in presets and biomes can be named.
    /// A `maze.mask` that names a file is read from the working directory.
    ///
    /// ```
    /// let refusal = deepwarren::Config::from_toml("dungeon.romos = 8").unwrap_err();
    /// assert!(refusal.to_string().contains("did you mean `dungeon.rooms`?"));
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, ConfigError> {
        let settings = settings::from_file(text, "config")?;
        let config = Self::resolve(&settings)?;
        config.check_biomes(&assets::built_in_names("content/biomes"), &settings).map(|()| config)
    }

    /// As [`Self::resolve_with`], where there are only the built-in presets.
    pub(crate) fn resolve<'a>(
        settings: impl IntoIterator<Item = &'a Setting>,
    ) -> Result<Self, ConfigError> {
        Self::resolve_with(settings, Presets::built_in())
    }

    /// Applies settings to the defaults, later ones winning, checks the keys against each other,
    /// and takes a copy of each preset that they name.
    pub(crate) fn resolve_with<'a>(
        settings: impl IntoIterator<Item = &'a Setting>,
        presets: &Presets,
    ) -> Result<Self, ConfigError> {
        let settings: Vec<_> = settings.into_iter().collect();
        let config = Self::with(settings.iter().copied());
        let played = presets.played_by(&config, &settings);
        ConfigError::gather(
            rules::check(&config, &settings).err().into_iter().chain(played.clone().err()),
        )?;
        Ok(Self { presets: Arc::new(played?), ..config })
    }

    pub(crate) fn recipe(&self, scene: Scene) -> Recipe {
        match scene {
            Scene::Dungeon => Recipe::Dungeon(self.dungeon),
            Scene::Maze => Recipe::Maze(self.maze.clone()),
            Scene::Minefield => Recipe::Minefield(self.minefield),
        }
    }

    /// Whether a scene is small enough to walk as well as to export.
    pub(crate) fn check_playable<'a>(
        &self,
        scene: Scene,
        settings: impl IntoIterator<Item = &'a Setting>,
    ) -> Result<(), ConfigError> {
        rules::check_playable(self, scene, &settings.into_iter().collect::<Vec<_>>())
    }

    /// A masked floor is not rescaled, so it can be too large to play.
    pub(crate) fn check_run_playable(&self) -> Result<(), ConfigError> {
        let mut mazes =
            (0..self.run.floors.len()).filter(|&floor| self.floor_scene(floor) == Scene::Maze);
        mazes.try_for_each(|floor| {
            let checked = self.at_depth(floor).check_playable(Scene::Maze, []);
            checked.map_err(|error| error.at(format!("floor {} of the run", floor + 1)))
        })
    }

    /// The configured seed, or else a fresh one.
    pub(crate) fn seed_or_fresh(&self) -> Seed {
        self.seed.clone().unwrap_or_else(fresh_seed)
    }
}

pub(crate) fn fresh_seed() -> Seed {
    Seed::roll(&mut rand::rng())
}
