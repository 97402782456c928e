//! A map for the Tiled editor: tile layers over the game's tile sheet, and objects for the rest.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::Path,
};

use quick_xml::escape::escape;

use super::{
    shown_level::ShownLevel,
    tmx_objects::{Object, boards, object_groups},
};
use crate::{
    art::{Picture, Scenery, TILE_PIXELS, TileSheet, fixtures},
    config::ConfigError,
    levels::{
        Level,
        grid::{Area, Grid, Pos, outline::Tracer},
        terrain::Terrain,
    },
};

const TILE: i32 = TILE_PIXELS as i32;

const TILE_LAYERS: [&str; 4] = ["ground", "weathering", "shadows", "fixtures"];

/// The layers of terrain. They come last, so that the layers before them keep their places.
const TERRAIN_LAYERS: [&str; 2] = ["terrain", "overhangs"];

fn is_foreign_to_xml(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// Replaces the characters that no XML file can hold, however they are escaped. Only a program that
/// uses the library can put one into a level.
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

/// Writes a level as a Tiled map. `tileset` is a name that [`reference_to`] returned.
pub(crate) fn write(
    shown_level: &ShownLevel,
    tileset: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (&ShownLevel { level, route, spawns, .. }, sheet) =
        (shown_level, &shown_level.tile_sheet());
    let (width, height) = (level.width(), level.height());
    let (sheet_width, sheet_height) = sheet.image.dimensions();
    let (columns, cells) = (TileSheet::COLUMNS, sheet.cell_count());
    let groups = object_groups(level, spawns);
    let boards = boards(level);
    let next_layer = TILE_LAYERS.len()
        + groups.len()
        + 1
        + TERRAIN_LAYERS.len()
        + usize::from(!boards.is_empty())
        + 1;
    let walls = {
        let mut tracer = Tracer::new(&level.tiles);
        std::iter::from_fn(|| Some(tracer.next_outline()?.count())).count()
    };
    let next_object =
        groups.iter().map(|(_, objects)| objects.len()).sum::<usize>() + boards.len() + walls + 1;
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_object}">"#
    )?;
    writeln!(out, " <properties>")?;
    writeln!(out, r#"  <property name="scene" value="{}"/>"#, level.scene())?;
    writeln!(out, r#"  <property name="seed" value="{}"/>"#, attribute(level.seed.as_str()))?;
    writeln!(out, r#"  <property name="biome" value="{}"/>"#, level.biome)?;
    if let Some(plan) = level.plan() {
        writeln!(out, r#"  <property name="plan" value="{}"/>"#, attribute(plan))?;
    }
    if let Some(maze) = level.maze() {
        writeln!(out, r#"  <property name="passage_width" value="{}"/>"#, maze.passage_width)?;
    }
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
    let scenery = shown_level.scenery();
    let mut map = Map { out, sheet, area: level.tiles.area(), layers: 0, objects: 0 };
    // The terrain is not held while the walls are traced, which takes as much memory again.
    map.tile_layers(level, &level.terrain_grid(), &scenery, route)?;
    let [(name, rooms), others @ ..] = groups;
    map.group(name, rooms)?;
    map.walls(level)?;
    others.into_iter().try_for_each(|(name, objects)| map.group(name, objects))?;
    let terrain = level.terrain_grid();
    map.layer(TERRAIN_LAYERS[0], |pos| scenery.terrain(&terrain, pos))?;
    map.layer(TERRAIN_LAYERS[1], |pos| scenery.pillar_top(&terrain, pos.by(0, 1)))?;
    if !boards.is_empty() {
        map.group("boards", boards)?;
    }
    writeln!(out, "</map>")
}

/// Escapes text for an attribute. That includes tabs and line breaks, which XML readers would turn
/// into spaces.
fn attribute(text: &str) -> String {
    escape(fit_for_xml(text)).replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;")
}

struct Map<'a> {
    out: &'a mut dyn Write,
    sheet: &'a TileSheet,
    area: Area,
    /// How many layers and objects have been written. Each count gives the next id.
    layers: u32,
    objects: u32,
}

impl Map<'_> {
    fn tile_layers(
        &mut self,
        level: &Level,
        tiles: &Grid<Terrain>,
        scenery: &Scenery,
        route: &[Pos],
    ) -> io::Result<()> {
        let scenery_at = |pos| {
            let torch =
                if scenery.has_torch(tiles, pos) { Picture::TORCH } else { Picture::NOTHING };
            let [bottom, middle, top] = scenery.layers(tiles, pos);
            // Scripts tell wall from floor by the first layer. Where its picture would mislead
            // them, one that does not lies hidden beneath it.
            match (level.is_floor(pos), tiles[pos] == Terrain::Crack) {
                (true, false) => [bottom, middle, top, torch],
                (false, _) if bottom.is_wall() => [bottom, middle, top, torch],
                (is_floor, _) => {
                    let hidden = if is_floor { Picture::CORRIDOR } else { Picture::BRICK };
                    [hidden, bottom, middle, if torch == Picture::NOTHING { top } else { torch }]
                }
            }
        };
        let mut route_columns = vec![Vec::new(); tiles.height() as usize];
        route.iter().for_each(|pos| route_columns[pos.y as usize].push(pos.x));
        route_columns.iter_mut().for_each(|columns| columns.sort_unstable());
        let is_on_route = |pos: Pos| route_columns[pos.y as usize].binary_search(&pos.x).is_ok();
        // A second fixture on a tile stands on the first, as a number does on its square.
        let (mut with_fixtures, mut last) = (BTreeMap::new(), None);
        for (pos, picture) in fixtures(level) {
            let stack = with_fixtures.entry(pos).or_insert_with(|| scenery_at(pos));
            match last.replace(pos) == Some(pos) {
                true if picture.is_a_tag() => stack[2] = stack[3],
                true => *stack = [stack[3], Picture::NOTHING, Picture::NOTHING, picture],
                false => {}
            }
            stack[3] = picture;
        }
        // Each layer works its tiles out afresh, because the largest maze's would take 1 GiB to
        // hold.
        TILE_LAYERS.into_iter().enumerate().try_for_each(|(index, name)| {
            self.layer(name, |pos| match with_fixtures.get(&pos) {
                Some(stack) => stack[index],
                None if index == 3 && is_on_route(pos) => Picture::DOT,
                None => scenery_at(pos)[index],
            })
        })
    }

    fn layer(&mut self, name: &str, picture_at: impl Fn(Pos) -> Picture) -> io::Result<()> {
        self.layers += 1;
        let (id, Area { width, height, .. }) = (self.layers, self.area);
        write!(
            self.out,
            r#" <layer id="{id}" name="{name}" width="{width}" height="{height}"><data encoding="csv">"#
        )?;
        let mut row = Vec::new();
        for y in 0..height {
            row.clear();
            row.push(b'\n');
            for x in 0..width {
                let gid = self.sheet.cell(picture_at(Pos::new(x, y))).map_or(0, |cell| cell + 1);
                row.extend(itoa::Buffer::new().format(gid).as_bytes());
                row.push(b',');
            }
            self.out.write_all(&row[..row.len() - usize::from(y + 1 == height)])?;
        }
        writeln!(self.out, "\n</data></layer>")
    }

    fn begin_group(&mut self, name: &str) -> io::Result<()> {
        self.layers += 1;
        writeln!(self.out, r#" <objectgroup id="{}" name="{name}">"#, self.layers)
    }

    fn begin_object(&mut self, kind: &str, name: &str) -> io::Result<()> {
        self.objects += 1;
        let name = attribute(name);
        write!(self.out, r#"  <object id="{}" name="{name}" type="{kind}" "#, self.objects)
    }

    fn group(&mut self, name: &str, objects: Vec<Object>) -> io::Result<()> {
        self.begin_group(name)?;
        for (kind, name, area, properties) in objects {
            self.begin_object(kind, &name)?;
            let [x, y, width, height] =
                [area.x, area.y, area.width, area.height].map(|tiles| tiles * TILE);
            write!(self.out, r#"x="{x}" y="{y}" width="{width}" height="{height}""#)?;
            self.close_with(&properties)?;
        }
        writeln!(self.out, " </objectgroup>")
    }

    /// Writes each wall outline as a closed polyline. A polygon would mark the floor inside it as
    /// solid.
    fn walls(&mut self, level: &Level) -> io::Result<()> {
        self.begin_group("collision")?;
        let mut tracer = Tracer::new(&level.tiles);
        while let Some(corners) = tracer.next_outline() {
            self.begin_object("wall", "")?;
            write!(self.out, r#"x="0" y="0"><polyline points=""#)?;
            let mut points = corners.map(|corner| [corner.x * TILE, corner.y * TILE]).peekable();
            let [first_x, first_y] = *points.peek().expect("an outline has corners");
            points.try_for_each(|[x, y]| write!(self.out, "{x},{y} "))?;
            writeln!(self.out, r#"{first_x},{first_y}"/></object>"#)?;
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
