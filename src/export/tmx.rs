//! A map for the Tiled editor: tile layers over the game's tile sheet, and objects for the rest.

use std::{
    io::{self, Write},
    path::Path,
};

use quick_xml::escape::escape;

use super::{LOCK_COLOURS, tableau::Tableau};
use crate::{
    art::{Picture, Scenery, TILE_PIXELS, TileSheet, fixtures},
    config::ConfigError,
    levels::{
        Level,
        grid::{Area, Grid, Pos, outline::outlines},
        stock::item::{Placed, Price},
        terrain::Terrain,
    },
};

const TILE: i32 = TILE_PIXELS as i32;

const TILE_LAYERS: [&str; 4] = ["ground", "weathering", "shadows", "fixtures"];

/// They come last, so that the layers before them keep their places.
const TERRAIN_LAYERS: [&str; 2] = ["terrain", "overhangs"];

fn is_foreign_to_xml(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// No XML file can hold some characters, however they are escaped. Only a program can give a level one.
pub(super) fn fit_for_xml(text: &str) -> String {
    text.replace(|letter| is_foreign_to_xml(letter) && !"\t\n\r".contains(letter), "\u{fffd}")
}

/// How a map names a tile sheet that lies beside it.
pub(super) fn reference_to(tileset: &Path) -> Result<String, ConfigError> {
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
pub(crate) fn write(tableau: &Tableau, tileset: &str, out: &mut dyn Write) -> io::Result<()> {
    let (&Tableau { level, route, spawns, .. }, sheet) = (tableau, &tableau.tile_sheet());
    let (width, height) = (level.width(), level.height());
    let (sheet_width, sheet_height) = sheet.image.dimensions();
    let (columns, cells) = (TileSheet::COLUMNS, TileSheet::COLUMNS * sheet_height / TILE_PIXELS);
    let groups = object_groups(level, spawns);
    let next_layer = TILE_LAYERS.len() + groups.len() + TERRAIN_LAYERS.len() + 1;
    let next_object = groups.iter().map(|(_, objects)| objects.len()).sum::<usize>() + 1;
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_object}">"#
    )?;
    writeln!(out, " <properties>")?;
    writeln!(out, r#"  <property name="scene" value="{}"/>"#, level.scene())?;
    writeln!(out, r#"  <property name="seed" value="{}"/>"#, attribute(level.seed.as_str()))?;
    writeln!(out, r#"  <property name="biome" value="{}"/>"#, level.biome)?;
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
    for (terrain, first, frames) in Picture::TERRAINS {
        for cell in (0..frames).filter_map(|frame| sheet.cell(first.nth(frame))) {
            writeln!(out, r#"  <tile id="{cell}" type="{}"/>"#, <&str>::from(terrain))?;
        }
    }
    writeln!(out, " </tileset>")?;
    let (scenery, terrain) = (Scenery::new(level), level.terrain_grid());
    let mut map = Map { out, sheet, area: terrain.area(), layers: 0, objects: 0 };
    map.tile_layers(level, &terrain, &scenery, route)?;
    groups.into_iter().try_for_each(|(name, objects)| map.group(name, objects))?;
    map.layer(TERRAIN_LAYERS[0], |pos| scenery.terrain(&terrain, pos))?;
    map.layer(TERRAIN_LAYERS[1], |pos| scenery.pillar_top(&terrain, pos.by(0, 1)))?;
    writeln!(out, "</map>")
}

/// XML readers turn raw tabs and line breaks in an attribute into spaces.
fn attribute(text: &str) -> String {
    escape(fit_for_xml(text)).replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;")
}

struct Map<'a> {
    out: &'a mut dyn Write,
    sheet: &'a TileSheet,
    area: Area,
    /// How many of each have been written, which gives the next id.
    layers: u32,
    objects: u32,
}

/// Its type, its name, its shape and its properties.
type Object = (&'static str, String, Shape, Vec<(&'static str, String)>);

enum Shape {
    Rectangle(Area),
    /// Written as a closed line. A polygon would claim the floor inside it as solid.
    Outline(Vec<Pos>),
}

impl Map<'_> {
    fn tile_layers(
        &mut self,
        level: &Level,
        tiles: &Grid<Terrain>,
        scenery: &Scenery,
        route: &[Pos],
    ) -> io::Result<()> {
        let mut stacks: Grid<[Picture; 4]> = tiles.like([Picture::NOTHING; 4]);
        for pos in tiles.area().tiles() {
            let torch =
                if scenery.has_torch(tiles, pos) { Picture::TORCH } else { Picture::NOTHING };
            let [bottom, middle, top] = scenery.layers(tiles, pos);
            // Scripts tell wall from floor by the first layer. Where its picture would mislead
            // them, one that does not lies hidden beneath it.
            stacks[pos] = match (level.is_floor(pos), tiles[pos] == Terrain::Crack) {
                (true, false) => [bottom, middle, top, torch],
                (false, _) if bottom.is_wall() => [bottom, middle, top, torch],
                (is_floor, _) => {
                    let hidden = if is_floor { Picture::CORRIDOR } else { Picture::BRICK };
                    [hidden, bottom, middle, if torch == Picture::NOTHING { top } else { torch }]
                }
            };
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
        TILE_LAYERS
            .into_iter()
            .enumerate()
            .try_for_each(|(index, name)| self.layer(name, |pos| stacks[pos][index]))
    }

    fn layer(&mut self, name: &str, picture_at: impl Fn(Pos) -> Picture) -> io::Result<()> {
        self.layers += 1;
        let (id, Area { width, height, .. }) = (self.layers, self.area);
        write!(
            self.out,
            r#" <layer id="{id}" name="{name}" width="{width}" height="{height}"><data encoding="csv">"#
        )?;
        for pos in self.area.tiles() {
            let comma = if pos == Pos::default() { "" } else { "," };
            let line_break = if pos.x == 0 { "\n" } else { "" };
            let gid = self.sheet.cell(picture_at(pos)).map_or(0, |cell| cell + 1);
            write!(self.out, "{comma}{line_break}{gid}")?;
        }
        writeln!(self.out, "\n</data></layer>")
    }

    fn group(&mut self, name: &str, objects: Vec<Object>) -> io::Result<()> {
        self.layers += 1;
        writeln!(self.out, r#" <objectgroup id="{}" name="{name}">"#, self.layers)?;
        for (kind, name, shape, properties) in objects {
            self.objects += 1;
            let name = attribute(&name);
            write!(self.out, r#"  <object id="{}" name="{name}" type="{kind}" "#, self.objects)?;
            match shape {
                Shape::Rectangle(area) => {
                    let [x, y, width, height] =
                        [area.x, area.y, area.width, area.height].map(|tiles| tiles * TILE);
                    write!(self.out, r#"x="{x}" y="{y}" width="{width}" height="{height}""#)?;
                    self.close_with(&properties)?;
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

    /// Ends an object's tag.
    fn close_with(&mut self, properties: &[(&str, String)]) -> io::Result<()> {
        if properties.is_empty() {
            return writeln!(self.out, "/>");
        }
        write!(self.out, "><properties>")?;
        for (name, value) in properties {
            write!(self.out, r#"<property name="{name}" value="{}"/>"#, attribute(value))?;
        }
        writeln!(self.out, "</properties></object>")
    }
}

/// The object layers, each with its name.
fn object_groups(level: &Level, spawns: &[Placed]) -> [(&'static str, Vec<Object>); 5] {
    let tile = |pos| Shape::Rectangle(Area::square(pos, 1));
    let plain = |kind, name: &str, shape| (kind, name.to_owned(), shape, Vec::new());
    let rooms = level.rooms().iter().enumerate().map(|(index, room)| {
        let template = room.map.as_ref().map(|id| ("template", id.to_string()));
        let properties = [("role", <&str>::from(room.role).to_owned())].into_iter().chain(template);
        ("room", index.to_string(), Shape::Rectangle(room.area), properties.collect())
    });
    let walls = outlines(&level.tiles)
        .into_iter()
        .map(|corners| plain("wall", "", Shape::Outline(corners)));
    let ends = [("start", level.start), ("exit", level.exit)]
        .map(|(kind, pos)| plain(kind, kind, tile(pos)));
    let locks = level.locks().iter().zip(LOCK_COLOURS).flat_map(|(lock, colour)| {
        [plain("door", colour, Shape::Rectangle(lock.door)), plain("key", colour, tile(lock.key))]
    });
    let secrets = level.secrets().iter();
    let spawns = spawns.iter().map(|(pos, item)| {
        let price = item.price().map(|price| match price {
            Price::Coins(coins) => ("coins", coins.to_string()),
            Price::Hearts(hearts) => ("hearts", hearts.to_string()),
        });
        (item.kind().into(), item.id().to_owned(), tile(*pos), price.into_iter().collect())
    });
    [
        ("rooms", rooms.collect()),
        ("collision", walls.collect()),
        ("markers", ends.into_iter().chain(locks).collect()),
        (
            "secrets",
            secrets.map(|secret| plain("secret", "", Shape::Rectangle(secret.door))).collect(),
        ),
        ("spawns", spawns.collect()),
    ]
}
