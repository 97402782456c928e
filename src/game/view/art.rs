//! The sprite sheets as Bevy assets, with the tiles in the present floor's palette.

use bevy::{asset::RenderAssetUsages, prelude::*};
use image::RgbaImage;

use crate::{
    art::{Picture, Sheet, TILE_PIXELS, sheets::recoloured},
    game::core::{level::LevelRole, notices::Notices, schedule::BuildSystems, states::BUILD_LEVEL},
    levels::stock::Species,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>().add_systems(BUILD_LEVEL, choose_palette.in_set(BuildSystems::Clear));
}

#[derive(Resource)]
pub(crate) struct Art {
    pub(super) tiles: Atlas,
    pub(super) actors: Atlas,
    pub(super) large: Atlas,
    /// As drawn, to be recoloured for each floor.
    plain_tiles: RgbaImage,
    palettes: RgbaImage,
    palette: Option<usize>,
}

pub(super) struct Atlas {
    pub(super) image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
}

impl Atlas {
    fn new(world: &mut World, sheet: RgbaImage, side: u32) -> Self {
        let layout = TextureAtlasLayout::from_grid(
            UVec2::splat(side),
            sheet.width() / side,
            sheet.height() / side,
            None,
            None,
        );
        Self { image: world.add_asset(texture(sheet)), layout: world.add_asset(layout) }
    }

    fn at(&self, index: usize) -> TextureAtlas {
        TextureAtlas { layout: self.layout.clone(), index }
    }

    pub(super) fn sprite(&self, index: usize) -> Sprite {
        Sprite::from_atlas_image(self.image.clone(), self.at(index))
    }
}

impl Art {
    pub(crate) fn sprite(&self, picture: Picture) -> Sprite {
        self.tiles.sprite(picture.0.into())
    }

    pub(super) fn monster(&self, species: Species) -> Sprite {
        if species == Species::Guardian { &self.large } else { &self.actors }
            .sprite(first_frame(species))
    }

    pub(crate) fn icon(&self, picture: Picture) -> ImageNode {
        ImageNode::from_atlas_image(self.tiles.image.clone(), self.tiles.at(picture.0.into()))
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let [tiles, actors, large, palettes] =
            [Sheet::Tiles, Sheet::Actors, Sheet::Large, Sheet::Palettes].map(|sheet| {
                sheet.load().unwrap_or_else(|error| {
                    world
                        .resource_mut::<Notices>()
                        .warn(format!("{error}. The built-in art is shown."));
                    sheet.built_in()
                })
            });
        Self {
            tiles: Atlas::new(world, tiles.clone(), TILE_PIXELS),
            actors: Atlas::new(world, actors, TILE_PIXELS),
            large: Atlas::new(world, large, 2 * TILE_PIXELS),
            plain_tiles: tiles,
            palettes,
            palette: None,
        }
    }
}

pub(crate) fn texture(image: RgbaImage) -> Image {
    Image::from_dynamic(image.into(), true, RenderAssetUsages::default())
}

/// Where a monster's frames begin on its sheet: two steps, then its wind-up.
pub(super) fn first_frame(species: Species) -> usize {
    match species {
        Species::Chaser => 12,
        Species::Shooter => 16,
        Species::Charger => 20,
        Species::Guardian => 0,
    }
}

/// Shows another frame of a sprite's atlas, and counts as a change only if it is one.
pub(super) fn set_frame(sprite: &mut Mut<Sprite>, index: usize) {
    if sprite.texture_atlas.as_ref().is_some_and(|atlas| atlas.index != index)
        && let Some(atlas) = &mut sprite.texture_atlas
    {
        atlas.index = index;
    }
}

fn choose_palette(
    role: Res<LevelRole>,
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
    mut clear: ResMut<ClearColor>,
) {
    let palette = if let LevelRole::Floor { depth, .. } = *role { depth } else { 0 };
    if art.palette.replace(palette) != Some(palette) {
        let tiles = recoloured(&art.plain_tiles, &art.palettes, palette);
        // The first tile is solid rock, which the space round the level continues.
        let [red, green, blue, _] = tiles[(0, 0)].0;
        clear.0 = Color::srgb_u8(red, green, blue);
        art.tiles.image = images.add(texture(tiles));
    }
}
