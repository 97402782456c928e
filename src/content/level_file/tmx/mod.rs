//! A `.tmx` level: the Tiled export, read back after Tiled has saved it.
//!
//! The `tiled` crate is not used. It cannot read layers that are saved as XML, needs a C compiler for
//! Zstandard, and has no limit on what it unpacks.

mod layers;
mod objects;
mod terrain;

use roxmltree::{Document, Node};

use crate::{
    config::{ConfigError, shortened, value},
    content::Content,
    levels::{
        Layout, Scene, Seed,
        drawn::{self, Drawing, DrawnLevel},
        grid::Area,
        maze::{Maze, MazeParams},
        minefield::Minefield,
        terrain::Terrain,
    },
};
use objects::Objects;

/// The most XML elements in a map. One that is saved as XML has an element for each tile of each layer.
const MOST_NODES: u32 = 8_000_000;
/// The most elements round another.
const DEEPEST: usize = 32;

pub(super) fn read(text: &str, content: &Content) -> Result<DrawnLevel, ConfigError> {
    let options = roxmltree::ParsingOptions { nodes_limit: MOST_NODES, ..Default::default() };
    check_nesting(text)?;
    let document = Document::parse_with_options(text, options).map_err(|error| {
        ConfigError::new(
            format!("this is not valid XML: {error}"),
            "save it from Tiled as a .tmx map",
        )
    })?;
    let map = document.root_element();
    if !map.has_tag_name("map") || map.attribute("orientation").is_some_and(|it| it != "orthogonal")
    {
        return Err(ConfigError::new(
            "this is no orthogonal Tiled map",
            "begin with `deepwarren generate dungeon --output level.tmx`",
        ));
    }
    let tile_size = [number(map, "tilewidth", 16.0)?, number(map, "tileheight", 16.0)?]
        .map(|side: f64| side.max(1.0));
    let (mut terrain, origin) = terrain::read(map, tile_size)?;
    let mut objects = Objects::read(map, tile_size, content)?;
    for crack in &objects.cracks {
        terrain
            .fill(Area { x: crack.x - origin.x, y: crack.y - origin.y, ..*crack }, Terrain::Crack);
    }
    let scene = property(map, "scene").and_then(|scene| value::id(scene).parse().ok());
    let field = if scene == Some(Scene::Minefield) { objects.boards.pop() } else { None };
    objects.put_boards_in_rooms()?;
    let Objects { marks, listed, rooms, clearings, .. } = objects;
    let size = terrain.area();
    let mut drawn = Drawing { terrain, origin, marks, listed, rooms }.into_level()?;
    drawn.level.seed = Seed::new(property(map, "seed").unwrap_or_default());
    (drawn.biome, drawn.is_export) = (property(map, "biome").map(value::id), true);

    // An edited maze or minefield keeps its own rules for as long as it keeps their shape.
    let level = &mut drawn.level;
    let is_bare = level.tiles.area() == size
        && level.terrain_grid() == level.tiles.map(Terrain::from)
        && level.barriers().next().is_none()
        && level.ledges().is_empty();
    let moved = |area: Area| Area { x: area.x - origin.x, y: area.y - origin.y, ..area };
    let layout = match (scene, field) {
        (_, Some(floor))
            if is_bare
                && moved(floor.area()) == floor.size().area()
                && floor.size().hall() == size =>
        {
            Layout::Minefield(Minefield::of(floor.board, floor.first_dig))
        }
        (_, Some(_)) => {
            let help = "keep its hall bare, and two tiles wider than the board on every side";
            return Err(ConfigError::new("the minefield's hall no longer fits its board", help));
        }
        (Some(Scene::Maze), _)
            if is_bare && let Some(maze) = maze_of(map, clearings.into_iter().map(moved), size) =>
        {
            Layout::Maze(maze)
        }
        _ => {
            if let Layout::Dungeon(dungeon) = &mut level.layout {
                dungeon.plan = property(map, "plan").map(value::id);
            }
            return Ok(drawn);
        }
    };
    (level.layout, level.terrain) = (layout, None);
    drawn::check(level, &drawn.listed, origin)?;
    Ok(drawn)
}

/// `None` if the map's size is not that of a maze.
fn maze_of(map: Node, clearings: impl Iterator<Item = Area>, size: Area) -> Option<Maze> {
    let passage_width =
        property(map, "passage_width").map_or(Some(1), |width| width.trim().parse().ok());
    let passage_width =
        passage_width.filter(|width| (1..=MazeParams::WIDEST_PASSAGE).contains(width))?;
    let clearings =
        clearings.filter(|&it| size.grown(-1).covers(it)).take(MazeParams::MOST_CLEARINGS as usize);
    let maze = Maze { passage_width, clearings: clearings.collect() };
    [size.width, size.height].iter().all(|side| side % maze.pitch() == 1).then_some(maze)
}

/// Refuses nesting that would exhaust the parser's stack.
fn check_nesting(text: &str) -> Result<(), ConfigError> {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(text), 0_usize);
    while depth <= DEEPEST {
        match reader.read_event() {
            Ok(quick_xml::events::Event::Start(_)) => depth += 1,
            Ok(quick_xml::events::Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(quick_xml::events::Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
    Err(ConfigError::new(
        format!("the map's elements lie more than {DEEPEST} deep"),
        "use fewer groups of layers",
    ))
}

/// The value of a custom property. Tiled writes one with line breaks as the element's text.
fn property<'a>(owner: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let mut all =
        owner.children().filter(|it| it.has_tag_name("properties")).flat_map(|it| it.children());
    let found = all
        .find(|it| it.attribute("name").is_some_and(|own| own.trim().eq_ignore_ascii_case(name)))?;
    found.attribute("value").or(found.text())
}

/// A number that an attribute gives. It is never so large that a position could overflow.
fn number(node: Node, name: &str, default: f64) -> Result<f64, ConfigError> {
    let Some(text) = node.attribute(name) else { return Ok(default) };
    text.trim().parse().ok().filter(|number: &f64| number.abs() < 1e7).ok_or_else(|| {
        let line = node.document().text_pos_at(node.range().start).row;
        ConfigError::new(
            format!("{name}=\"{}\" in line {line} is no usable number", shortened(text)),
            "save the map from Tiled again",
        )
    })
}

/// The pixels by which a layer or an object's layer is moved, with the groups that it lies in.
fn offset_of(node: Node) -> Result<[f64; 2], ConfigError> {
    node.ancestors().try_fold([0.0; 2], |[x, y], layer| {
        Ok([x + number(layer, "offsetx", 0.0)?, y + number(layer, "offsety", 0.0)?])
    })
}
