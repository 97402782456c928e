//! Works out a Tiled map's terrain from its tiles.
//!
//! A tile can be changed in the layer `ground`, as a script would. It can also be painted over in
//! any layer above, as a person would who wants to see the change.

use roxmltree::Node;

use super::{
    layers::{check_size, chunks_of},
    number,
};
use crate::{
    art::{Art, Picture},
    config::ConfigError,
    levels::{
        drawn::Fault,
        grid::{Area, Grid, Pos},
        terrain::{Terrain, Traits},
    },
};

/// More layers than this are no level's.
const MOST_LAYERS: usize = 32;

/// What a picture of the tile sheet says about its tile.
#[derive(Clone, Copy, PartialEq)]
enum Paint {
    Wall,
    Floor,
    /// The rock that an export puts behind each wall.
    Bedrock,
    Terrain(Terrain),
    /// Moss, a shadow, a door or any other picture that lies on something else.
    Dressing,
}

/// What the layers so far have shown on one tile.
#[derive(Clone, Copy, Default)]
struct Stack {
    ground: Option<Paint>,
    has_bedrock: bool,
    /// The topmost wall or floor above the ground.
    cover: Option<Paint>,
    /// The topmost terrain that no wall or floor covers.
    terrain: Option<Terrain>,
}

impl Stack {
    fn add(&mut self, paint: Paint, is_ground: bool) {
        match paint {
            Paint::Terrain(terrain) => self.terrain = Some(terrain),
            _ if is_ground => self.ground = Some(paint),
            Paint::Wall | Paint::Floor => (self.cover, self.terrain) = (Some(paint), None),
            Paint::Bedrock => self.has_bedrock = true,
            Paint::Dressing => {}
        }
    }

    fn terrain(self) -> Terrain {
        let is_solid = match (self.ground, self.cover) {
            (_, Some(Paint::Floor)) => false,
            // A wall over bedrock is what the export drew there before the ground was dug.
            (Some(Paint::Floor | Paint::Dressing), Some(_)) => !self.has_bedrock,
            (Some(Paint::Floor | Paint::Dressing), None) => false,
            (None, None) => self.terrain.is_none(),
            _ => true,
        };
        match self.terrain {
            Some(terrain) if !is_solid || terrain.has(Traits::STOPS_WALKING) => terrain,
            _ if is_solid => Terrain::Wall,
            _ => Terrain::Floor,
        }
    }
}

/// The paint of each cell of the tile sheet.
fn paints() -> Vec<Paint> {
    let sheet = &Art::built_in().tiles;
    let series = [
        (Paint::Wall, Picture::BRICK, 47),
        (Paint::Wall, Picture::ROCK, 47),
        (Paint::Floor, Picture::CORRIDOR, 47),
        (Paint::Floor, Picture::FLAGSTONES, 8),
        (Paint::Floor, Picture::EARTH, 4),
        (Paint::Bedrock, Picture::BEDROCK, 16),
    ];
    let terrains =
        Picture::TERRAINS.map(|(terrain, first, frames)| (Paint::Terrain(terrain), first, frames));
    let mut paints = vec![Paint::Dressing; sheet.cell_count() as usize];
    for (paint, first, frames) in series.into_iter().chain(terrains) {
        (0..frames)
            .filter_map(|frame| sheet.cell(first.nth(frame)))
            .for_each(|cell| paints[cell as usize] = paint);
    }
    paints
}

/// The terrain, and the position in the map of its top left tile.
pub(super) fn read(map: Node, tile_size: [f64; 2]) -> Result<(Grid<Terrain>, Pos), ConfigError> {
    let layers: Vec<_> = map.descendants().filter(|node| node.has_tag_name("layer")).collect();
    if !(1..=MOST_LAYERS).contains(&layers.len()) {
        let cause = format!("the map has {} layers of tiles", layers.len());
        return Err(ConfigError::new(
            cause,
            format!("use 1 to {MOST_LAYERS}, of which the one called ground has the walls"),
        ));
    }
    let is_called_ground = |layer: &Node| {
        layer.attribute("name").is_some_and(|it| it.trim().eq_ignore_ascii_case("ground"))
    };
    let ground = layers.iter().position(is_called_ground).unwrap_or(0);
    let chunks: Vec<_> =
        layers.iter().map(|&layer| chunks_of(layer, tile_size)).collect::<Result<_, _>>()?;
    let all =
        chunks.iter().flatten().map(|chunk| chunk.area).reduce(Area::union).unwrap_or_default();
    check_size(all)?;
    if chunks
        .iter()
        .any(|layer| layer.iter().map(|chunk| chunk.area.size()).sum::<usize>() > all.size())
    {
        return Err(ConfigError::new(
            "the chunks of a layer overlap",
            "save the map from Tiled again",
        ));
    }

    let (own_tiles, paints) = (own_tiles(map)?, paints());
    let (mut stacks, mut used) = (Grid::new(all.width, all.height, Stack::default()), None::<Area>);
    for (index, layer) in chunks.iter().enumerate().skip(ground) {
        for chunk in layer {
            for (pos, tile) in chunk.area.tiles().zip(chunk.tiles()?).filter(|&(_, tile)| tile > 0)
            {
                let paint = own_tiles
                    .contains(&tile)
                    .then(|| paints.get((tile - own_tiles.start) as usize))
                    .flatten();
                if paint.is_none() && index == ground {
                    let help = "paint the ground with the tile set deepwarren, and other tiles in a layer above it";
                    return Err(
                        Fault::of("the tile", pos, "is neither wall nor floor", help).into()
                    );
                }
                stacks[pos.by(-all.x, -all.y)]
                    .add(paint.copied().unwrap_or(Paint::Dressing), index == ground);
                used = Some(
                    used.map_or(Area::square(pos, 1), |used| used.union(Area::square(pos, 1))),
                );
            }
        }
    }
    let used = used
        .ok_or(ConfigError::new("the map has no tiles", "paint some floor in the layer ground"))?;
    let kept = if map.attribute("infinite") == Some("1") { used } else { all };
    let terrain = Grid::from_fn(kept.width, kept.height, |pos| {
        stacks[pos.by(kept.x - all.x, kept.y - all.y)].terrain()
    });
    Ok((terrain, kept.top_left()))
}

/// The numbers of the tiles of our tile set. It is the one with our name, or else the first.
fn own_tiles(map: Node) -> Result<std::ops::Range<u32>, ConfigError> {
    let sets: Vec<_> = map.children().filter(|node| node.has_tag_name("tileset")).collect();
    let is_ours = |set: &Node| {
        ["name", "source"]
            .iter()
            .any(|&it| set.attribute(it).is_some_and(|name| name.contains("deepwarren")))
    };
    let own = sets.iter().position(is_ours).unwrap_or(0);
    let first = |index: usize, default: f64| {
        sets.get(index).map_or(Ok(default), |&set| number(set, "firstgid", default))
    };
    Ok(first(own, 1.0)? as u32..first(own + 1, u32::MAX.into())? as u32)
}
