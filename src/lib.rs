//! Deepwarren: a dungeon crawler, and the generator of its dungeons, mazes and minesweeper boards.
//!
//! ```
//! use deepwarren::{Generator, export::{Export, Format}};
//!
//! let generator = Generator::dungeon().width(48).height(32).rooms(8).build()?;
//! let level = generator.generate("moss")?;
//! generator.check(&level)?;
//! assert_eq!(level.rooms().len(), 8);
//! assert_eq!(level.route().last(), Some(&level.exit()));
//!
//! let mut page = Vec::new();
//! Export::new(Format::Svg).write(&level, &mut page)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | make and check levels | [`Generator`], or a [`Config`] read from TOML |
//! | read one | [`Level`], and its parts in [`level`] |
//! | write one out | [`export`], or serde |
//! | use one algorithm alone | [`corridor::trace`], [`maze::carve`], [`board::solve`] |
//! | build levels in a Bevy game | `plugin::LevelPlugin` |
//!
//! | Features | Give |
//! |---|---|
//! | none | the generator, with no Bevy |
//! | `plugin` | also the module `plugin`, on Bevy's ECS and rapier alone |
//! | `game`, the default | also the game itself |

#![warn(missing_docs)]
#![cfg_attr(not(feature = "game"), expect(dead_code, reason = "some rules serve only the game"))]

mod art;
mod cli;
mod config;
mod content;
pub mod export;
#[cfg(feature = "plugin")]
mod game;
mod levels;
mod library;
mod migrations;
mod platform;

pub use cli::run;
pub use config::{Config, ConfigError};
#[cfg(feature = "plugin")]
pub use game::plugin;
pub use levels::{Level, Scene, Seed, grid::Pos};
pub use library::{
    board,
    builders::{DungeonBuilder, MazeBuilder, MinefieldBuilder},
    corridor,
    generator::{BrokenPromise, Generator},
    level, maze,
};
