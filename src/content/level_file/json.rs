//! A `.json` level: the JSON export, read back after any edit.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    config::ConfigError,
    content::Content,
    levels::{
        Level,
        drawn::{self, DrawnLevel, LARGEST_SIDE},
        grid::{Pos, Symbol, Tile},
        minefield::MineLayout,
        terrain::Terrain,
    },
};

const HELP: &str = "docs/formats.md lists the fields; `deepwarren generate dungeon --format json` writes an example";

pub(super) fn read(text: &str, content: &Content) -> Result<DrawnLevel, ConfigError> {
    let mut json: Value = serde_json::from_str(text).map_err(|error| {
        ConfigError::new(format!("this is not one level as JSON: {error}"), HELP)
    })?;
    let note = follow_tiles(&mut json)?;
    recount_boards(&mut json);
    let level =
        Level::deserialize(json).map_err(|error| ConfigError::new(error.to_string(), HELP))?;
    let mut listed = level.placed().unwrap_or_default().to_vec();
    let is_guard = |(pos, item): &mut _| {
        *pos == level.exit && (content.is_boss(item) || level.is_arena() && item.breed().is_some())
    };
    let boss =
        listed.extract_if(.., is_guard).last().and_then(|(_, item)| Some(item.breed()?.id.clone()));
    let notes = note.into_iter().chain(drawn::check(&level, &listed, Pos::default())?).collect();
    Ok(DrawnLevel { biome: Some(level.biome.clone()), level, listed, boss, is_export: true, notes })
}

/// Makes `width`, `height` and `terrain` follow `tiles`, so that a wall need be moved only there.
/// Returns a note if the terrain said otherwise.
fn follow_tiles(json: &mut Value) -> Result<Option<String>, ConfigError> {
    let rows = |field: &str| Vec::<String>::deserialize(&json[field]).unwrap_or_default();
    let (tiles, terrain, mut first_change) = (rows("tiles"), rows("terrain"), None);
    let Some(width) = tiles.first().map(String::len) else { return Ok(None) };
    if width.max(tiles.len()) > LARGEST_SIDE as usize {
        let cause = format!("the level is {width}×{} tiles", tiles.len());
        return Err(ConfigError::new(
            cause,
            format!("a level file has at most {LARGEST_SIDE} a side"),
        ));
    }
    let mut followed = Vec::new();
    for (y, row) in tiles.iter().enumerate() {
        let glyphs = row.bytes().enumerate().map(|(x, tile)| {
            let glyph =
                terrain.get(y).and_then(|row| row.as_bytes().get(x)).copied().unwrap_or(tile);
            let is_at_odds = Terrain::from_symbol(glyph)
                .zip(Tile::from_symbol(tile))
                .is_some_and(|(terrain, tile)| terrain.tile() != tile);
            if is_at_odds {
                first_change.get_or_insert((x, y));
            }
            char::from(if is_at_odds { tile } else { glyph })
        });
        followed.push(glyphs.collect::<String>());
    }
    (json["width"], json["height"], json["terrain"]) =
        (json!(width), json!(tiles.len()), json!(followed));
    Ok(first_change.map(|(x, y)| {
        format!("`terrain` differs from `tiles`, first at {x}, {y}; `tiles` says what is solid")
    }))
}

/// Makes the numbers of each board follow its mines.
fn recount_boards(json: &mut Value) {
    let recount = |owner: &mut Value| {
        let Some(rows) = owner.pointer_mut("/board/rows") else { return };
        if let Ok(Ok(board)) =
            Vec::<String>::deserialize(&*rows).map(|rows| MineLayout::from_rows(&rows))
        {
            *rows = json!(board.rows());
        }
    };
    recount(json);
    json.get_mut("rooms").and_then(Value::as_array_mut).into_iter().flatten().for_each(recount);
}
