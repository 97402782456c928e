//! What each tile looks like. Any one tile can be changed or tinted, and only it is redrawn.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    art::{
        Picture, Scenery, TileSheet,
        flat_colours::{FLAT_WALL, flat_colour},
    },
    game::{
        core::rules::ActiveContent,
        plugin::{BUILD_LEVEL, BuildSystems, CurrentLevel},
    },
    levels::{
        grid::{Area, Grid, Pos},
        terrain::{Terrain, Traits},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(BUILD_LEVEL, create_canvas.in_set(BuildSystems::Show));
}

#[derive(Resource)]
pub(crate) struct Canvas {
    scenery: Scenery,
    /// The terrain as it is shown, which for a maze is as far as it has been carved.
    tiles: Grid<Terrain>,
    /// What lies where a tile was broken.
    debris: HashMap<Pos, Picture>,
    /// The wash of each tile. A wash may cover the whole level, so all are kept in a grid.
    washes: Grid<[u8; 4]>,
    /// The paint other than the wash, for the few tiles that have any.
    unwashed: HashMap<Pos, Paint>,
    /// Tiles that have changed since they were last drawn.
    pub(crate) touched: Vec<Pos>,
    /// The changed tiles that have become floor. From near, that changes how their neighbours look
    /// too.
    pub(crate) carved: Vec<Pos>,
}

/// What has been put on one tile, over its scenery.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Paint {
    /// The picture that replaces the scenery, unless it is [`Picture::NOTHING`].
    pub(crate) ground: Picture,
    /// A colour laid over the ground, as sRGB and alpha.
    pub(crate) wash: [u8; 4],
    pub(crate) mark: Picture,
    pub(crate) mark_tint: [u8; 4],
}

impl Paint {
    pub(crate) const NONE: Self = Self {
        ground: Picture::NOTHING,
        wash: [0; 4],
        mark: Picture::NOTHING,
        mark_tint: [255; 4],
    };
}

impl Canvas {
    pub(crate) fn area(&self) -> Area {
        self.tiles.area()
    }

    pub(crate) fn paint(&mut self, pos: Pos, change: impl FnOnce(&mut Paint)) {
        let before = self.paint_at(pos);
        let mut paint = before;
        change(&mut paint);
        if paint == before {
            return;
        }
        self.touched.push(pos);
        self.washes[pos] = std::mem::take(&mut paint.wash);
        match paint == Paint::NONE {
            true => self.unwashed.remove(&pos),
            false => self.unwashed.insert(pos, paint),
        };
    }

    fn paint_at(&self, pos: Pos) -> Paint {
        Paint { wash: self.washes[pos], ..*self.unwashed.get(&pos).unwrap_or(&Paint::NONE) }
    }

    /// Turns a wall into floor.
    pub(crate) fn carve(&mut self, pos: Pos) {
        if std::mem::replace(&mut self.tiles[pos], Terrain::Floor) != Terrain::Floor {
            self.touched.push(pos);
            self.carved.push(pos);
        }
    }

    pub(crate) fn break_tile(&mut self, pos: Pos) {
        let behind = self.scenery.behind_cracks().find(|&(crack, _)| crack == pos);
        self.debris.insert(
            pos,
            if self.tiles[pos] == Terrain::Grass {
                Picture::GRASS_CUT
            } else {
                Picture::SECRET_RUBBLE
            },
        );
        let hidden = behind.map(|it| it.1).filter(|&it| self.tiles[it] == Terrain::Wall);
        [pos].into_iter().chain(hidden).for_each(|pos| self.carve(pos));
    }

    pub(crate) fn scenery(&self) -> (&Scenery, &Grid<Terrain>) {
        (&self.scenery, &self.tiles)
    }

    /// A tile's three pictures, from the bottom up. The terrain takes a layer that its tile has no
    /// use for.
    fn layers(&self, pos: Pos) -> [Picture; 3] {
        let mut layers = self.scenery.layers(&self.tiles, pos);
        match self.tiles[pos] {
            Terrain::Wall => {}
            Terrain::Floor => layers[1] = self.debris.get(&pos).copied().unwrap_or(layers[1]),
            Terrain::Crack => layers[2] = self.scenery.terrain(&self.tiles, pos),
            // The spikes lie flat here. Their sprites show them raised.
            Terrain::Spikes => layers[1] = Picture::SPIKES,
            _ => layers[1] = self.scenery.terrain(&self.tiles, pos),
        }
        layers
    }

    /// The tile's colour in the overview, as sRGB and alpha.
    pub(crate) fn colour_from_afar(&self, pos: Pos) -> [u8; 4] {
        colour_from_afar(self.tiles[pos], self.paint_at(pos))
    }

    /// The colours of a band of whole rows, row by row.
    pub(crate) fn colours_from_afar(&self, band: Area) -> Vec<[u8; 4]> {
        let first = self.tiles.offset(band.top_left());
        let tiles = self.tiles.values()[first..][..band.size()].iter();
        let mut colours: Vec<_> = (tiles.zip(&self.washes.values()[first..]))
            .map(|(&tile, &wash)| colour_from_afar(tile, Paint { wash, ..Paint::NONE }))
            .collect();
        for &pos in self.unwashed.keys().filter(|&&pos| band.contains(pos)) {
            colours[self.tiles.offset(pos) - first] = self.colour_from_afar(pos);
        }
        colours
    }

    /// A tile as the shader reads it: four cells of the sheet from the bottom up, at 16 bits each,
    /// then the wash, then the mark's tint. The top bit of the first cell is set for a wall.
    pub(crate) fn encode(&self, pos: Pos, sheet: &TileSheet) -> UVec4 {
        const NOTHING: u32 = 0x7fff;
        let (layers, paint) = match self.area().contains(pos).then(|| self.paint_at(pos)) {
            None => ([Picture::NOTHING; 3], Paint::NONE),
            Some(paint) if paint.ground == Picture::NOTHING => (self.layers(pos), paint),
            Some(paint) => ([paint.ground, Picture::NOTHING, Picture::NOTHING], paint),
        };
        let [ground, growth, shadow, mark] = [layers[0], layers[1], layers[2], paint.mark]
            .map(|picture| sheet.cell(picture).unwrap_or(NOTHING));
        let wall_bit =
            u32::from(self.tiles.get(pos).is_none_or(|it| it.has(Traits::STOPS_SIGHT))) << 15;
        let [wash, tint] = [paint.wash, paint.mark_tint].map(u32::from_le_bytes);
        UVec4::new(ground | wall_bit | growth << 16, shadow | mark << 16, wash, tint)
    }
}

#[inline]
fn colour_from_afar(terrain: Terrain, paint: Paint) -> [u8; 4] {
    let ground = flat_colour(terrain).filter(|_| terrain != Terrain::Crack).unwrap_or(FLAT_WALL);
    let [red, green, blue, alpha] =
        if paint.mark == Picture::NOTHING { paint.wash } else { paint.mark_tint };
    if alpha == 0 {
        return [ground[0], ground[1], ground[2], 255];
    }
    let mix = |below: u8, above: u8| {
        ((u16::from(below) * u16::from(255 - alpha) + u16::from(above) * u16::from(alpha)) / 255)
            as u8
    };
    [mix(ground[0], red), mix(ground[1], green), mix(ground[2], blue), 255]
}

fn create_canvas(mut commands: Commands, level: Res<CurrentLevel>, content: Res<ActiveContent>) {
    let scenery = Scenery::new(&level, content.biome(&level.biome).is_plain);
    let mut tiles =
        if level.moves.is_empty() { level.terrain_grid() } else { level.tiles.like(Terrain::Wall) };
    // Else the wall would show its far side, and give the secret away.
    for (crack, behind) in scenery.behind_cracks() {
        if tiles[crack] == Terrain::Crack && tiles[behind] == Terrain::Floor {
            tiles[behind] = Terrain::Wall;
        }
    }
    commands.insert_resource(Canvas {
        scenery,
        washes: tiles.like(Paint::NONE.wash),
        unwashed: default(),
        tiles,
        debris: default(),
        touched: Vec::new(),
        carved: Vec::new(),
    });
}
