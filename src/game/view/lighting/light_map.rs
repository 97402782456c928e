//! A texel for each tile in view, from which the light and the bedrock are drawn.

use bevy::{asset::RenderAssetUsages, image::ImageSampler, prelude::*};

use crate::{
    art::Scenery,
    game::{core::space, plugin::CurrentLevel, sim::hero::sight::Sight},
    levels::{
        grid::{Area, Grid, Pos, Tile, Tiles, sight::look},
        stock::item::{Mark, Prop},
        terrain::{Terrain, Traits},
    },
};

/// Tiles that a flame's light reaches.
const TORCH_RADIUS: i32 = 5;
const LAMP_RADIUS: i32 = 3;
/// Tiles over which the light fades into the rock.
pub(crate) const ROCK_REACH: i32 = 8;
/// Tiles over which darkness spreads from an opening.
const DARK_REACH: i32 = 4;
/// The most tiles that are lit in detail. A larger view is from so far that neither flames nor rock
/// can be made out.
pub(crate) const MOST_TILES_IN_DETAIL: usize = 60_000;

#[derive(Resource, Default)]
pub(crate) struct LightMap {
    pub(crate) image: Handle<Image>,
    /// For each tile: in sight and remembered, each from 0 to 255.
    tiles: Grid<[u8; 2]>,
    terrain: Grid<Terrain>,
    /// The level with a floor tile wherever light passes.
    open: Tiles,
    /// The light of flames on each tile of the texture. From afar one dark tile stands for all.
    flames: Grid<u8>,
    /// What the texture holds, or `None` if it must be made again.
    pub(crate) uploaded: Option<Area>,
    pub(crate) is_fading: bool,
    /// A room that is shown whole, in sight or not.
    pub(crate) lit_room: Option<Area>,
}

pub(crate) fn clear_light_map(level: Res<CurrentLevel>, mut map: ResMut<LightMap>) {
    map.terrain = level.terrain_grid();
    map.open = map.terrain.map(|terrain| Tile::floor_if(!terrain.has(Traits::STOPS_SIGHT)));
    (map.tiles, map.uploaded) = (level.tiles.like([0; 2]), None);
}

impl LightMap {
    /// Makes the texture stand for these tiles.
    pub(crate) fn move_to(&mut self, area: Area, level: &CurrentLevel, scenery: &Scenery) {
        (self.uploaded, self.flames) = (Some(area), Grid::new(1, 1, 0));
        if area.size() > MOST_TILES_IN_DETAIL {
            return;
        }
        self.flames = Grid::new(area.width.max(1), area.height.max(1), 0);
        let near = area.grown(TORCH_RADIUS + 1).clip(self.terrain.area());
        let torches = near.tiles().filter(|&pos| scenery.has_torch(&self.terrain, pos));
        let is_alight = |mark: &Mark| {
            matches!(mark, Mark::Prop(Prop::Lamp | Prop::Campfire | Prop::Keeper) | Mark::Altar)
        };
        let lamps =
            level.marks().iter().filter(|(pos, mark)| is_alight(mark) && near.contains(*pos));
        let lamps = lamps.map(|&(pos, _)| (pos, pos, LAMP_RADIUS));
        for (flame, eye, radius) in
            torches.map(|pos| (pos, pos.by(0, 1), TORCH_RADIUS)).chain(lamps)
        {
            look(&self.open, eye, radius, |pos| {
                let falloff =
                    1.0 - (pos.distance_squared(flame) as f32).sqrt() / (radius as f32 + 0.5);
                if area.contains(pos) {
                    let lit = &mut self.flames[pos.by(-area.x, -area.y)];
                    *lit = (*lit).max((51.0 * radius as f32 * falloff) as u8);
                }
            });
        }
    }

    /// The top left corner of the texture in the world, and its size.
    pub(crate) fn placing(&self) -> [Vec2; 2] {
        let rect = space::rect(self.uploaded.unwrap_or_default());
        [Vec2::new(rect.min.x, rect.max.y), rect.size()]
    }

    /// Whether the texture is too large to be faded, or to hold flames and rock.
    pub(crate) fn is_from_afar(&self) -> bool {
        self.uploaded.is_some_and(|area| area.size() > MOST_TILES_IN_DETAIL)
    }

    /// Fades the tiles by `step` toward what is seen, and returns the texture. If `sight` is
    /// `None`, everything is seen.
    pub(crate) fn texture(&mut self, sight: Option<(&Sight, &Tiles)>, step: u8) -> Image {
        let area = self.uploaded.unwrap_or_default();
        self.is_fading = false;
        let texels = match sight {
            None => self.flames.map(|lit| [255, 255, lit, 0]),
            Some((sight, _)) if self.is_from_afar() => fog_from_afar(area, sight),
            Some((sight, open)) => self.fog_in_detail(area, sight, open, step),
        };
        let [width, height] = [texels.width(), texels.height()].map(|side| side as u32);
        let image =
            image::RgbaImage::from_raw(width, height, texels.into_values().into_flattened());
        Image {
            sampler: ImageSampler::linear(),
            ..Image::from_dynamic(
                image.expect("it is of that size").into(),
                false,
                RenderAssetUsages::RENDER_WORLD,
            )
        }
    }

    fn fog_in_detail(
        &mut self,
        area: Area,
        sight: &Sight,
        open: &Tiles,
        step: u8,
    ) -> Grid<[u8; 4]> {
        let in_level = |local: Pos| local.by(area.x, area.y);
        let mut texels = Grid::from_fn(self.flames.width(), self.flames.height(), |local| {
            let [in_sight, remembered] = self.fade(in_level(local), sight, step);
            [in_sight, remembered, self.flames[local], 0]
        });
        let rock = light_on_rock(&texels, |local| open.is_floor(in_level(local)));
        texels.values_mut().iter_mut().zip(rock.values()).for_each(|(it, &rock)| it[3] = rock);
        texels
    }

    fn fade(&mut self, pos: Pos, sight: &Sight, step: u8) -> [u8; 2] {
        let Some(mut levels) = self.tiles.get(pos) else { return [0; 2] };
        let is_lit = self.lit_room.is_some_and(|room| room.contains(pos));
        for (level, is_on) in levels.iter_mut().zip([sight.sees(pos), sight.remembers(pos)]) {
            let is_on = is_on || is_lit;
            *level = if is_on { level.saturating_add(step) } else { level.saturating_sub(step) };
            self.is_fading |= (1..255).contains(level);
        }
        self.tiles[pos] = levels;
        levels
    }
}

/// The texels for a view from afar. The area holds all the level, which can be a million tiles, so
/// this goes a row at a time.
fn fog_from_afar(area: Area, sight: &Sight) -> Grid<[u8; 4]> {
    let mut texels = Grid::new(area.width, area.height, [0; 4]);
    let rows = texels.values_mut().chunks_mut(area.width as usize).skip(-area.y as usize);
    for (row, known) in rows.zip(sight.rows()) {
        for (texel, [sees, remembers]) in row[-area.x as usize..].iter_mut().zip(known) {
            *texel = [255 * u8::from(sees), 255 * u8::from(remembers), 0, 0];
        }
    }
    texels
}

/// The light on the rock at each tile. It fades outward from the walls that are known. Where known
/// floor leads on into the unknown there is no rock, so darkness fades outward from there in the
/// same way.
fn light_on_rock(texels: &Grid<[u8; 4]>, is_open: impl Fn(Pos) -> bool) -> Grid<u8> {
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

/// Spreads each value outward, so that it fades to nothing over `reach` tiles. It takes one sweep
/// down the grid, and one back.
fn spread(mut field: Grid<u8>, reach: i32) -> Grid<u8> {
    let [straight, diagonal] = [256 / reach, 362 / reach].map(|loss| loss as u8);
    let width = field.width() as usize;
    for _ in 0..2 {
        let mut above = vec![0u8; width + 2];
        for row in field.values_mut().chunks_mut(width) {
            let mut left = 0u8;
            for (value, above) in row.iter_mut().zip(above.windows(3)) {
                let slanting = above[0].max(above[2]).saturating_sub(diagonal);
                left = left.max(above[1]).saturating_sub(straight).max(slanting).max(*value);
                *value = left;
            }
            above[1..=width].copy_from_slice(row);
        }
        field.values_mut().reverse();
    }
    field
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn from_afar_each_texel_says_what_is_known_of_its_own_tile() {
        let mut sight = Sight::from(Tiles::drawn(&["..###", "#####", "####."]));
        sight.look(&Tiles::new(5, 3, Tile::Floor), Pos::new(1, 2), 1);
        let area = Area { x: 0, y: 0, width: 5, height: 3 }.grown(ROCK_REACH);
        let texels = fog_from_afar(area, &sight);
        let of = |pos: Pos| texels[pos.by(ROCK_REACH, ROCK_REACH)];
        assert_eq!([of(Pos::new(1, 2)), of(Pos::new(4, 2))], [[255, 255, 0, 0], [0, 255, 0, 0]]);
        for pos in area.tiles() {
            let [sees, remembers, ..] = of(pos).map(|level| level == 255);
            assert_eq!([sees, remembers], [sight.sees(pos), sight.remembers(pos)], "{pos}");
        }
    }
}
