//! What each tile looks like. Any one tile can be changed or tinted, and only it is redrawn.

use bevy::prelude::*;

use crate::{
    art::{Picture, Scenery, TileSheet},
    game::core::{level::CurrentLevel, schedule::BuildSystems, states::BUILD_LEVEL},
    levels::grid::{Area, Grid, Pos, Tile, Tiles},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(BUILD_LEVEL, stretch_canvas.in_set(BuildSystems::Show));
}

#[derive(Resource)]
pub(crate) struct Canvas {
    scenery: Scenery,
    /// The level's tiles, or as many as have been carved so far.
    tiles: Tiles,
    paint: Grid<Paint>,
    /// Tiles that have changed since they were last drawn.
    pub(super) touched: Vec<Pos>,
}

/// What has been put on one tile, over its scenery.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Paint {
    /// Takes the place of the scenery, unless it is nothing.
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
        let before = self.paint[pos];
        change(&mut self.paint[pos]);
        if self.paint[pos] != before {
            self.touched.push(pos);
        }
    }

    /// Turns a wall into floor, which also changes how its neighbours look.
    pub(super) fn carve(&mut self, pos: Pos) {
        if std::mem::replace(&mut self.tiles[pos], Tile::Floor) == Tile::Wall {
            self.touched.extend(Area::around(pos, 1).tiles());
        }
    }

    /// Torches are placed by the finished level, whatever has been carved.
    pub(super) fn has_torch(&self, level: &CurrentLevel, pos: Pos) -> bool {
        self.scenery.has_torch(&level.tiles, pos)
    }

    /// A tile as the shader reads it: four cells of the sheet from the bottom up, at 16 bits each,
    /// then the wash, then the mark's tint. The top bit of the first cell is set for a wall.
    pub(super) fn encode(&self, pos: Pos, sheet: &TileSheet) -> UVec4 {
        const NOTHING: u32 = 0x7fff;
        let (layers, paint) = match self.paint.get(pos) {
            None => ([Picture::NOTHING; 3], Paint::NONE),
            Some(paint) if paint.ground == Picture::NOTHING => {
                (self.scenery.layers(&self.tiles, pos), paint)
            }
            Some(paint) => ([paint.ground, Picture::NOTHING, Picture::NOTHING], paint),
        };
        let [ground, growth, shadow, mark] = [layers[0], layers[1], layers[2], paint.mark]
            .map(|picture| sheet.cell(picture).unwrap_or(NOTHING));
        let wall_bit = u32::from(!self.tiles.is_floor(pos)) << 15;
        let [wash, tint] = [paint.wash, paint.mark_tint].map(u32::from_le_bytes);
        UVec4::new(ground | wall_bit | growth << 16, shadow | mark << 16, wash, tint)
    }
}

pub(super) fn stretch_canvas(mut commands: Commands, level: Res<CurrentLevel>) {
    commands.insert_resource(Canvas {
        scenery: Scenery::new(&level),
        tiles: if level.moves.is_empty() {
            level.tiles.clone()
        } else {
            level.tiles.like(Tile::Wall)
        },
        paint: level.tiles.like(Paint::NONE),
        touched: Vec::new(),
    });
}
