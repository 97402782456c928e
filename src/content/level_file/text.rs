//! A `.txt` level: the text export, read back.

use super::map::draw;
use crate::{
    config::{ConfigError, level_file::LevelFile},
    content::{
        document::{Entry, Node},
        room::legend::{Legend, MapKind, on_floor},
    },
    levels::{
        Seed,
        drawn::{DrawnLevel, letters},
        furniture::map::Glyph,
        minefield::{MineLayout, Minefield, solver::hardest_rule},
        stock::item::Mark,
        terrain::Terrain,
    },
    platform::assets::Layer,
};

pub(super) fn read(file: &LevelFile) -> Result<DrawnLevel, ConfigError> {
    let rows: Vec<_> = file.text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    let is_board = |row: &&str| row.bytes().all(|sign| sign == b'*' || sign.is_ascii_digit());
    if !rows.is_empty() && rows.iter().all(is_board) {
        return minefield(&rows).map_err(|error| error.at(&file.path));
    }
    let mut legend = Legend::usual(MapKind::Level);
    let solution = ('*', Glyph { terrain: Some(Terrain::Floor), mark: None });
    let parts =
        letters::all_parts().map(|(letter, part)| (letter.into(), on_floor(Mark::Part(part))));
    for (letter, glyph) in parts.chain([solution]) {
        legend.letters.push(letter);
        legend.glyphs.push(glyph);
    }
    let entry = Entry {
        key: String::new(),
        node: Node::Value("".into()),
        place: file.path.clone(),
        layer: Layer::Mod,
        text_start: Some((file.path.clone(), 1, 1)),
        item_lines: Vec::new(),
    };
    draw(&entry, &file.text, &legend)
}

/// The minefield of an answer board. Only its mines count, so the numbers need not be mended after
/// an edit. The first dig is one from which logic clears the board, if there is one.
fn minefield(rows: &[&str]) -> Result<DrawnLevel, ConfigError> {
    let board = MineLayout::from_rows(rows)
        .map_err(|cause| ConfigError::new(cause, "draw rows of equal length, with * for a mine"))?;
    let safe = board.size.squares().filter(|&square| !board.is_mine(square));
    // Each try solves the board, so only a few are made.
    let mut openings =
        safe.clone().filter(|&it| board.number(it) == 0).step_by(1 + board.size.len() / 200);
    let fair = openings.find(|&square| hardest_rule(&board, square).is_some());
    let first_dig = fair.or_else(|| safe.min_by_key(|&square| board.number(square)));
    let first_dig = first_dig
        .ok_or(ConfigError::new("the board is all mines", "leave a square without one"))?;
    let level = Minefield::of(board, first_dig).into_level(&Seed::new(""));
    Ok(DrawnLevel {
        level,
        listed: Vec::new(),
        boss: None,
        biome: None,
        is_export: false,
        notes: Vec::new(),
    })
}
