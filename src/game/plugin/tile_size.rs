//! The one place that converts between tiles, where `y` runs down, and the world, where it runs up.

use bevy::prelude::*;

use crate::levels::grid::{Area, Pos};

/// Converts between tiles and the world. The level's top left corner is the world's origin.
///
/// ```
/// use bevy::prelude::*;
/// use deepwarren::{Pos, plugin::{LevelPlugin, TileSize}};
///
/// let mut app = App::new();
/// let tile = app.add_plugins(LevelPlugin::default()).world().resource::<TileSize>();
/// assert_eq!(tile.centre(Pos::new(1, 0)), Vec2::new(24.0, -8.0));
/// assert_eq!(tile.tile_at(Vec2::new(24.0, -8.0)), Pos::new(1, 0));
/// ```
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct TileSize(f32);

impl TileSize {
    pub(crate) const fn new(side: f32) -> Self {
        Self(side)
    }

    /// World units along a tile's side.
    pub fn side(self) -> f32 {
        self.0
    }

    /// The top left corner of a tile.
    pub fn corner(self, pos: Pos) -> Vec2 {
        Vec2::new(pos.x as f32, -pos.y as f32) * self.0
    }

    /// The middle of a tile.
    pub fn centre(self, pos: Pos) -> Vec2 {
        self.corner(pos) + Vec2::new(0.5, -0.5) * self.0
    }

    /// The tile that holds a point.
    pub fn tile_at(self, point: Vec2) -> Pos {
        Pos::new((point.x / self.0).floor() as i32, (-point.y / self.0).floor() as i32)
    }

    /// The rectangle of the world that an area of tiles covers.
    pub fn rect(self, area: Area) -> Rect {
        Rect::from_corners(
            self.corner(area.top_left()),
            self.corner(Pos::new(area.right(), area.bottom())),
        )
    }
}
