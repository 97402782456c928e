//! A map for the Tiled editor: tile layers over the game's tile sheet, and objects for the rest.

use std::{
    io::{self, Write},
    path::Path,
};

use quick_xml::escape::escape;

use super::LOCK_COLOURS;
use crate::{
    art::{Picture, Scenery, TILE_PIXELS, TileSheet, fixtures},
    config::ConfigError,
    levels::{
        Level,
        grid::{Area, Grid, Pos, outline::outlines},
    },
};

const TILE: i32 = TILE_PIXELS as i32;

const TILE_LAYERS: [&str; 4] = ["ground", "weathering", "shadows", "fixtures"];

/// How a map names a tile sheet that lies beside it.
pub(super) fn reference_to(tileset: &Path) -> Result<String, ConfigError> {
    let is_foreign_to_xml =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    match tileset.file_name().and_then(|name| name.to_str()) {
        // Tiled takes `seed:42.png` for a URL, and `:a.png` for one of its own resources.
        Some(name) if !name.contains(is_foreign_to_xml) => {
            Ok(if name.contains(':') { format!("./{name}") } else { name.to_owned() })
        }
        _ => Err(ConfigError::new(
            "a Tiled map cannot refer to its tile sheet by this name",
            "use a file name in UTF-8 without control characters, such as level.tmx",
        )),
    }
}

/// `tileset` is from [`reference_to`].
pub(crate) fn write(
    level: &Level,
    route: &[Pos],
    sheet: &TileSheet,
    tileset: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (width, height) = (level.width(), level.height());
    let (sheet_width, sheet_height) = sheet.image.dimensions();
    let (columns, cells) = (TileSheet::COLUMNS, TileSheet::COLUMNS * sheet_height / TILE_PIXELS);
    let groups = object_groups(level);
    let next_layer = TILE_LAYERS.len() + groups.len() + 1;
    let next_object = groups.iter().map(|(_, objects)| objects.len()).sum::<usize>() + 1;
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_object}">"#
    )?;
    writeln!(out, " <properties>")?;
    writeln!(out, r#"  <property name="scene" value="{}"/>"#, level.scene())?;
    writeln!(out, r#"  <property name="seed" value="{}"/>"#, attribute(level.seed.as_str()))?;
    writeln!(out, " </properties>")?;
    writeln!(
        out,
        r#" <tileset firstgid="1" name="deepwarren" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{cells}" columns="{columns}">"#
    )?;
    writeln!(
        out,
        r#"  <image source="{}" width="{sheet_width}" height="{sheet_height}"/>"#,
        attribute(tileset)
    )?;
    writeln!(out, " </tileset>")?;
    let mut map = Map { out, layers: 0, objects: 0 };
    map.tile_layers(level, route, sheet)?;
    groups.into_iter().try_for_each(|(name, objects)| map.group(name, objects))?;
    writeln!(out, "</map>")
}

/// XML readers turn raw tabs and line breaks in an attribute into spaces.
fn attribute(text: &str) -> String {
    escape(text).replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;")
}

struct Map<'a> {
    out: &'a mut dyn Write,
    /// How many of each have been written, which gives the next id.
    layers: u32,
    objects: u32,
}

/// Its type, its name and its shape.
type Object = (&'static str, String, Shape);

enum Shape {
    Rectangle(Area),
    /// Written as a closed line. A polygon would claim the floor inside it as solid.
    Outline(Vec<Pos>),
}

impl Map<'_> {
    fn tile_layers(&mut self, level: &Level, route: &[Pos], sheet: &TileSheet) -> io::Result<()> {
        let (tiles, scenery) = (&level.tiles, Scenery::new(level));
        let mut stacks: Grid<[Picture; 4]> = tiles.like([Picture::NOTHING; 4]);
        for pos in tiles.area().tiles() {
            let [ground, growth, shadow] = scenery.layers(tiles, pos);
            stacks[pos] = [
                ground,
                growth,
                shadow,
                if scenery.has_torch(tiles, pos) { Picture::TORCH } else { Picture::NOTHING },
            ];
        }
        route.iter().for_each(|&pos| stacks[pos][3] = Picture::DOT);
        // A second fixture on a tile stands on the first, as a number does on its square.
        let mut last = None;
        for (pos, picture) in fixtures(level) {
            if last.replace(pos) == Some(pos) {
                stacks[pos] = [stacks[pos][3], Picture::NOTHING, Picture::NOTHING, picture];
            }
            stacks[pos][3] = picture;
        }
        for (index, name) in TILE_LAYERS.into_iter().enumerate() {
            self.layers += 1;
            let (id, width, height) = (self.layers, tiles.width(), tiles.height());
            write!(
                self.out,
                r#" <layer id="{id}" name="{name}" width="{width}" height="{height}"><data encoding="csv">"#
            )?;
            for (offset, stack) in stacks.values().iter().enumerate() {
                let comma = if offset == 0 { "" } else { "," };
                let line_break = if offset % width as usize == 0 { "\n" } else { "" };
                let gid = sheet.cell(stack[index]).map_or(0, |cell| cell + 1);
                write!(self.out, "{comma}{line_break}{gid}")?;
            }
            writeln!(self.out, "\n</data></layer>")?;
        }
        Ok(())
    }

    fn group(&mut self, name: &str, objects: Vec<Object>) -> io::Result<()> {
        self.layers += 1;
        writeln!(self.out, r#" <objectgroup id="{}" name="{name}">"#, self.layers)?;
        for (kind, name, shape) in objects {
            self.objects += 1;
            write!(self.out, r#"  <object id="{}" name="{name}" type="{kind}" "#, self.objects)?;
            match shape {
                Shape::Rectangle(area) => {
                    let [x, y, width, height] =
                        [area.x, area.y, area.width, area.height].map(|tiles| tiles * TILE);
                    writeln!(self.out, r#"x="{x}" y="{y}" width="{width}" height="{height}"/>"#)?;
                }
                Shape::Outline(corners) => {
                    let points: Vec<_> = corners
                        .iter()
                        .chain(corners.first())
                        .map(|corner| format!("{},{}", corner.x * TILE, corner.y * TILE))
                        .collect();
                    writeln!(
                        self.out,
                        r#"x="0" y="0"><polyline points="{}"/></object>"#,
                        points.join(" ")
                    )?;
                }
            }
        }
        writeln!(self.out, " </objectgroup>")
    }
}

/// The object layers, each with its name.
fn object_groups(level: &Level) -> [(&'static str, Vec<Object>); 3] {
    let tile = |pos| Shape::Rectangle(Area::square(pos, 1));
    let rooms = level.dungeon().into_iter().flat_map(|dungeon| dungeon.rooms.iter().enumerate());
    let rooms = rooms.map(|(index, room)| ("room", index.to_string(), Shape::Rectangle(room.area)));
    let walls = outlines(&level.tiles)
        .into_iter()
        .map(|corners| ("wall", String::new(), Shape::Outline(corners)));
    let ends = [("start", level.start), ("exit", level.exit)]
        .map(|(kind, pos)| (kind, kind.to_owned(), tile(pos)));
    let locks = level.locks().iter().zip(LOCK_COLOURS).flat_map(|(lock, colour)| {
        [
            ("door", colour.to_owned(), Shape::Rectangle(lock.door)),
            ("key", colour.to_owned(), tile(lock.key)),
        ]
    });
    [
        ("rooms", rooms.collect()),
        ("collision", walls.collect()),
        ("markers", ends.into_iter().chain(locks).collect()),
    ]
}
