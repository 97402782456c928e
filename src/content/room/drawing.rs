//! Reads the rows of a room map, and finds each mistake in them by its line and column.

use super::legend::Legend;
use crate::{
    config::{ConfigError, shortened},
    content::{document::Entry, reader::Reader},
    levels::{
        furniture::map::Glyph,
        grid::{Distances, Grid, Pos, Tile, Tiles},
        stock::item::Mark,
        terrain::Terrain,
    },
};

/// The side of the largest room that any config allows.
pub(super) const LONGEST_SIDE: i32 = 64;
/// The most mistakes that are reported for one map.
const MOST_MISTAKES: usize = 10;

/// The glyphs of a room's map.
pub(super) struct RoomDrawing {
    /// For each tile, an index into the legend.
    pub(super) cells: Grid<u8>,
    /// The file and the line of its first glyph, for messages.
    pub(super) place: String,
}

/// A row without the spaces round it.
struct Row<'a> {
    text: &'a str,
    /// The lines above it in the map's text, and the characters before it.
    line: usize,
    indent: usize,
}

/// The rows of a map, without the blank ones.
pub(in crate::content) struct Rows<'a> {
    entry: &'a Entry,
    rows: Vec<Row<'a>>,
    longest_side: i32,
}

pub(in crate::content) const EXAMPLE: &str =
    "\"\"\", then a row of glyphs on each line, then \"\"\"";

impl RoomDrawing {
    pub(super) fn read(keys: &mut Reader, legend: &Legend) -> Option<Self> {
        let (entry, text) = keys.lines("map", EXAMPLE)?;
        let rows = Rows::new(entry, &text, LONGEST_SIDE);
        let cells = rows
            .cells(legend)
            .and_then(|cells| rows.check_reach(&cells, &legend.glyphs).map(|()| cells));
        let cells = cells.map_err(|mistakes| keys.note(mistakes)).ok()?;
        Some(Self { cells, place: rows.place(Pos::default()) })
    }
}

impl<'a> Rows<'a> {
    pub(in crate::content) fn new(entry: &'a Entry, text: &'a str, longest_side: i32) -> Self {
        let rows = text.lines().enumerate().filter(|(_, whole)| !whole.trim().is_empty()).map(
            |(line, whole)| Row {
                text: whole.trim(),
                line,
                indent: whole.chars().take_while(|it| it.is_whitespace()).count(),
            },
        );
        Self { entry, rows: rows.take(longest_side as usize + 1).collect(), longest_side }
    }

    /// The file, the line and the column of a glyph.
    pub(in crate::content) fn place(&self, pos: Pos) -> String {
        let row = &self.rows[pos.y as usize];
        self.entry.place_in_text(row.line, row.indent + pos.x as usize, row.text)
    }

    fn mistake(&self, pos: Pos, cause: impl Into<String>, help: impl Into<String>) -> ConfigError {
        ConfigError::new(cause, help).at(self.place(pos))
    }

    /// For each tile, an index into the legend.
    pub(in crate::content) fn cells(&self, legend: &Legend) -> Result<Grid<u8>, ConfigError> {
        let lengths: Vec<_> = self.rows.iter().map(|row| row.text.chars().count() as i32).collect();
        // The odd row out is the one to mend, even if it is the first.
        let usual =
            lengths.iter().rev().max_by_key(|&a| lengths.iter().filter(|&b| a == b).count());
        let Some(&width) = usual else {
            return Err(ConfigError::new("the map is empty", "draw at least one glyph")
                .at(&self.entry.place));
        };
        let height = lengths.len() as i32;
        let most = self.longest_side;
        if width.max(height) > most {
            let beyond = if height > most { Pos::new(0, most) } else { Pos::new(most, 0) };
            let kind = if most == LONGEST_SIDE { "room" } else { "level" };
            let help = format!("no {kind} has a side of more than {most}");
            return Err(self.mistake(
                beyond,
                format!("the map is too large to fit any {kind}"),
                help,
            ));
        }
        let (mut cells, mut mistakes) = (Grid::new(width, height, 0), Vec::new());
        for ((y, row), &length) in (0..).zip(&self.rows).zip(&lengths) {
            for (pos, letter) in (0..width).map(|x| Pos::new(x, y)).zip(row.text.chars()) {
                match legend.index_of(letter) {
                    Some(index) => cells[pos] = index,
                    None if mistakes.len() < MOST_MISTAKES => {
                        mistakes.push(self.unknown_glyph(pos, letter, legend))
                    }
                    None => {}
                }
            }
            if length != width {
                let cause = format!(
                    "the map is ragged: this row has {length} glyphs, and others have {width}"
                );
                let help = "make the rows equally long; ? leaves a tile as it is";
                mistakes.push(self.mistake(Pos::new(length.min(width), y), cause, help));
            }
        }
        ConfigError::combine(mistakes.into_iter().take(MOST_MISTAKES)).map(|()| cells)
    }

    fn unknown_glyph(&self, pos: Pos, letter: char, legend: &Legend) -> ConfigError {
        let shown = if letter.is_whitespace() {
            "a space".to_owned()
        } else {
            format!("`{}`", shortened(&letter.to_string()))
        };
        let known: Vec<_> = legend.letters.iter().map(char::to_string).collect();
        let help = format!("use one of {}, or give it a meaning under [legend]", known.join(" "));
        self.mistake(pos, format!("{shown} is no glyph"), help)
    }

    /// Checks that all of the map's floor can be reached on foot from outside it.
    fn check_reach(&self, cells: &Grid<u8>, glyphs: &[Glyph]) -> Result<(), ConfigError> {
        let glyph = |pos: Pos| &glyphs[usize::from(cells[pos])];
        let mut tiles = Tiles::new(cells.width() + 4, cells.height() + 4, Tile::Wall);
        tiles.fill(tiles.area().grown(-1), Tile::Floor);
        for pos in cells.area().tiles() {
            tiles[pos.by(2, 2)] = glyph(pos).terrain.map_or(Tile::Floor, Terrain::tile);
        }
        let reach = Distances::measure(&tiles, Pos::new(1, 1));
        let shut_in = cells
            .area()
            .tiles()
            .filter(|pos| tiles.is_floor(pos.by(2, 2)) && reach.at(pos.by(2, 2)).is_none());
        let Some(pos) = shut_in.min_by_key(|&pos| glyph(pos).mark.is_none()) else { return Ok(()) };
        let what = match glyph(pos).mark {
            Some(Mark::Loot(_)) => "loot",
            Some(Mark::Monster(_)) => "monster",
            Some(_) => "thing",
            None => "floor",
        };
        let help = "open a way to it from the map's edge, through walls, pillars and pits; the room has walls of its own";
        Err(self.mistake(
            pos,
            format!("this {what} is walled in, and cannot be reached on foot"),
            help,
        ))
    }
}
