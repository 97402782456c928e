//! The sprite sheets, and which picture each tile gets.

mod picture;
mod scenery;
pub(crate) mod sheets;

pub(crate) use picture::Picture;
pub(crate) use scenery::{Scenery, fixtures};
pub(crate) use sheets::Sheet;

/// Pixels along a tile's side.
pub(crate) const TILE_PIXELS: u32 = 16;
