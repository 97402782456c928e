//! Deepwarren: a dungeon crawler whose levels are generated to be winnable, and retuned
//! by saving a file.
//!
//! Without the default feature `game` there is no Bevy, and the crate is a level generator:
//!
//! ```
//! use deepwarren::{Config, Scene, Seed};
//!
//! let config = Config::from_toml("[maze]\nwidth = 8\nalgorithm = 'prim'")?;
//! let level = config.generate(Scene::Maze, &Seed::new(42))?;
//! assert_eq!(level.width(), 17);
//! assert_eq!(level.route().last(), Some(&level.exit()));
//! # Ok::<(), deepwarren::ConfigError>(())
//! ```

#![warn(missing_docs)]
#![cfg_attr(not(feature = "game"), expect(dead_code, reason = "some rules serve only the game"))]

mod art;
mod cli;
mod config;
mod content;
mod export;
#[cfg(feature = "game")]
mod game;
mod levels;
mod platform;

pub use cli::run;
pub use config::{Config, ConfigError};
pub use levels::{Level, Scene, Seed, grid::Pos};
