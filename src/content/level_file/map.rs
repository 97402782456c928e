//! A `.toml` level: a room map of any size, whose legend can also hold doors, gates and ledges.

use std::path::Path;

use crate::{
    config::{ConfigError, level_file::LevelFile},
    content::{
        Content,
        document::{self, Entry},
        reader::{Findings, Known, Reader},
        room::{
            drawing::{EXAMPLE, Rows},
            legend::{Legend, MapKind},
        },
    },
    levels::drawn::{Drawing, DrawnLevel, LARGEST_SIDE},
    platform::assets::{AssetFile, Layer},
};

/// Reads a level's keys. Returns `None` if it has a mistake, which has been noted.
pub(in crate::content) fn read(keys: &mut Reader) -> Option<DrawnLevel> {
    let mistakes = keys.mistakes();
    let biome = keys.biomes("biome").and_then(|ids| ids.into_iter().next());
    let legend = Legend::read(keys, MapKind::Level);
    let (entry, text) = keys.lines("map", EXAMPLE).filter(|_| keys.mistakes() == mistakes)?;
    let drawn = draw(entry, &text, &legend).map_err(|mistakes| keys.note(mistakes)).ok()?;
    Some(DrawnLevel { biome, ..drawn })
}

/// Reads a level that lies outside the mods.
pub(super) fn read_file(content: &Content, file: &LevelFile) -> Result<DrawnLevel, ConfigError> {
    let (_, table) =
        document::parse(&AssetFile::new(Path::new(&file.path), file.text.as_bytes(), Layer::Mod))?;
    let mut findings = Findings::default();
    let drawn = Reader::read(&table, &Known::of(content), &mut findings, read);
    ConfigError::combine(findings.mistakes).map(|()| drawn.expect("there was no mistake"))
}

/// The level that rows of glyphs show. A mistake comes with its line and column.
pub(super) fn draw(entry: &Entry, text: &str, legend: &Legend) -> Result<DrawnLevel, ConfigError> {
    let rows = Rows::new(entry, text, LARGEST_SIDE);
    let cells = rows.cells(legend)?;
    let glyph = |index: u8| &legend.glyphs[usize::from(index)];
    let marks = cells.area().tiles().filter_map(|pos| Some((pos, glyph(cells[pos]).mark.clone()?)));
    let terrain = cells.map(|index| glyph(index).terrain.unwrap_or_default());
    Drawing { terrain, marks: marks.collect(), ..Drawing::default() }.into_level().map_err(
        |fault| {
            let at = fault.at.filter(|&pos| cells.area().contains(pos));
            ConfigError::from(fault).at(at.map_or(entry.place.clone(), |pos| rows.place(pos)))
        },
    )
}
