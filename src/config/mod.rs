//! Finds, reads, overrides and validates the config.
//!
//! A config is the defaults of its version with a list of settings applied in order: the file's, then
//! the command line's, then the workshop's.
//!
//! The files build on each other in one order, which `game/tests/layers.rs` lists and holds: the keys
//! and their values, then reading, then validation, then presets, then all that needs a whole config.

pub(crate) mod biomes;
mod challenge;
pub(crate) mod changes;
pub(crate) mod condition;
pub(crate) mod content_keys;
pub(crate) mod content_value;
mod depth;
pub(crate) mod encoding;
mod error;
pub(crate) mod file;
pub(crate) mod floors;
pub(crate) mod keys;
pub(crate) mod level_file;
pub(crate) mod listed_levels;
pub(crate) mod mask;
pub(crate) mod plan_choice;
pub(crate) mod play;
mod preset_name;
pub(crate) mod presets;
mod ranges;
mod resolve;
mod rules;
pub(crate) mod save;
pub(crate) mod schema;
pub(crate) mod search;
pub(crate) mod setting_key;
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

use strum::IntoEnumIterator;

use crate::levels::{
    Recipe, Scene, Seed, dungeon::DungeonParams, id::Id, maze::MazeParams,
    minefield::MinefieldParams, stock::SpawnRates,
};
use challenge::ChallengeRules;
use content_keys::ContentKeys;
use level_file::LevelFile;
use plan_choice::PlanChoice;
use play::{
    BoardParams, FreePlay, GroupParams, LootParams, MazeFightParams, PlayerParams, RunParams,
    SiegeParams, Toughness,
};
use presets::Preset;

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
    pub(crate) plan: PlanChoice,
    pub(crate) maze: MazeParams,
    pub(crate) carve_seconds: f64,
    pub(crate) maze_fight: MazeFightParams,
    pub(crate) minefield: MinefieldParams,
    pub(crate) siege: SiegeParams,
    pub(crate) boards: BoardParams,
    pub(crate) challenge: ChallengeRules,
    pub(crate) player: PlayerParams,
    pub(crate) zoom: i32,
    pub(crate) free_play: FreePlay,
    pub(crate) run: RunParams,
    pub(crate) spawn_rates: SpawnRates,
    pub(crate) groups: GroupParams,
    pub(crate) loot: LootParams,
    pub(crate) toughness: Toughness,
    pub(crate) content: ContentKeys,
    /// Every preset that `run.floors` names.
    pub(crate) presets: Arc<BTreeMap<String, Preset>>,
    /// Every level file that `run.floors` names, under that name.
    pub(crate) level_files: Arc<BTreeMap<String, LevelFile>>,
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
            plan: PlanChoice::None,
            maze: MazeParams::default(),
            carve_seconds: 4.0,
            maze_fight: MazeFightParams::default(),
            minefield: MinefieldParams::default(),
            siege: SiegeParams { waves: 0, exit_share: 0.9 },
            boards: BoardParams::default(),
            challenge: ChallengeRules::default(),
            player: PlayerParams::default(),
            zoom: Self::DEFAULT_ZOOM,
            free_play: FreePlay { monsters: true, fog: true },
            run: RunParams::default(),
            spawn_rates: SpawnRates { monsters: 3.4, coins: 2.5, potions: 0.08, chests: 0.12 },
            groups: GroupParams { are_on: true, elites: 0.3, second_waves: 0.6 },
            loot: LootParams::default(),
            toughness: Toughness::default(),
            content: ContentKeys::default(),
            presets: Arc::default(),
            level_files: Arc::default(),
        }
    }
}

impl Config {
    pub(crate) const NEWEST_VERSION: i32 = 3;
    pub(crate) const DEFAULT_ZOOM: i32 = 3;

    /// The biome of a level outside a run. Without `biome`, the scenes take the run's biomes in turn.
    pub(crate) fn biome_of(&self, scene: Scene) -> &Id {
        let nth = Scene::iter().position(|other| other == scene).unwrap_or(0);
        self.biome.as_ref().unwrap_or(&self.run.biomes[nth % self.run.biomes.len()])
    }

    /// The recipe of a scene without its plan, which only the content knows.
    pub(crate) fn recipe(&self, scene: Scene) -> Recipe {
        match scene {
            Scene::Dungeon => Recipe::Dungeon(self.dungeon),
            Scene::Maze => Recipe::Maze(self.maze.clone()),
            Scene::Minefield => Recipe::Minefield(self.minefield),
        }
    }

    /// Whether the config, or a preset that its run plays, sets a `content.*` key.
    pub(crate) fn has_content_keys(&self) -> bool {
        !self.content.is_empty() || self.presets.values().any(|preset| !preset.content.is_empty())
    }

    /// The configured seed, or else a fresh one.
    pub(crate) fn seed_or_fresh(&self) -> Seed {
        self.seed.clone().unwrap_or_else(fresh_seed)
    }
}

pub(crate) fn fresh_seed() -> Seed {
    Seed::roll(&mut rand::rng())
}
