//! What the exports that draw a level are given.

use super::options::Shown;
use crate::{
    art::{Art, Picture, Scenery, TileSheet, board_as_opened, fixtures},
    content::Content,
    levels::{Level, grid::Pos, stock::item::Placed},
};

/// A level with as much of what play puts into it as is to be shown.
pub(crate) struct ShownLevel<'a> {
    pub(crate) level: &'a Level,
    /// The way to the exit. It is empty unless the solution is to be shown.
    pub(crate) route: &'a [Pos],
    pub(crate) spawns: &'a [Placed],
    /// Whether keys, mines and what rooms are for are shown.
    pub(crate) shows_secrets: bool,
    pub(crate) art: &'a Art,
    pub(crate) content: &'a Content,
}

impl ShownLevel<'_> {
    /// The tiles, in the look of the level's biome.
    pub(super) fn tile_sheet(&self) -> TileSheet {
        self.art.tiles_in(&self.content.biome(&self.level.biome).sheet)
    }

    pub(super) fn scenery(&self) -> Scenery {
        Scenery::new(self.level, self.content.biome(&self.level.biome).is_plain)
    }

    pub(super) fn fixtures(&self) -> Vec<(Pos, Picture)> {
        let level = self.level;
        match level.minefield() {
            _ if self.shows_secrets => fixtures(level),
            Some(minefield) => {
                let ends = [(level.start, Picture::FRAME), (level.exit, Picture::STAIRS)];
                board_as_opened(&minefield.floor()).chain(ends).collect()
            }
            None => {
                let keys = level.keys_and_levers();
                let is_shown = |&(pos, picture): &(Pos, Picture)| {
                    picture.is_a_square() || !keys.contains(&pos) && !picture.is_a_tag()
                };
                fixtures(level).into_iter().filter(is_shown).collect()
            }
        }
    }
}

impl Shown {
    pub(super) fn spawns(self, level: &Level) -> Vec<Placed> {
        let all = || level.placed().unwrap_or_default().iter().cloned();
        match self {
            Self::Everything => all().collect(),
            Self::Scenery if level.dungeon().is_some() => {
                all().filter(|(_, item)| item.is_clutter()).collect()
            }
            _ => Vec::new(),
        }
    }
}
