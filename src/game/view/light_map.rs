//! A texel for each tile in view, from which the light and the bedrock are drawn.

use bevy::{asset::RenderAssetUsages, image::ImageSampler, prelude::*};

use super::canvas::Canvas;
use crate::{
    game::{core::space, plugin::CurrentLevel, sim::sight::Sight},
    levels::{
        grid::{Area, Grid, Pos, Tile, Tiles, sight::look},
        stock::item::{Mark, Prop},
        terrain::Traits,
    },
};

/// Tiles that a flame's light reaches.
const TORCH_RADIUS: i32 = 5;
const LAMP_RADIUS: i32 = 3;
/// Tiles over which the light fades into the rock, and darkness spreads from an opening.
pub(super) const ROCK_REACH: i32 = 8;
const DARK_REACH: i32 = 4;

#[derive(Resource, Default)]
pub(super) struct LightMap {
    pub(super) image: Handle<Image>,
    /// For each tile: in sight, remembered, and lit by a flame, each from 0 to 255.
    tiles: Grid<[u8; 3]>,
    /// What the texture holds, or `None` if it must be made again.
    pub(super) uploaded: Option<Area>,
    pub(super) is_fading: bool,
}

pub(super) fn light_flames(
    level: Res<CurrentLevel>,
    canvas: Res<Canvas>,
    mut map: ResMut<LightMap>,
) {
    let (terrain, mut tiles) = (level.terrain_grid(), level.tiles.like([0; 3]));
    let open = terrain.map(|terrain| Tile::floor_if(!terrain.has(Traits::STOPS_SIGHT)));
    let torches = terrain.area().tiles().filter(|&pos| canvas.scenery().0.has_torch(&terrain, pos));
    let is_alight =
        |mark: &Mark| matches!(mark, Mark::Prop(Prop::Lamp | Prop::Keeper) | Mark::Altar);
    let lamps = level
        .marks()
        .iter()
        .filter(|(_, mark)| is_alight(mark))
        .map(|&(pos, _)| (pos, pos, LAMP_RADIUS));
    for (flame, eye, radius) in torches.map(|pos| (pos, pos.by(0, 1), TORCH_RADIUS)).chain(lamps) {
        look(&open, eye, radius, |pos| {
            let falloff = 1.0 - (pos.distance_squared(flame) as f32).sqrt() / (radius as f32 + 0.5);
            tiles[pos][2] = tiles[pos][2].max((51.0 * radius as f32 * falloff) as u8);
        });
    }
    (map.tiles, map.uploaded) = (tiles, None);
}

impl LightMap {
    /// The top left corner of the texture in the world, and its size.
    pub(super) fn placing(&self) -> [Vec2; 2] {
        let rect = space::rect(self.uploaded.unwrap_or_default());
        [Vec2::new(rect.min.x, rect.max.y), rect.size()]
    }

    /// Fades the tiles of an area by `step` toward what is seen. Without sight, all is seen.
    pub(super) fn texture(
        &mut self,
        area: Area,
        sight: Option<(&Sight, &Tiles)>,
        step: u8,
    ) -> Image {
        (self.uploaded, self.is_fading) = (Some(area), false);
        let in_level = |local: Pos| local.by(area.x, area.y);
        let texels = Grid::from_fn(area.width.max(1), area.height.max(1), |local| {
            let pos = in_level(local);
            let [mut seen, mut remembered, lit] = self.tiles.get(pos).unwrap_or_default();
            let Some((sight, _)) = sight else { return [255, 255, lit] };
            for (level, is_on) in
                [(&mut seen, sight.sees(pos)), (&mut remembered, sight.remembers(pos))]
            {
                *level =
                    if is_on { level.saturating_add(step) } else { level.saturating_sub(step) };
                self.is_fading |= (1..255).contains(level);
            }
            if self.tiles.area().contains(pos) {
                self.tiles[pos] = [seen, remembered, lit];
            }
            [seen, remembered, lit]
        });
        let rock =
            sight.map(|(_, open)| light_on_rock(&texels, |local| open.is_floor(in_level(local))));
        let image =
            image::RgbaImage::from_fn(texels.width() as u32, texels.height() as u32, |x, y| {
                let local = Pos::new(x as i32, y as i32);
                let [seen, remembered, lit] = texels[local];
                image::Rgba([seen, remembered, lit, rock.as_ref().map_or(0, |rock| rock[local])])
            });
        Image {
            sampler: ImageSampler::linear(),
            ..Image::from_dynamic(image.into(), false, RenderAssetUsages::default())
        }
    }
}

/// It fades outward from the walls that are known. Where known floor leads on into the unknown
/// there is no rock, so darkness fades outward from there in the same way.
fn light_on_rock(texels: &Grid<[u8; 3]>, is_open: impl Fn(Pos) -> bool) -> Grid<u8> {
    let remembered = |pos: Pos| texels.get(pos).map_or(0, |texel| texel[1]);
    let field = |reach, source: &dyn Fn(Pos) -> u8| {
        spread(Grid::from_fn(texels.width(), texels.height(), source), reach)
    };
    let walls = field(ROCK_REACH, &|pos| if is_open(pos) { 0 } else { remembered(pos) });
    let in_sight = field(ROCK_REACH, &|pos| texels[pos][0]);
    let openings = field(DARK_REACH, &|pos| {
        let beside = pos
            .neighbours()
            .into_iter()
            .filter(|&next| is_open(pos) && is_open(next))
            .map(remembered);
        beside.max().unwrap_or(0).saturating_sub(remembered(pos))
    });
    Grid::from_fn(texels.width(), texels.height(), |pos| {
        let share = f32::from(255 - openings[pos]) / 255.0;
        (f32::from((walls[pos] / 4 * 3).max(walls[pos].min(in_sight[pos]))) * share) as u8
    })
}

/// Each value fades to nothing over `reach` tiles: one sweep down the grid, and one back.
fn spread(mut field: Grid<u8>, reach: i32) -> Grid<u8> {
    let [straight, diagonal] = [256 / reach, 362 / reach].map(|loss| loss as u8);
    let count = field.area().size();
    for (offset, way) in (0..count).map(|it| (it, 1)).chain((0..count).rev().map(|it| (it, -1))) {
        let pos = field.pos(offset);
        let behind = [(1, 0, straight), (0, 1, straight), (1, 1, diagonal), (-1, 1, diagonal)];
        let reaching = behind.map(|(x, y, loss)| {
            field.get(pos.by(-x * way, -y * way)).unwrap_or(0).saturating_sub(loss)
        });
        field[pos] = reaching.into_iter().fold(field[pos], u8::max);
    }
    field
}
