//! What the exports that draw a level are given.

use crate::{
    art::{Art, TileSheet},
    content::Content,
    levels::{Level, grid::Pos, stock::item::Spawn},
};

/// A level with all that play puts into it.
pub(crate) struct Tableau<'a> {
    pub(crate) level: &'a Level,
    /// Empty unless the solution is to be shown.
    pub(crate) route: &'a [Pos],
    pub(crate) spawns: &'a [Spawn],
    pub(crate) art: &'a Art,
    pub(crate) content: &'a Content,
}

impl Tableau<'_> {
    /// In the look of the level's biome.
    pub(super) fn tile_sheet(&self) -> TileSheet {
        self.art.tiles_in(&self.content.biome(&self.level.biome).sheet)
    }
}
