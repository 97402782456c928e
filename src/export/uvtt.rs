//! Universal VTT: a picture, with the walls, doors and lights that a virtual tabletop lays over it.

use std::{
    f64::consts::FRAC_PI_2,
    io::{self, Write},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::{png, shown_level::ShownLevel};
use crate::{
    art::TILE_PIXELS,
    levels::{
        Level,
        grid::{Area, Pos, Side, Tile, outline::outlines},
        stock::item::{Item, Prop},
        terrain::Terrain,
    },
};

/// The colour of a flame, as alpha, red, green and blue.
const FLAME: &str = "ffffc27a";
/// How far a torch and a lamp shine, in tiles.
const TORCH_RANGE: f64 = 4.0;
const LAMP_RANGE: f64 = 3.0;

pub(super) fn write(shown_level: &ShownLevel, scale: u32, out: &mut dyn Write) -> io::Result<()> {
    let level = shown_level.level;
    let mut picture = Vec::new();
    png::write(shown_level, scale, &mut picture)?;
    // In the keeper's copy a crack is a gap in the wall, which its portal shuts.
    let open = level.terrain_grid().map(|terrain| Tile::floor_if(terrain != Terrain::Wall));
    let pillars =
        level.tiles.area().tiles().filter(|&pos| level.terrain_at(pos) == Terrain::Pillar);
    let walls = outlines(&open);
    let walls = walls.iter().map(|corners| closed(corners.iter().map(|&it| at(it, [0.0; 2]))));
    let map = json!({
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": level.width(), "y": level.height()},
            "pixels_per_grid": TILE_PIXELS * scale,
        },
        "line_of_sight": walls.chain(pillars.map(pillar)).collect::<Value>(),
        // Pillars count as walls, because Foundry's importer does not read this by default.
        "objects_line_of_sight": [],
        "portals": portals(level),
        "environment": {"baked_lighting": false, "ambient_light": "ffffffff"},
        "lights": lights(shown_level),
        "deepwarren": {"scene": level.scene().name(), "seed": level.seed, "biome": level.biome},
        "image": BASE64_STANDARD.encode(picture),
    });
    serde_json::to_writer(&mut *out, &map)?;
    writeln!(out)
}

/// A point that lies so many tiles right of and below a tile's top left corner.
fn at(tile: Pos, [right, down]: [f64; 2]) -> Value {
    json!({"x": f64::from(tile.x) + right, "y": f64::from(tile.y) + down})
}

/// A line through the points that ends on its first point again. Importers join a line's points in
/// order, and do not close it.
fn closed(points: impl Iterator<Item = Value> + Clone) -> Value {
    points.clone().chain(points.take(1)).collect()
}

/// The outline of a pillar. It lies a little inside its tile, so that the pillar can be seen, and
/// runs counter-clockwise as Fantasy Grounds requires.
fn pillar(tile: Pos) -> Value {
    let (near, far) = (0.1875, 0.8125);
    closed([[near, near], [near, far], [far, far], [far, near]].into_iter().map(|it| at(tile, it)))
}

/// The portals for the doors, gates and cracks. A door or a gate stands in the middle of its tiles. A crack is flush
/// with the wall in which it is found.
fn portals(level: &Level) -> Value {
    let doors =
        level.barriers().map(|(tiles, _)| portal(tiles, level.door_spans_a_row(tiles), 0.5));
    let cracks = level.secrets().iter().map(|secret| {
        let depth = if matches!(secret.front, Side::South | Side::East) { 1.0 } else { 0.0 };
        portal(secret.door, matches!(secret.front, Side::North | Side::South), depth)
    });
    doors.chain(cracks).collect()
}

fn portal(door: Area, spans_a_row: bool, depth: f64) -> Value {
    let length = f64::from(door.sides()[1]);
    let along =
        |tiles: f64| at(door.top_left(), if spans_a_row { [tiles, depth] } else { [depth, tiles] });
    json!({
        "position": along(length / 2.0),
        "bounds": [along(0.0), along(length)],
        "rotation": if spans_a_row { 0.0 } else { FRAC_PI_2 },
        // An open portal would be taken for a window.
        "closed": true,
        "freestanding": false,
    })
}

fn lights(shown_level: &ShownLevel) -> Value {
    let &ShownLevel { level, spawns, .. } = shown_level;
    let light = |position, range| json!({"position": position, "range": range, "intensity": 1.0, "color": FLAME, "shadows": true});
    let (scenery, terrain) = (shown_level.scenery(), level.terrain_grid());
    // Behind the line of its wall, a torch would light nothing.
    let torches = terrain.area().tiles().filter(|&pos| scenery.has_torch(&terrain, pos));
    let torches = torches.map(|pos| light(at(pos, [0.5, 1.125]), TORCH_RANGE));
    let lamps =
        spawns.iter().filter(|(_, item)| matches!(item, Item::Prop(Prop::Lamp | Prop::Campfire)));
    torches.chain(lamps.map(|(pos, _)| light(at(*pos, [0.5; 2]), LAMP_RANGE))).collect()
}
