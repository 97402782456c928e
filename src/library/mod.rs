//! The functions and types that exist only for other programs that use this crate as a library.

pub mod board;
pub(crate) mod builders;
mod config;
pub mod corridor;
pub(crate) mod generator;
pub mod maze;
#[cfg(test)]
mod tests;

/// The parts of a [`Level`](crate::Level).
pub mod level {
    pub use crate::levels::{
        dungeon::{BlindAlley, Corridor, CorridorCell, Gate, Ledge, Lock, Room, Secret},
        furniture::Role,
        grid::{Area, Axis, Side},
        stock::{
            item::Price,
            spawn::{Spawn, SpawnKind},
        },
        terrain::Terrain,
    };
}
